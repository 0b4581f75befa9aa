/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/cell-text/delimiter-scan.h"

#include "core/formats/cell-text/text-word.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define GROUP 8 /* characters whose matches make one byte of bits */

typedef gint8 Characters __attribute__ ((vector_size (2 * GROUP)));
typedef guint16 Positions __attribute__ ((vector_size (GROUP * sizeof (guint16))));

/* For each value of a byte, the positions and the count of the bits that are set in it. */
typedef struct
{
  Positions positions[256];
  guint8 counts[256];
} Bits;

static gpointer
list_bits (gpointer table)
{
  Bits *bits = table;

  for (guint byte = 0; byte < G_N_ELEMENTS (bits->counts); byte++)
    for (int bit = 0; bit < GROUP; bit++)
      if (byte & 1 << bit)
        bits->positions[byte][bits->counts[byte]++] = bit;
  return bits;
}

/* Returns a bit for each of the next two groups' characters, set if it is the delimiter. */
static inline guint
find_matches (const char *text, char delimiter)
{
  Characters found;

  memcpy (&found, text, sizeof found);
  found = found == (gint8) delimiter;
#ifdef __SSE2__
  return _mm_movemask_epi8 ((__m128i) found);
#else
  const guint64 gather_top_bits = 0x0002040810204081;
  guint matches = 0;

  for (gsize i = 0; i < sizeof found; i += GROUP)
    matches |=
        (bl_load_text_word ((const char *) &found + i) & BL_EACH_BYTE (0x80)) * gather_top_bits >> 56 << i;
  return matches;
#endif
}

/* Always writes a whole group of positions, and keeps only those of the matches, so that it need not branch.
 */
static inline guint16 *
put_positions (guint16 *out, const Bits *bits, guint8 matches, Positions *group)
{
  Positions positions = bits->positions[matches] + *group;

  memcpy (out, &positions, sizeof positions);
  *group += GROUP;
  return out + bits->counts[matches];
}

gsize
bl_scan_delimiters (const char *text, gsize length, char delimiter, guint16 *positions)
{
  static GOnce once = G_ONCE_INIT;
  static Bits table;
  const Bits *bits = g_once (&once, list_bits, &table);
  Positions group = { 0 };
  guint16 *out = positions;

  for (const char *block = text; block < text + length; block += BL_TEXT_BLOCK)
#pragma GCC unroll 4
    for (gsize i = 0; i < BL_TEXT_BLOCK; i += sizeof (Characters))
      {
        guint matches = find_matches (block + i, delimiter);

        out = put_positions (out, bits, matches, &group);
        out = put_positions (out, bits, matches >> GROUP, &group);
      }
  while (out > positions && out[-1] >= length)
    out--;
  return out - positions;
}
