/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-blitter.h"

#include <stddef.h>

#define USES_A 0x08000000
#define USES_B 0x04000000
#define USES_C 0x02000000

static unsigned
read_word (const uint8_t *row, size_t word)
{
  return row[2 * word] << 8 | row[2 * word + 1];
}

static unsigned
combine (unsigned minterm, unsigned a, unsigned b, unsigned c)
{
  unsigned d = 0;

  for (int term = 0; term < 8; term++)
    if (minterm >> term & 1)
      d |= (term & 4 ? a : ~a) & (term & 2 ? b : ~b) & (term & 1 ? c : ~c);
  return d;
}

static void
run (BlBlitter *blitter)
{
  const struct BlBlitter set = *blitter;
  ptrdiff_t words = set.size & BL_BLIT_WORDS_MASK;
  ptrdiff_t rows = set.size >> BL_BLIT_ROWS_SHIFT;
  /* What is shifted out of a word enters the next, even on the next row. */
  uint32_t a = 0;
  uint32_t b = 0;

  if (words == 0 || rows == 0)
    ((volatile BlSoftBlitter *) blitter)->fault = BL_FAULT_EMPTY_BLIT;
  for (ptrdiff_t row = 0; row < rows; row++)
    for (ptrdiff_t word = 0; word < words; word++)
      {
        uint8_t *target = set.d + row * (2 * words + set.d_modulo) + 2 * word;
        unsigned mask = (word == 0 ? set.masks >> 16 : 0xffff) & (word == words - 1 ? set.masks : 0xffff);
        unsigned c = set.control & USES_C ? read_word (set.c + row * (2 * words + set.c_modulo), word) : 0;

        if (set.control & USES_A)
          a = a << 16 | (read_word (set.a + row * (2 * words + set.a_modulo), word) & mask);
        if (set.control & USES_B)
          b = b << 16 | read_word (set.b + row * (2 * words + set.b_modulo), word);

        unsigned d = set.control == BL_BLIT_COPY
                         ? a
                         : combine (set.control >> 16 & 0xff, a >> (set.control >> 28),
                                    b >> (set.control >> 12 & 15), c);

        target[0] = d >> 8;
        target[1] = d;
      }
}

void
bl_soft_blitter_start (BlSoftBlitter *blitter)
{
  blitter->registers.run = run;
  blitter->fault = BL_FAULT_NONE;
}
