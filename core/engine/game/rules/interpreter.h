/* SPDX-License-Identifier: MIT-0 */
/* Runs rules. No instruction jumps back, and no action runs another rule: what it causes is noted, and comes
 * in its turn, once in a step. So rules that set each other off cannot hang a frame. */
#pragma once

#include "core/engine/game/world.h"

/* Runs the actor's rules for an event, in their order. `subject` is a signal's number, or the BlContact bits
 * of a touch by `other`. */
void bl_rules_fire (BlWorld *world, BlActor *actor, BlEvent event, BlActor *other, uint16_t subject);

/* Goes on with the rules that have waited long enough. */
void bl_rules_resume (BlWorld *world);

/* Makes `tile` an actor that stands for a cell, with no kind. */
void bl_rules_pose_as_tile (const BlWorld *world, BlActor *tile, uint16_t column, uint16_t row);
