/* SPDX-License-Identifier: MIT-0 */
/* What gcc calls for 64-bit numbers and for counting bits. Its own libgcc is made for later processors. No
 * function here may use the operation that it stands for. */
#include <stddef.h>
#include <stdint.h>

/* Only gcc calls these, and it needs no header. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

uint64_t
__ashldi3 (uint64_t value, int count)
{
  uint32_t high = value >> 32;
  uint32_t low = value;

  if (count >= 32)
    return (uint64_t) (low << (count - 32)) << 32;
  return count == 0 ? value : (uint64_t) (high << count | low >> (32 - count)) << 32 | low << count;
}

uint64_t
__lshrdi3 (uint64_t value, int count)
{
  uint32_t high = value >> 32;
  uint32_t low = value;

  if (count >= 32)
    return high >> (count - 32);
  return count == 0 ? value : (uint64_t) (high >> count) << 32 | (low >> count | high << (32 - count));
}

int64_t
__ashrdi3 (int64_t value, int count)
{
  return value < 0 ? ~__lshrdi3 (~value, count) : __lshrdi3 (value, count);
}

/* A 68000 multiplies 16 bits by 16. */
static uint64_t
multiply_longs (uint32_t a, uint32_t b)
{
  uint16_t a_high = a >> 16, a_low = a;
  uint16_t b_high = b >> 16, b_low = b;
  uint64_t ends = (uint64_t) ((uint32_t) a_high * b_high) << 32 | (uint32_t) a_low * b_low;
  uint64_t middle = (uint64_t) ((uint32_t) a_high * b_low) + (uint32_t) a_low * b_high;

  return ends + (middle << 16);
}

uint64_t
__muldi3 (uint64_t a, uint64_t b)
{
  uint32_t crossed = (uint32_t) (a >> 32) * (uint32_t) b + (uint32_t) a * (uint32_t) (b >> 32);

  return multiply_longs (a, b) + ((uint64_t) crossed << 32);
}

uint64_t
__udivmoddi4 (uint64_t dividend, uint64_t divisor, uint64_t *remainder)
{
  uint64_t quotient = 0;
  int bits = 1;

  /* This crashes as a division of ints does. */
  if (divisor == 0)
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero) */
    divisor = (volatile uint32_t){ (uint32_t) dividend / (volatile uint32_t){ 0 } };
  for (; divisor < dividend && (int64_t) divisor > 0; bits++)
    divisor <<= 1;
  for (; bits > 0; bits--, divisor >>= 1)
    {
      quotient <<= 1;
      if (dividend >= divisor)
        {
          dividend -= divisor;
          quotient++;
        }
    }
  if (remainder != NULL)
    *remainder = dividend;
  return quotient;
}

uint64_t
__udivdi3 (uint64_t dividend, uint64_t divisor)
{
  return __udivmoddi4 (dividend, divisor, NULL);
}

uint64_t
__umoddi3 (uint64_t dividend, uint64_t divisor)
{
  __udivmoddi4 (dividend, divisor, &dividend);
  return dividend;
}

static uint64_t
with_sign_of (int64_t sign, uint64_t value)
{
  return sign < 0 ? -value : value;
}

int64_t
__divmoddi4 (int64_t dividend, int64_t divisor, int64_t *remainder)
{
  uint64_t rest;
  uint64_t quotient =
      __udivmoddi4 (with_sign_of (dividend, dividend), with_sign_of (divisor, divisor), &rest);

  *remainder = with_sign_of (dividend, rest);
  return with_sign_of (dividend ^ divisor, quotient);
}

int64_t
__divdi3 (int64_t dividend, int64_t divisor)
{
  return __divmoddi4 (dividend, divisor, &dividend);
}

int64_t
__moddi3 (int64_t dividend, int64_t divisor)
{
  __divmoddi4 (dividend, divisor, &dividend);
  return dividend;
}

int
__ucmpdi2 (uint64_t a, uint64_t b)
{
  uint32_t a_part = a >> 32, b_part = b >> 32;

  if (a_part == b_part)
    {
      a_part = a;
      b_part = b;
    }
  return (a_part >= b_part) + (a_part > b_part);
}

int
__cmpdi2 (int64_t a, int64_t b)
{
  return __ucmpdi2 (a ^ INT64_MIN, b ^ INT64_MIN);
}

int
__clzsi2 (uint32_t value)
{
  int count = 0;

  for (int step = 16; step > 0; step >>= 1)
    if (value >> (32 - step) == 0)
      {
        value <<= step;
        count += step;
      }
  return count;
}

int
__clzdi2 (uint64_t value)
{
  return value >> 32 != 0 ? __clzsi2 (value >> 32) : 32 + __clzsi2 (value);
}

int
__ctzsi2 (uint32_t value)
{
  return 31 - __clzsi2 (value & -value);
}

int
__ctzdi2 (uint64_t value)
{
  return 63 - __clzdi2 (value & -value);
}

int
__ffssi2 (uint32_t value)
{
  return value == 0 ? 0 : __ctzsi2 (value) + 1;
}

int
__ffsdi2 (uint64_t value)
{
  return value == 0 ? 0 : __ctzdi2 (value) + 1;
}

int
__popcountsi2 (uint32_t value)
{
  int count = 0;

  for (; value != 0; value >>= 1)
    count += value & 1;
  return count;
}

int
__popcountdi2 (uint64_t value)
{
  return __popcountsi2 (value >> 32) + __popcountsi2 (value);
}

int
__paritysi2 (uint32_t value)
{
  return __popcountsi2 (value) & 1;
}

int
__paritydi2 (uint64_t value)
{
  return __popcountdi2 (value) & 1;
}

uint32_t
__bswapsi2 (uint32_t value)
{
  uint32_t swapped = 0;

  /* Unrolled, the loop would be recognised as a byte swap, and become a call of this function. */
#pragma GCC unroll 1
  for (int i = 0; i < 4; i++, value >>= 8)
    swapped = swapped << 8 | (value & 0xff);
  return swapped;
}

uint64_t
__bswapdi2 (uint64_t value)
{
  return (uint64_t) __bswapsi2 (value) << 32 | __bswapsi2 (value >> 32);
}
