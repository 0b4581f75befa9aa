/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/engine/soft/amiga-blitter.h"

#include <glib.h>

#define USES_B 0x04000000
#define USES_C 0x02000000

static guint
read_word (const guint8 *row, gsize word)
{
  return row[2 * word] << 8 | row[2 * word + 1];
}

static guint
combine (guint minterm, guint a, guint b, guint c)
{
  guint d = 0;

  for (int term = 0; term < 8; term++)
    if (minterm >> term & 1)
      d |= (term & 4 ? a : ~a) & (term & 2 ? b : ~b) & (term & 1 ? c : ~c);
  return d;
}

void
bl_amiga_blitter_run (BlBlitter *blitter)
{
  const struct BlBlitter set = *blitter;
  gssize words = set.size & BL_BLIT_WORDS_MASK;
  gssize rows = set.size >> BL_BLIT_ROWS_SHIFT;
  /* What is shifted out of a word enters the next, even on the next row. */
  guint32 a = 0;
  guint32 b = 0;

  g_return_if_fail (words > 0 && rows > 0);
  for (gssize row = 0; row < rows; row++)
    for (gssize word = 0; word < words; word++)
      {
        guint8 *target = set.d + row * (2 * words + set.d_modulo) + 2 * word;
        guint mask = (word == 0 ? set.masks >> 16 : 0xffff) & (word == words - 1 ? set.masks : 0xffff);
        guint c = set.control & USES_C ? read_word (set.c + row * (2 * words + set.c_modulo), word) : 0;

        a = a << 16 | (read_word (set.a + row * (2 * words + set.a_modulo), word) & mask);
        if (set.control & USES_B)
          b = b << 16 | read_word (set.b + row * (2 * words + set.b_modulo), word);

        guint d = set.control == BL_BLIT_COPY ? a
                                              : combine (set.control >> 16 & 0xff, a >> (set.control >> 28),
                                                         b >> (set.control >> 12 & 15), c);

        target[0] = d >> 8;
        target[1] = d;
      }
}
