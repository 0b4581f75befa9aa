/* SPDX-License-Identifier: MIT-0 */
/* Changes to the counters, and to the health of actors and the hero's lives. */
#pragma once

#include "core/engine/game/world.h"

/* Lives and pickups are kept in their ranges. A hero whose lives are set to none is lost. */
void bl_world_set_counter (BlWorld *world, uint16_t counter, int32_t value);

/* Adds to the count of pickups. */
void bl_world_collect (BlWorld *world, int16_t value);

/* Costs the hero a life, unless it has just lost one. */
void bl_world_hurt (BlWorld *world);

/* An actor that had health and has none left is beaten. One that is given some again goes on. */
void bl_world_set_health (BlWorld *world, BlActor *actor, int32_t health);

/* Takes health from an actor that has any. The hero is then safe for a second. `actor` may be NULL. */
void bl_world_hurt_actor (BlWorld *world, BlActor *actor, int16_t damage);

/* Takes an actor out of the game, or a life from the hero. */
void bl_world_remove_actor (BlWorld *world, BlActor *actor);
