/* SPDX-License-Identifier: MIT-0 */
/* How the copper reaches AGA's 256 colours of 24 bits through 32 registers of 12. BPLCON3 selects a bank of
 * 32, and whether a move sets the lower four bits of each gun. A move of the upper four sets both halves.
 *
 * A list keeps BPLCON3 at rest, which selects the upper bits of the first bank, except among colour moves. */
#pragma once

#include "core/engine/amiga/copper.h"
#include "core/engine/pack/pack.h"

#define BL_AGA_LOW_BITS 0x0200 /* LOCT */
#define BL_AGA_BLANK_BORDER 0x0020
#define BL_AGA_BANK_SHIFT 13
#define BL_AGA_BACK_PLAYFIELD_SHIFT 10 /* PF2OF: its first register is 2 to the power of this field */

/* The most moves that a change of one colour takes. */
#define BL_AGA_MOVES_A_COLOUR 4

/* Returns BPLCON3 at rest. */
static inline uint16_t
bl_aga_bplcon3 (const BlPackHeader *header)
{
  uint16_t back_playfield = header->display == BL_DISPLAY_DUAL_PLAYFIELD ? header->depth / 2 : 3;

  return back_playfield << BL_AGA_BACK_PLAYFIELD_SHIFT | BL_AGA_BLANK_BORDER;
}

/* These two return a colour's bits of BPLCON3, and its register in that bank. */
static inline uint16_t
bl_aga_bank (uint16_t number)
{
  return number / BL_AMIGA_COLOURS << BL_AGA_BANK_SHIFT;
}

static inline uint16_t
bl_aga_colour_register (uint16_t number)
{
  return BL_COLOR00 + 2 * (number % BL_AMIGA_COLOURS);
}

static inline uint16_t
bl_aga_palette_instructions (uint16_t count)
{
  return 2 * (count + (count + BL_AMIGA_COLOURS - 1) / BL_AMIGA_COLOURS) + 1;
}

/* Sets the first `count` colours, and returns the end of the instructions. `words` has the upper bits of all,
 * and then the lower bits of all. */
uint16_t *bl_aga_palette_write (uint16_t *instructions, uint16_t bplcon3, const uint16_t *words,
                                uint16_t count);

/* Changes only the colours in what bl_aga_palette_write() has written at `instructions`. */
void bl_aga_palette_change (uint16_t *instructions, const uint16_t *words, uint16_t count);

/* Makes those instructions set the colours that the moves from `move` to before `end` would leave. Returns
 * what these would leave in BPLCON3. */
uint16_t bl_aga_palette_apply (uint16_t *instructions, uint16_t count, const BlCopperMove *move,
                               const BlCopperMove *end);

/* Reads the first `wanted` colours back from them, as `words` has them above. */
void bl_aga_palette_read (const uint16_t *instructions, uint16_t count, uint16_t *words, uint16_t wanted);
