/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys with which the search for the worst frame plays. */
#pragma once

#include "core/engine/game/world.h"
#include "core/model/game/script.h"

/* The steps of a dialogue do not count among a move's. */
typedef struct
{
  guint steps;
  BlKeys held;
  BlKeys tapped;
} BlMove;

static inline BlKeys
bl_move_keys (BlMove move, guint step)
{
  return (move.held & ~move.tapped) | (step % 4 == 0 ? 0 : move.tapped);
}

static inline void
bl_script_append_move (BlScript *script, BlMove move)
{
  for (guint step = 0; step < move.steps; step++)
    bl_script_append (script, 1, bl_move_keys (move, step));
}

/* Returns the keys that get through an open dialogue soonest. */
static inline BlKeys
bl_answer_dialogue (const BlWorld *world)
{
  return ~world->keys & BL_KEY_FIRE;
}
