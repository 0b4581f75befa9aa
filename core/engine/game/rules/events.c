/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/rules/events.h"

#include "core/engine/game/actors/movement.h"
#include "core/engine/game/actors/solids.h"
#include "core/engine/game/hooks.h"
#include "core/engine/game/rules/interpreter.h"
#include "core/engine/game/score.h"

BL_COLD void
bl_rules_start (BlWorld *world)
{
  BlRuleState *state = &world->rules;

  state->waiting_count = state->signal_count = 0;
  state->fired_count = 0;
  state->pressed = 0;
  state->wants_fade = state->wants_leave = false;
  state->level = (BlActor){ .id = BL_LEVEL_ID, .movement = BL_MOVEMENT_CUSTOM };
  if (world->actors.rules != NULL)
    bl_actor_pool_dress (&world->actors, &state->level, world->actors.rules->level_kind);
}

/* What is spawned goes when it is out of sight. What is placed waits there, and starts from its own place
 * again once that is out of sight too. */
static BL_NOINLINE void
let_go (BlWorld *world, BlActor *actor)
{
  if (actor->record == 0)
    bl_world_remove_actor (world, actor);
  else
    bl_actor_pool_offer_rest (&world->actors, actor);
}

static BL_NOINLINE void
find_footing (const BlActorPool *pool, BlActor *actor, const BlCollisionMap *map)
{
  bool falls = actor->movement == BL_MOVEMENT_WALK;

  if ((falls || actor->movement == BL_MOVEMENT_CHASE) && bl_body_may_be_stuck (&actor->body, map))
    bl_body_unstick (&actor->body, map, falls);
  if (!falls || actor->record == 0)
    return;
  bl_body_mount_ledge (&actor->body, map);
  if (pool->solid_count != 0)
    bl_solids_board (pool, &actor->body, map, true);
}

BL_NOINLINE void
bl_rules_move_actors (BlWorld *world)
{
  BlActorPool *pool = &world->actors;
  const BlCollisionMap *map = &world->collision;
  const BlBody *hero = world->hero.actor == NULL ? NULL : &world->hero.actor->body;

  for (BlActor **slot = pool->lively + pool->lively_count; slot != pool->lively;)
    {
      BlActor *actor = *--slot;

      if (actor->movement < BL_MOVEMENT_STILL)
        continue;
      if (actor->age == 0)
        {
          find_footing (pool, actor, map);
          /* The touches of a spawned actor begin in its first whole step, whenever it was spawned. */
          if (actor->record == 0)
            actor->memory.flags |= BL_ACTOR_IS_NEW;
        }
      /* A lift does not wait out of sight, so neither does what it carries. */
      if (!bl_body_overlaps (&actor->body, &pool->active) && !actor->body.is_carried)
        let_go (world, actor);
      else if (!bl_actor_move (actor, pool, map, hero))
        bl_world_hurt_actor (world, actor, INT16_MAX);
      else if (actor->movement == BL_MOVEMENT_WALK && actor->body.y - actor->body.height > map->height)
        bl_world_remove_actor (world, actor);
    }
}

static BL_NOINLINE void
fire_pending (BlWorld *world, BlActor *actor, uint16_t events)
{
  for (uint16_t event = 1; events != 0; events &= ~event, event <<= 1)
    if (events & actor->events & event)
      bl_rules_fire (world, actor, event, NULL, 0);
}

/* `common` has the events that come to all in this step. */
static BL_NOINLINE void
take_turn (BlWorld *world, BlActor *actor, uint16_t common)
{
  BlActorMemory *memory = &actor->memory;
  uint16_t events = actor->pending | common;

  BL_TALLY (ACTOR_TURN, 1);
  actor->pending = 0;
  actor->age++;
  if (!(memory->flags & BL_ACTOR_HAS_STARTED))
    events |= BL_EVENT_START;
  memory->flags = (memory->flags | BL_ACTOR_HAS_STARTED) & ~BL_ACTOR_IS_NEW;
  if (memory->timer != 0 && --memory->timer == 0)
    events |= BL_EVENT_TIMER;
  if (actor->look_steps != 0 && --actor->look_steps == 0)
    {
      memory->look = 0;
      bl_actor_pool_pose (&world->actors, actor, false);
    }
  if (events & actor->events)
    fire_pending (world, actor, events & actor->events);
  if ((memory->flags & BL_ACTOR_IS_BEATEN) && actor->waits == 0 && !(actor->pending & BL_EVENT_BEATEN)
      && actor->movement != BL_MOVEMENT_HERO)
    bl_world_remove_actor (world, actor);
}

/* Returns whether its turn would only make it older. */
static inline bool
is_idle (const BlActor *actor, uint16_t common)
{
  return (actor->pending | (actor->events & common) | actor->memory.timer | actor->look_steps) == 0
         && (actor->memory.flags & (BL_ACTOR_HAS_STARTED | BL_ACTOR_IS_BEATEN | BL_ACTOR_IS_NEW))
                == BL_ACTOR_HAS_STARTED;
}

static BL_NOINLINE void
hear (BlWorld *world, BlActor *actor, uint16_t signal)
{
  if (actor != NULL && (actor->events & BL_EVENT_SIGNAL))
    bl_rules_fire (world, actor, BL_EVENT_SIGNAL, NULL, signal);
}

/* An actor that is far away wakes only for this, so any number can hear without filling the pool. */
static BL_COLD void
wake_to_hear (BlWorld *world, uint32_t id, uint16_t signal)
{
  BlActorPool *pool = &world->actors;
  uint16_t count = pool->count;
  BlActor *actor = bl_actor_pool_fetch (pool, id, world->frame);
  bool was_asleep = pool->count != count;

  BL_TALLY (SIGNAL, 1);
  hear (world, actor, signal);
  if (was_asleep)
    bl_actor_pool_rest (pool, actor);
}

static BL_COLD void
deliver (BlWorld *world, BlSignal signal)
{
  BlActorPool *pool = &world->actors;
  BlFar listener = world->pack->grids + pool->rules->listeners;

  BL_TALLY (SIGNAL, 1);
  if (signal.receiver == BL_NO_ID || signal.receiver == BL_LEVEL_ID)
    hear (world, &world->rules.level, signal.signal);
  if (signal.receiver != BL_NO_ID)
    {
      wake_to_hear (world, signal.receiver, signal.signal);
      return;
    }
  BL_TALLY (PASSED_ACTOR, pool->count + pool->rules->listener_count);
  for (uint16_t i = 0, count = pool->count; i < count; i++)
    if (pool->awake[i]->record == 0)
      hear (world, pool->awake[i], signal.signal);
  for (uint16_t left = pool->rules->listener_count; left > 0; left--, listener += sizeof (BlPackListener))
    if (BL_FAR_GET (listener, BlPackListener, signal) == signal.signal)
      wake_to_hear (world, bl_placed_actor_id (BL_FAR_GET (listener, BlPackListener, actor)), signal.signal);
}

/* The signals that these cause wait for the next step. */
static BL_COLD void
deliver_signals (BlWorld *world)
{
  BlRuleState *state = &world->rules;

  if (BL_HAS_HOOKS)
    bl_hook_hear (state->signals, state->signal_count);
  for (uint16_t left = state->signal_count; left > 0; left--)
    {
      BlSignal signal = state->signals[0];

      state->signal_count--;
      for (uint16_t i = 0; i < state->signal_count; i++)
        state->signals[i] = state->signals[i + 1];
      deliver (world, signal);
    }
}

void
bl_rules_fire_events (BlWorld *world)
{
  const BlActorPool *pool = &world->actors;
  uint16_t common = world->rules.pressed == 0 ? BL_EVENT_STEP : BL_EVENT_STEP | BL_EVENT_PRESS;

  if (world->rules.level.events != 0)
    take_turn (world, &world->rules.level, common);
  for (BlActor **slot = pool->lively, **end = slot + pool->lively_count; slot != end; slot++)
    if (BL_LIKELY (is_idle (*slot, common)))
      (*slot)->age++;
    else
      take_turn (world, *slot, common);
  if (world->rules.signal_count != 0)
    deliver_signals (world);
}
