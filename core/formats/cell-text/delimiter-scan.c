/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/cell-text/delimiter-scan.h"

#include "core/formats/cell-text/decimal.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define GROUP 8 /* characters whose marks make a byte */

typedef gint8 Characters __attribute__ ((vector_size (2 * GROUP)));
typedef guint16 Places __attribute__ ((vector_size (GROUP * sizeof (guint16))));

/* The bits that are set in each byte. */
typedef struct
{
  Places places[256];
  guint8 counts[256];
} Bits;

static gpointer
list_bits (gpointer table)
{
  Bits *bits = table;

  for (guint byte = 0; byte < G_N_ELEMENTS (bits->counts); byte++)
    for (int bit = 0; bit < GROUP; bit++)
      if (byte & 1 << bit)
        bits->places[byte][bits->counts[byte]++] = bit;
  return bits;
}

/* A bit for each of the characters of two groups that is the mark. */
static inline guint
find_marks (const char *text, char mark)
{
  Characters found;

  memcpy (&found, text, sizeof found);
  found = found == (gint8) mark;
#ifdef __SSE2__
  return _mm_movemask_epi8 ((__m128i) found);
#else
  const guint64 gather_top_bits = 0x0002040810204081;
  guint marks = 0;

  for (gsize i = 0; i < sizeof found; i += GROUP)
    marks |=
        (bl_load_text_word ((const char *) &found + i) & BL_EACH_BYTE (0x80)) * gather_top_bits >> 56 << i;
  return marks;
#endif
}

/* It writes a place for each character, and keeps as many as are marks, so that it need not branch. */
static inline guint16 *
put_places (guint16 *out, const Bits *bits, guint8 marks, Places *group)
{
  Places places = bits->places[marks] + *group;

  memcpy (out, &places, sizeof places);
  *group += GROUP;
  return out + bits->counts[marks];
}

gsize
bl_scan_delimiters (const char *text, gsize length, char mark, guint16 *places)
{
  static GOnce once = G_ONCE_INIT;
  static Bits table;
  const Bits *bits = g_once (&once, list_bits, &table);
  Places group = { 0 };
  guint16 *out = places;

  for (const char *block = text; block < text + length; block += BL_TEXT_BLOCK)
#pragma GCC unroll 4
    for (gsize i = 0; i < BL_TEXT_BLOCK; i += sizeof (Characters))
      {
        guint marks = find_marks (block + i, mark);

        out = put_places (out, bits, marks, &group);
        out = put_places (out, bits, marks >> GROUP, &group);
      }
  while (out > places && out[-1] >= length)
    out--;
  return out - places;
}
