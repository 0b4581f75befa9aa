/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fitted to the emulators' reports. docs/budgets.md says how to fit them again. */
#include "exporters/budget/work.h"

#define PRICE(kind, price) [BL_WORK_##kind] = { #kind, price }

/* clang-format off */

/* In cycles of a 68000 that has the bus to itself. */
static const BlPrices amiga = {
  PRICE (STEP, 909),
  PRICE (HERO, 9944),
  PRICE (PLATFORMER, 1070),
  PRICE (SCORE, 3233),
  PRICE (PARALLAX, 4371),
  PRICE (CLOCK, 267),
  PRICE (ANIMATED_ROW, 330),
  PRICE (ANIMATED_RUN, 281),
  PRICE (CHANGED_RUN, 210),
  PRICE (ACTOR_POOL, 1229),
  PRICE (AWAKE_ACTOR, 440),
  PRICE (MOVING_ACTOR, 330),
  PRICE (SHOWN_ACTOR, 87),
  PRICE (NEW_LEG, 179),
  PRICE (WATCHED_ACTOR, 413),
  PRICE (WOKEN_ACTOR, 1226),
  PRICE (SORTED_PAIR, 152),
  PRICE (CLEAN_TILE, 189),
  PRICE (FRAME, 1372),
  PRICE (RUN, 122),
  PRICE (BOB, 620),
  PRICE (COVER, 278),
  PRICE (COPY, 201),
  PRICE (CYCLED_COLOUR, 285),
  PRICE (TURN, 2831),
  PRICE (PATCH, 103),
  PRICE (WIPED_BOB, 1185),
  PRICE (TILE_BLIT, 222),
  PRICE (CUT_BLIT, 372),
  PRICE (CLOSE_BLIT, 1281),
  PRICE (COPPER_INSTRUCTION, 87),
  PRICE (COLOUR_MOVE, 41),
  PRICE (BAND, 275),
  PRICE (GLYPH, 889),
  PRICE (BLITTER_SLOT, 1.53),
  PRICE (CLEAN_SLOT, 2.26),
};

/* In DOSBox's cycles, which are instructions. A port's write is in nanoseconds. */
static const BlPrices dos = {
  PRICE (STEP, 131),
  PRICE (HERO, 393),
  PRICE (PLATFORMER, 390),
  PRICE (SCORE, 300),
  PRICE (PARALLAX, 50),
  PRICE (CLOCK, 31),
  PRICE (ANIMATED_ROW, 88),
  PRICE (ANIMATED_RUN, 13.42),
  PRICE (CHANGED_RUN, 162),
  PRICE (ACTOR_POOL, 265),
  PRICE (AWAKE_ACTOR, 36),
  PRICE (MOVING_ACTOR, 15.17),
  PRICE (SHOWN_ACTOR, 5.02),
  PRICE (NEW_LEG, 221),
  PRICE (WATCHED_ACTOR, 56),
  PRICE (WOKEN_ACTOR, 444),
  PRICE (SORTED_PAIR, 1.83),
  PRICE (FRAME, 133),
  PRICE (RUN, 42),
  PRICE (BOB, 7.76),
  PRICE (COVER, 168),
  PRICE (COPY, 15.97),
  PRICE (CYCLED_COLOUR, 62),
  PRICE (BLOCK, 67),
  PRICE (RUN_BLOCK, 10.14),
  PRICE (RUN_ANIMATION, 43),
  PRICE (PLAIN_PIXELS, 65),
  PRICE (BLOCK_INSTRUCTION, 1.05),
  PRICE (LINE, 5.55),
  PRICE (STRING_MOVE, 0.92),
  PRICE (STATUS_BAR, 304),
  PRICE (PORT_WRITE, 793),
};

/* clang-format on */

const BlPrice *
bl_machine_prices (BlMachine machine)
{
  return machine == BL_MACHINE_AMIGA ? amiga : dos;
}
