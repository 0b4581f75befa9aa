/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fitted to the emulators' reports. docs/budgets.md says how to fit them again. */
#include "exporters/budget/work.h"

#define PRICE(kind, price) [BL_WORK_##kind] = { #kind, price }

/* clang-format off */

/* In cycles of a 68000 that has the bus to itself. */
static const BlPrices amiga = {
  PRICE (STEP, 393),
  PRICE (HERO, 13983),
  PRICE (PLATFORMER, 3441),
  PRICE (SCORE, 3233),
  PRICE (PARALLAX, 4854),
  PRICE (CLOCK, 307),
  PRICE (ANIMATED_ROW, 459),
  PRICE (ANIMATED_RUN, 313),
  PRICE (CHANGED_RUN, 250),
  PRICE (ACTOR_POOL, 3852),
  PRICE (AWAKE_ACTOR, 321),
  PRICE (MOVING_ACTOR, 160),
  PRICE (SHOWN_ACTOR, 90),
  PRICE (NEW_LEG, 179),
  PRICE (WATCHED_ACTOR, 407),
  PRICE (WOKEN_ACTOR, 1315),
  PRICE (SORTED_PAIR, 128),
  PRICE (CLEAN_TILE, 199),
  PRICE (FRAME, 465),
  PRICE (RUN, 107),
  PRICE (BOB, 500),
  PRICE (COVER, 185),
  PRICE (COPY, 180),
  PRICE (CYCLED_COLOUR, 333),
  PRICE (TURN, 1994),
  PRICE (PATCH, 122),
  PRICE (WIPED_BOB, 1023),
  PRICE (TILE_BLIT, 180),
  PRICE (CUT_BLIT, 392),
  PRICE (CLOSE_BLIT, 1082),
  PRICE (COPPER_INSTRUCTION, 28),
  PRICE (COLOUR_MOVE, 34),
  PRICE (BAND, 367),
  PRICE (GLYPH, 889),
  PRICE (BLITTER_SLOT, 1.57),
  PRICE (CLEAN_SLOT, 2.12),
};

/* In DOSBox's cycles, which are instructions. A port's write is in nanoseconds. */
static const BlPrices dos = {
  PRICE (STEP, 124),
  PRICE (HERO, 606),
  PRICE (PLATFORMER, 599),
  PRICE (SCORE, 300),
  PRICE (PARALLAX, 50),
  PRICE (CLOCK, 30),
  PRICE (ANIMATED_ROW, 114),
  PRICE (ANIMATED_RUN, 13.90),
  PRICE (CHANGED_RUN, 150),
  PRICE (ACTOR_POOL, 347),
  PRICE (AWAKE_ACTOR, 30),
  PRICE (MOVING_ACTOR, 12),
  PRICE (SHOWN_ACTOR, 5.30),
  PRICE (NEW_LEG, 240),
  PRICE (WATCHED_ACTOR, 63),
  PRICE (WOKEN_ACTOR, 467),
  PRICE (SORTED_PAIR, 1.71),
  PRICE (FRAME, 127),
  PRICE (RUN, 43),
  PRICE (BOB, 8.41),
  PRICE (COVER, 143),
  PRICE (COPY, 16.94),
  PRICE (CYCLED_COLOUR, 70),
  PRICE (BLOCK, 66),
  PRICE (RUN_BLOCK, 10.22),
  PRICE (RUN_ANIMATION, 48),
  PRICE (PLAIN_PIXELS, 64),
  PRICE (BLOCK_INSTRUCTION, 1.02),
  PRICE (LINE, 6.20),
  PRICE (STRING_MOVE, 0.92),
  PRICE (STATUS_BAR, 286),
  PRICE (PORT_WRITE, 785),
};

/* clang-format on */

const BlPrice *
bl_machine_prices (BlMachine machine)
{
  return machine == BL_MACHINE_AMIGA ? amiga : dos;
}
