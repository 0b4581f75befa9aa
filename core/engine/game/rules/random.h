/* SPDX-License-Identifier: MIT-0 */
/* The game's random numbers, which rules and a kit's game both draw from. */
#pragma once

#include "core/engine/game/rules/rule-state.h"

#define BL_FIRST_RANDOM 0xace1

/* It is Marsaglia's xorshift, which goes through every number but 0. */
static inline uint16_t
bl_rules_draw_random (BlRuleState *state)
{
  uint16_t number = state->random;

  number ^= number << 7;
  number ^= number >> 9;
  return state->random = number ^ number << 8;
}
