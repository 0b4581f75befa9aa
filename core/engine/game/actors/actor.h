/* SPDX-License-Identifier: MIT-0 */
/* The one kind of actor: the hero, a patrol, an enemy, a region, or one that a rule or a kit's game has
 * spawned. */
#pragma once

#include "core/engine/game/actors/body.h"
#include "core/engine/game/clock.h"
#include "core/engine/pack/pack-rules.h"

/* It holds no pointer, so that it has the same size on the host as on the machines. */
typedef struct
{
  BlBody body;
  uint32_t id;       /* unique in its level. Of two actors with equal feet, the greater id is in front */
  uint32_t record;   /* in grids: its BlPackActor, or 0 if the level did not place it */
  uint32_t next_leg; /* in grids */
  uint32_t kind;     /* in grids: its BlPackKind, or 0 if it takes no part in the game */
  int32_t type;      /* its object type, as a kit numbers it */
  uint32_t age;      /* the steps since it woke */

  uint16_t movement; /* BlMovement */
  uint16_t leg_frames_left;
  uint16_t animation; /* in tables: the first step of the one that is playing, or 0 */
  BlClock clock;
  uint16_t picture;         /* in tables: the BlPackBob that it shows, or 0 */
  uint16_t route_animation; /* that of its route's present leg */
  uint16_t events;          /* BlEvent: those that it has rules for and can have now, and its roles */
  bool is_moving;           /* along its route's present leg */
  bool is_spare;            /* it was spawned or taken over, and so counts against the pack's spare actors */
  uint8_t kit_flags;        /* what a kit's functions note about it; 0 at first */
  bool is_vetoed;           /* a kit's game does not want its rules for this step's touch by the hero */

  BlActorMemory memory;
  uint16_t pending; /* BlEvent: what has happened to it since its last turn */
  uint16_t family;
  uint16_t waits;      /* how many of its rules are waiting */
  uint16_t look_steps; /* for which it keeps its look, or 0 for ever */
  int16_t wave_offset;
  uint8_t facing;     /* BlHeroFacing */
  uint8_t pose;       /* which of its kind's animations it plays */
  uint8_t push_steps; /* for which a push still moves it */
} BlActor;

/* The ids of placed actors are odd, which leaves the hero an id between any two. */
static inline uint32_t
bl_placed_actor_id (uint16_t number)
{
  return 2 * (uint32_t) number + 1;
}

static inline BlFar
bl_actor_record (const BlActor *actor, const BlPack *pack)
{
  return pack->grids + actor->record;
}

static inline BlFar
bl_actor_kind (const BlActor *actor, const BlPack *pack)
{
  return pack->grids + actor->kind;
}

static inline bool
bl_actor_is_lively (const BlActor *actor)
{
  return BL_HAS (RULES) && (actor->events & BL_ROLE_LIVELY);
}

/* Returns whether it moves of its own accord. */
static inline bool
bl_actor_is_driven (const BlActor *actor)
{
  return (actor->memory.flags & (BL_ACTOR_IS_MOVING | BL_ACTOR_IS_BEATEN)) == BL_ACTOR_IS_MOVING;
}

static inline bool
bl_actor_is_enemy (const BlActor *actor)
{
  return actor->movement != BL_MOVEMENT_HERO && actor->memory.values[BL_VALUE_HEALTH] > 0;
}

/* Takes the picture from the step that the animation has reached. */
static inline void
bl_actor_update_picture (BlActor *actor, const BlPack *pack)
{
  actor->picture = actor->animation == 0 ? 0 : bl_clock_step (&actor->clock, pack)->value;
}

/* Plays an animation, or none for 0, as if it had started `frame` frames ago. */
static inline void
bl_actor_play (BlActor *actor, const BlPack *pack, uint16_t animation, uint16_t frame)
{
  actor->animation = animation;
  if (animation != 0)
    bl_clock_set (&actor->clock, pack, animation, frame);
  bl_actor_update_picture (actor, pack);
}

/* Moves its animation on by a frame. */
static inline void
bl_actor_animate (BlActor *actor, const BlPack *pack)
{
  if (actor->animation != 0 && bl_clock_run (&actor->clock, pack, 1))
    actor->picture = bl_clock_step (&actor->clock, pack)->value;
}
