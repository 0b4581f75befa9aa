/* SPDX-License-Identifier: MIT-0 */
/* A game's counters are numbers that last from level to level. Rules change them, and text shows them. */
#pragma once

#define BL_MAX_COUNTERS 64

/* The designer's own counters follow these. */
enum
{
  BL_COUNTER_LIVES,
  BL_COUNTER_PICKUPS,
  BL_COUNTER_HEALTH, /* a copy of the hero's, for text to show */
  BL_FIRST_OWN_COUNTER,

  BL_COUNTER_BEST = BL_FIRST_OWN_COUNTER, /* only in a game with a best score. It outlasts a new game */
};
