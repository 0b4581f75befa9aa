/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes numbers eight digits at a time. A large map holds millions of them, of lengths that no branch
 * predictor can guess, so no branch depends on the length. */
#include "core/formats/cell-text/cell-text.h"
#include "core/formats/cell-text/text-word.h"

/* Returns the eight digits of a number below 100,000,000, one to a byte. The multiplications divide each part
 * by 100 and by 10. */
static inline guint64
split_digits (guint32 number)
{
  guint64 fours = number / 10000 | (guint64) (number % 10000) << 32;
  guint64 hundreds = fours * 10486 >> 20 & 0x0000007f0000007f;
  guint64 pairs = hundreds | (fours - 100 * hundreds) << 16;
  guint64 tens = pairs * 103 >> 10 & 0x000f000f000f000f;

  return tens | (pairs - 10 * tens) << 8;
}

static inline char *
put_digits (char *out, guint64 digits, guint skipped)
{
  guint64 word = GUINT64_TO_LE ((digits | BL_EACH_BYTE ('0')) >> 8 * skipped);

  memcpy (out, &word, sizeof word);
  return out + BL_TEXT_WORD - skipped;
}

char *
bl_put_number (char *out, guint32 number)
{
  const guint32 eight_digits = 100000000;
  gboolean is_long = number >= eight_digits;
  guint64 first = split_digits (G_UNLIKELY (is_long) ? number / eight_digits : number);

  out = put_digits (out, first, (guint) __builtin_ctzll (first | G_GUINT64_CONSTANT (1) << 56) / 8);
  return G_UNLIKELY (is_long) ? put_digits (out, split_digits (number % eight_digits), 0) : out;
}
