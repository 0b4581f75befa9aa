/* SPDX-License-Identifier: MIT-0 */
/* A game of the C that a 68000, or a program without libgcc, finds hard. It reports a checksum for each kind.
 * It also builds for the host, so nothing here depends on the order of a number's bytes. */
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Keeps gcc from working the answers out while it compiles. */
#define OPAQUE __attribute__ ((noinline)) static
#define ROUNDS 200

static uint32_t checksum;
static volatile uint32_t seed = 1;
static char line[200] = "blitloom";

OPAQUE void
note (uint32_t value)
{
  checksum = (checksum << 5) + checksum + (checksum >> 27) + value;
}

static void
note_64 (uint64_t value)
{
  note (value >> 32);
  note (value);
}

OPAQUE void
note_bytes (const void *bytes, size_t count)
{
  for (size_t i = 0; i < count; i++)
    note (((const unsigned char *) bytes)[i]);
}

OPAQUE uint32_t
random_32 (void)
{
  seed ^= seed << 13;
  seed ^= seed >> 17;
  return seed ^= seed << 5;
}

/* Of any length. */
static uint64_t
random_64 (void)
{
  uint64_t high = (uint64_t) random_32 () << 32;
  uint64_t whole = high | random_32 ();

  return whole >> random_32 () % 64;
}

/* A struct of so many chars is copied, passed, returned, cleared and swapped, at odd and even addresses. */
/* clang-format off */
#define CHAR_STRUCT(n)                                                                                       \
  typedef struct { unsigned char c[n]; } Chars##n;                                                           \
  OPAQUE Chars##n bump_##n (char by, Chars##n value) { value.c[(n) - 1] += by; return value; }               \
  OPAQUE void swap_##n (Chars##n *a, Chars##n *b) { Chars##n kept = *a; *a = *b; *b = kept; }                \
  static void check_chars_##n (void)                                                                         \
  {                                                                                                          \
    static struct { Chars##n even[3]; char gap; Chars##n odd[3]; } all;                                      \
    Chars##n local[2] = { { { 1, 2 } }, { { 3 } } };                                                         \
    for (size_t i = 0; i < sizeof all; i++) ((unsigned char *) &all)[i] = random_32 ();                      \
    for (int i = 0; i < 6; i++)                                                                              \
      {                                                                                                      \
        all.odd[i % 3] = bump_##n (i, all.even[random_32 () % 3]);                                           \
        swap_##n (&all.odd[random_32 () % 3], &local[i & 1]);                                                \
        all.even[i % 3] = all.odd[(i + 1) % 3];                                                              \
        note_bytes (&all, sizeof all);                                                                       \
      }                                                                                                      \
    uint32_t cleared = random_32 () % 3;                                                                     \
    all.odd[random_32 () % 3] = all.even[cleared] = (Chars##n){ { 0 } };                                     \
    note_bytes (&all, sizeof all);                                                                           \
    note_bytes (local, sizeof local);                                                                        \
  }

CHAR_STRUCT (2) CHAR_STRUCT (3) CHAR_STRUCT (4) CHAR_STRUCT (5) CHAR_STRUCT (7) CHAR_STRUCT (8)
CHAR_STRUCT (13) CHAR_STRUCT (61)

static void
check_structs (void)
{
  check_chars_2 (); check_chars_3 (); check_chars_4 (); check_chars_5 (); check_chars_7 (); check_chars_8 ();
  check_chars_13 (); check_chars_61 ();
}
/* clang-format on */

typedef struct __attribute__ ((packed))
{
  char gap;
  int16_t word;
  int32_t number;
  uint64_t wide;
  const char *text;
  unsigned low : 11;
  signed high : 19;
} Packed;

OPAQUE int
compare_packed (const Packed *a, const Packed *b, int count)
{
  while (count-- > 0 && (a++)->word == (b++)->word)
    note (count);
  return count;
}

OPAQUE void
change_packed (Packed *packed, int by)
{
  packed->number += by;
  note (packed->number < 0);
  if (--packed->word == 0)
    note (*packed->text++);
  packed->wide += (uint32_t) by;
  packed->wide = -packed->wide;
  packed->low ^= by;
  packed->high = by % 1000;
  note (packed->word * (int16_t) by);
}

static void
check_packed (void)
{
  static Packed packed[4];

  for (int i = 0; i < 4; i++)
    packed[i] = (Packed){ 0, 3 + i / 3, 5, UINT32_MAX, "text", 1, -1 };
  note (compare_packed (packed, packed + 1, 3));
  for (int i = 0; i < 24; i++)
    {
      Packed *one = &packed[i % 4];

      change_packed (one, (int32_t) random_32 () / 16);
      note (one->number + one->word + one->low + one->high + *one->text);
      note_64 (one->wide);
    }
}

static void
check_text (void)
{
  char odd[] = "ab";
  char text[] = "a text of odd length";
  unsigned char bytes[] = { 1, 2, 3, 4, 5 };
  uint32_t number;

  note_bytes (odd, sizeof odd);
  note_bytes (bytes, sizeof bytes);
  for (int at = 0; at < 4; at++)
    {
      memmove (text + at, text + 2, 9);
      note (memcmp (text + at, text + 1, 3) < 0);
      memcpy (text + 12 + at, odd, 2);
      memset (text + at, 'a' + at, 3);
      __builtin_memcpy (&number, text + at, sizeof number);
      number = __builtin_bswap32 (number);
      __builtin_memcpy (text + 5 + at, &number, sizeof number);
      __builtin_memset (text + 13 + at, 'z', 4);
      note_bytes (text, strlen (text + at));
    }
}

static void
check_integers (void)
{
  for (int i = 0; i < ROUNDS; i++)
    {
      uint64_t a = random_64 ();
      uint64_t b = random_64 () | 1;
      int64_t signed_a = i & 1 ? -(a >> 1) : a >> 1;
      int64_t signed_b = i & 2 ? -b : b;

      note_64 (a * b);
      note_64 (i & 4 ? a / b : a % b);
      note_64 (i & 4 ? signed_a / signed_b : signed_a % signed_b);
      note_64 (b / (a | 1) - b % (a | 1) + (signed_b / 7 ^ signed_b % 7));
      note_64 ((a << i % 64) ^ (b >> i % 61) ^ (signed_a >> i % 63));
      note_64 (__builtin_bswap64 (a));
      note ((int32_t) a % (i - ROUNDS - 1) + (int32_t) b / (i + INT_MIN) + (signed_a < signed_b));
      note (__builtin_clzll (b) + 64 * __builtin_ctzll (b << i % 64) + 4096 * __builtin_popcountll (a));
      note (__builtin_clz (b) + 64 * __builtin_ffs (a) + 4096 * __builtin_parity (a));
    }
}

typedef union
{
  uint32_t bits;
  float value;
} Float;

typedef union
{
  uint64_t bits;
  double value;
} Double;

/* Processors differ in the bits of a NaN. */
static void
note_float (float value)
{
  note (__builtin_isnan (value) ? 1 : (Float){ .value = value }.bits);
}

static void
note_double (double value)
{
  note_64 (__builtin_isnan (value) ? 1 : (Double){ .value = value }.bits);
}

/* Mostly of like sizes, but also zeros, infinities, NaNs and the smallest numbers. */
static double
random_double (void)
{
  static const uint16_t exponents[] = {
    0, 1, 880, 1000, 1022, 1023, 1023, 1024, 1030, 1076, 1150, 2046, 2047
  };
  uint64_t fraction = random_32 () % 4 == 0 ? 0 : random_64 () << 12 >> 12;
  uint64_t exponent = exponents[random_32 () % (sizeof exponents / sizeof *exponents)];

  return (Double){ (uint64_t) (random_32 () & 1) << 63 | exponent << 52 | fraction }.value;
}

static void
check_floats (void)
{
  for (int i = 0; i < ROUNDS; i++)
    {
      double a = random_double ();
      double b = i % 16 == 0 ? a : random_double ();
      float x = a;
      float y = b;
      uint64_t whole = random_64 ();

      note_double (i & 1 ? a + b : a - b);
      note_double (i & 1 ? a * b : a / b);
      note_float (i & 2 ? x + y : x - y);
      note_float (i & 2 ? x * y : x / y);
      note_double (-x);
      note ((a < b) + 2 * (a <= b) + 4 * (a == b) + 8 * (x > y) + 16 * (x >= y) + 32 * (x != y));
      note_double (i & 1 ? (double) whole : (double) (int32_t) whole);
      note_float (i & 1 ? (float) (uint32_t) whole : (float) (int64_t) -whole);
      if (a > -1e9 && a < 1e9)
        note_64 ((int32_t) x + (int64_t) (a * 1e6) + (uint32_t) (a < 0 ? -a : a));
    }
}

int count_lost_names (void);

static void
check_names (void)
{
  note (count_lost_names ());
}

static void
run_checks (void)
{
  static const struct
  {
    const char *name;
    void (*run) (void);
  } checks[] = {
    { " structs=", check_structs },   { " packed=", check_packed }, { " text=", check_text },
    { " integers=", check_integers }, { " floats=", check_floats }, { " names=", check_names },
  };
  char *end = line + strlen (line);

  for (size_t i = 0; i < sizeof checks / sizeof *checks; i++)
    {
      checksum = 0;
      checks[i].run ();
      for (const char *letter = checks[i].name; *letter != '\0'; letter++)
        *end++ = *letter;
      for (int shift = 28; shift >= 0; shift -= 4)
        *end++ = "0123456789abcdef"[checksum >> shift & 15];
    }
  *end = '\n';
}

#ifdef BL_KIT
#include "blitloom.h"

#ifdef KIT_AMIGA
#include "exporters/amiga/player/serial.h"
#elif defined KIT_DOS
#include "exporters/dos/player/dos.h"
#endif

void
game_start (int level, bool is_new_game)
{
}

void
game_frame (void)
{
  if (seed != 1)
    return;
  run_checks ();
#ifdef KIT_AMIGA
  serial_write (line);
#elif defined KIT_DOS
  int file = dos_create ("STATS.TXT");

  dos_write (file, line);
  dos_close (file);
#else
  kit_log ("%s", line);
#endif
}

bool
game_touch (KitActor actor, KitActor other)
{
  return true;
}

#else
int puts (const char *text);

int
count_lost_names (void)
{
  return 0;
}

int
main (void)
{
  run_checks ();
  puts (line);
}
#endif
