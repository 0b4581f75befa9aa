/* SPDX-License-Identifier: MIT-0 */
/* Extra Half-Brite in the copper list. AGA would halve 24 bits where OCS halves 12, and show other colours.
 * So a list also loads the halves into AGA's second bank, and an AGA machine shows that instead. On older
 * chips those moves reach the only bank, and the palette then overwrites them. */
#pragma once

#include "core/engine/amiga/colours/aga-palette.h"
#include "core/engine/base/half-brite.h"

#define BL_HALVES_INSTRUCTIONS (BL_HALF_BRITE_REGISTERS + 2)

/* Writes them just before the palette's moves, which are at `colours`. */
static inline void
bl_half_brite_write_halves (uint16_t *colours, const BlPackHeader *header, const uint16_t *palette)
{
  BlCopper list = { colours - BL_HALVES_INSTRUCTIONS * BL_COPPER_INSTRUCTION_WORDS, 0 };

  bl_copper_move (&list, BL_BPLCON3, bl_aga_bplcon3 (header) | bl_aga_bank (BL_HALF_BRITE_REGISTERS));
  for (uint16_t i = 0; i < BL_HALF_BRITE_REGISTERS; i++)
    bl_copper_move (&list, BL_COLOR00 + 2 * i, bl_halve_rgb4 (palette[i]));
  bl_copper_move (&list, BL_BPLCON3, bl_aga_bplcon3 (header));
}

/* Makes six bitplanes show 64 registers, in the moves up to `end`. ECS would obey too, and has only 32. */
static inline void
bl_half_brite_turn_off (uint16_t *move, const uint16_t *end)
{
  for (; move != end; move += BL_COPPER_INSTRUCTION_WORDS)
    if (move[0] == BL_BPLCON2)
      move[1] |= BL_BPLCON2_NO_HALF_BRITE;
}
