/* SPDX-License-Identifier: MIT-0 */
/* The part of a step that belongs to lively actors and to the level's own rules. */
#pragma once

#include "core/engine/game/world.h"

/* Clears all that rules keep within a level. The pool must have been reset. */
void bl_rules_start (BlWorld *world);

/* Moves the lively actors that have no route. Those that carry others move first, since they are lower. */
void bl_rules_move_actors (BlWorld *world);

/* Runs the rules for all that has happened but touches. */
void bl_rules_fire_events (BlWorld *world);
