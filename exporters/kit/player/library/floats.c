/* SPDX-License-Identifier: MIT-0 */
/* What gcc calls for float and double, since neither machine need have an FPU. Results are those of IEEE 754,
 * rounded to the nearest, so both machines get the same. It is written to be small, not fast. */
#include <stdbool.h>
#include <stdint.h>

/* Only gcc calls these, and it needs no header. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

/* The place of a normalised fraction's leading 1. The bit above it takes a carry. */
#define POINT 62
#define ONE ((uint64_t) 1 << POINT)

/* Zero and infinity get exponents so far out that most sums and products need no case for them. */
#define ZERO_EXPONENT (-100000)
#define INFINITE_EXPONENT 100000

typedef struct
{
  uint64_t fraction; /* its lowest bit is set if any bits below it were lost */
  int exponent;
  bool is_negative;
  bool is_nan;
} Number;

typedef struct
{
  int fraction_bits;
  int exponent_bits;
} Format;

static const Format float_format = { 23, 8 };
static const Format double_format = { 52, 11 };
static const Number not_a_number = { .is_nan = true };

static bool
is_infinite (Number number)
{
  return number.exponent == INFINITE_EXPONENT;
}

static uint64_t
shift_down (uint64_t fraction, int count)
{
  if (count >= 64)
    return fraction != 0;
  return fraction >> count | (fraction >> count << count != fraction);
}

static Number
normalise (uint64_t fraction, int exponent, bool is_negative)
{
  if (fraction == 0)
    return (Number){ 0, ZERO_EXPONENT, is_negative, false };

  int shift = __builtin_clzll (fraction) - (63 - POINT);

  return (Number){ shift < 0 ? shift_down (fraction, 1) : fraction << shift, exponent - shift, is_negative,
                   false };
}

static Number
unpack (uint64_t bits, const Format *format)
{
  int highest = (1 << format->exponent_bits) - 1;
  uint64_t leading = (uint64_t) 1 << format->fraction_bits;
  uint64_t fraction = bits & (leading - 1);
  int top = bits >> format->fraction_bits;
  int exponent = top & highest;

  if (exponent == highest)
    return (Number){ ONE, INFINITE_EXPONENT, top > highest, fraction != 0 };
  return normalise (exponent == 0 ? fraction << 1 : fraction | leading,
                    exponent - highest / 2 + POINT - format->fraction_bits, top > highest);
}

static uint64_t
pack (Number number, const Format *format)
{
  int highest = (1 << format->exponent_bits) - 1;
  int exponent = number.exponent + highest / 2;
  int sign = number.is_negative ? highest + 1 : 0;

  if (number.is_nan || exponent >= highest)
    return (uint64_t) ((sign | highest) << 1 | number.is_nan) << (format->fraction_bits - 1);

  /* Two more bits are kept: a half, and whether there is any more. A tie goes to the even number. */
  uint64_t kept =
      shift_down (number.fraction, POINT - format->fraction_bits - 2 + (exponent < 1 ? 1 - exponent : 0));
  uint64_t rounded = (kept + 1 + (kept >> 2 & 1)) >> 2;

  /* The leading 1 adds one to the exponent, and so does a carry out of the rounding. */
  return ((uint64_t) (sign | (exponent < 1 ? 0 : exponent - 1)) << format->fraction_bits) + rounded;
}

static int
compare_sizes (Number a, Number b)
{
  if (a.exponent != b.exponent)
    return a.exponent > b.exponent ? 1 : -1;
  return (a.fraction > b.fraction) - (a.fraction < b.fraction);
}

static int
compare (Number a, Number b, int if_unordered)
{
  if (a.is_nan || b.is_nan)
    return if_unordered;
  if (a.fraction == 0 && b.fraction == 0)
    return 0;

  int order = a.is_negative == b.is_negative ? compare_sizes (a, b) : 1;

  return a.is_negative ? -order : order;
}

static Number
add (Number a, Number b)
{
  int order = compare_sizes (a, b);
  Number larger = order >= 0 ? a : b;
  Number smaller = order >= 0 ? b : a;
  uint64_t part = shift_down (smaller.fraction, larger.exponent - smaller.exponent);

  if (a.is_nan || b.is_nan)
    return not_a_number;
  if (a.is_negative == b.is_negative)
    return normalise (larger.fraction + part, larger.exponent, larger.is_negative);
  if (is_infinite (smaller))
    return not_a_number;
  return normalise (larger.fraction - part, larger.exponent, larger.is_negative && order != 0);
}

static Number
subtract (Number a, Number b)
{
  b.is_negative = !b.is_negative;
  return add (a, b);
}

/* The low half of a float's fraction is 0, which saves most of the work. */
static uint64_t
product (uint32_t a, uint32_t b)
{
  return a == 0 || b == 0 ? 0 : (uint64_t) a * b;
}

static Number
multiply (Number a, Number b)
{
  if (a.is_nan || b.is_nan || (is_infinite (a) && b.fraction == 0) || (is_infinite (b) && a.fraction == 0))
    return not_a_number;

  uint32_t a_high = a.fraction >> 32, a_low = a.fraction;
  uint32_t b_high = b.fraction >> 32, b_low = b.fraction;
  uint64_t low = product (a_low, b_low);
  uint64_t middle = product (a_high, b_low) + product (a_low, b_high) + (low >> 32);
  uint64_t high = product (a_high, b_high);

  return normalise ((high + (middle >> 32)) | ((uint32_t) middle != 0 || (uint32_t) low != 0),
                    a.exponent + b.exponent + 64 - POINT, a.is_negative != b.is_negative);
}

static Number
divide (Number a, Number b)
{
  bool is_negative = a.is_negative != b.is_negative;
  uint64_t quotient = 0;

  if (a.is_nan || b.is_nan || (is_infinite (a) && is_infinite (b)) || (a.fraction == 0 && b.fraction == 0))
    return not_a_number;
  if (b.fraction == 0)
    return (Number){ ONE, INFINITE_EXPONENT, is_negative, false };
  for (uint64_t bit = ONE; bit != 0 && a.fraction != 0; bit >>= 1, a.fraction <<= 1)
    if (a.fraction >= b.fraction)
      {
        a.fraction -= b.fraction;
        quotient |= bit;
      }
  return normalise (quotient | (a.fraction != 0), a.exponent - b.exponent, is_negative);
}

static Number
from_unsigned (uint64_t value)
{
  return normalise (value, POINT, false);
}

static Number
from_signed (int64_t value)
{
  return normalise (value < 0 ? -(uint64_t) value : (uint64_t) value, POINT, value < 0);
}

/* C leaves the result undefined if the number does not fit. */
static uint64_t
to_integer (Number number)
{
  uint64_t size = number.exponent < 0       ? 0
                  : number.exponent > POINT ? number.fraction << 1
                                            : number.fraction >> (POINT - number.exponent);

  return number.is_negative ? -size : size;
}

typedef union
{
  float value;
  uint32_t bits;
} Float;

typedef union
{
  double value;
  uint64_t bits;
} Double;

/* gcc's names have "sf" for a float and "df" for a double. */
/* clang-format off */
#define DEFINE_FUNCTIONS(Union, type, f)                                                                     \
  static Number from_##f (type a) { return unpack ((Union){ .value = a }.bits, &type##_format); }            \
  static type to_##f (Number a) { return (Union){ .bits = pack (a, &type##_format) }.value; }                \
  type __add##f##3 (type a, type b) { return to_##f (add (from_##f (a), from_##f (b))); }                    \
  type __sub##f##3 (type a, type b) { return to_##f (subtract (from_##f (a), from_##f (b))); }               \
  type __mul##f##3 (type a, type b) { return to_##f (multiply (from_##f (a), from_##f (b))); }               \
  type __div##f##3 (type a, type b) { return to_##f (divide (from_##f (a), from_##f (b))); }                 \
  int __eq##f##2 (type a, type b) { return compare (from_##f (a), from_##f (b), 1); }                        \
  int __ne##f##2 (type a, type b) { return compare (from_##f (a), from_##f (b), 1); }                        \
  int __lt##f##2 (type a, type b) { return compare (from_##f (a), from_##f (b), 1); }                        \
  int __le##f##2 (type a, type b) { return compare (from_##f (a), from_##f (b), 1); }                        \
  int __gt##f##2 (type a, type b) { return compare (from_##f (a), from_##f (b), -1); }                       \
  int __ge##f##2 (type a, type b) { return compare (from_##f (a), from_##f (b), -1); }                       \
  int __unord##f##2 (type a, type b) { return from_##f (a).is_nan || from_##f (b).is_nan; }                  \
  int32_t __fix##f##si (type a) { return to_integer (from_##f (a)); }                                        \
  int64_t __fix##f##di (type a) { return to_integer (from_##f (a)); }                                        \
  uint32_t __fixuns##f##si (type a) { return to_integer (from_##f (a)); }                                    \
  uint64_t __fixuns##f##di (type a) { return to_integer (from_##f (a)); }                                    \
  type __floatsi##f (int32_t a) { return to_##f (from_signed (a)); }                                         \
  type __floatdi##f (int64_t a) { return to_##f (from_signed (a)); }                                         \
  type __floatunsi##f (uint32_t a) { return to_##f (from_unsigned (a)); }                                    \
  type __floatundi##f (uint64_t a) { return to_##f (from_unsigned (a)); }

DEFINE_FUNCTIONS (Float, float, sf)
DEFINE_FUNCTIONS (Double, double, df)
/* clang-format on */

double
__extendsfdf2 (float value)
{
  return to_df (from_sf (value));
}

float
__truncdfsf2 (double value)
{
  return to_sf (from_df (value));
}
