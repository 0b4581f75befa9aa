/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/score.h"

static BL_NOINLINE void
store (BlWorld *world, uint16_t counter, int16_t value)
{
  world->has_new_counters |= world->counters[counter] != value;
  world->counters[counter] = value;
  if (++counter == world->pack->header->score_counter && value > world->counters[BL_COUNTER_BEST])
    world->counters[BL_COUNTER_BEST] = value;
}

static BL_COLD void
lose_hero (BlWorld *world)
{
  BlActor *hero = world->hero.actor;

  world->hurt_frames_left = BL_STEPS_A_SECOND;
  world->safe_steps = 0;
  bl_world_cue_hero (world, BL_HERO_SOUND_LOSE_LIFE);
  hero->pending |= BL_EVENT_BEATEN;
  hero->memory.values[BL_VALUE_HEALTH] = 0;
  bl_actor_pool_set_flag (&world->actors, hero, BL_ACTOR_IS_BEATEN, true, 0);
  store (world, BL_COUNTER_HEALTH, 0);
}

BL_NOINLINE void
bl_world_set_counter (BlWorld *world, uint16_t counter, int32_t value)
{
  if (counter <= BL_COUNTER_PICKUPS)
    value = bl_clamp (value, 0, counter == BL_COUNTER_LIVES ? BL_STATUS_MAX_LIVES : BL_STATUS_MAX_PICKUPS);
  store (world, counter, value);
  if (counter == BL_COUNTER_LIVES && value == 0 && world->hero.actor != NULL && world->hurt_frames_left == 0)
    lose_hero (world);
}

BL_NOINLINE void
bl_world_collect (BlWorld *world, int16_t value)
{
  bl_world_set_counter (world, BL_COUNTER_PICKUPS, world->counters[BL_COUNTER_PICKUPS] + value);
}

BL_COLD void
bl_world_hurt (BlWorld *world)
{
  if (world->hurt_frames_left != 0)
    return;
  lose_hero (world);
  bl_world_set_counter (world, BL_COUNTER_LIVES, world->counters[BL_COUNTER_LIVES] - 1);
}

BL_COLD void
bl_world_set_health (BlWorld *world, BlActor *actor, int32_t health)
{
  int16_t *value = &actor->memory.values[BL_VALUE_HEALTH];
  bool is_hero = actor->movement == BL_MOVEMENT_HERO;
  bool is_beaten = health <= 0 && *value > 0;

  if (is_hero && (health <= 0 || world->hurt_frames_left != 0))
    {
      bl_world_hurt (world);
      return;
    }
  *value = health < 0 ? 0 : health;
  if (is_hero)
    store (world, BL_COUNTER_HEALTH, *value);
  if (is_beaten)
    actor->pending |= BL_EVENT_BEATEN;
  if (is_beaten || health > 0)
    bl_actor_pool_set_flag (&world->actors, actor, BL_ACTOR_IS_BEATEN, is_beaten, world->frame);
}

BL_COLD void
bl_world_hurt_actor (BlWorld *world, BlActor *actor, int16_t damage)
{
  bool is_hero = actor == world->hero.actor;

  if (actor == NULL || damage <= 0 || actor->memory.values[BL_VALUE_HEALTH] <= 0
      || (is_hero && world->safe_steps != 0))
    return;
  if (is_hero)
    world->safe_steps = BL_STEPS_A_SECOND;
  if (is_hero && actor->memory.values[BL_VALUE_HEALTH] > damage)
    bl_world_cue_hero (world, BL_HERO_SOUND_HURT);
  actor->pending |= BL_EVENT_HIT;
  bl_world_set_health (world, actor, actor->memory.values[BL_VALUE_HEALTH] - damage);
}

BL_NOINLINE void
bl_world_remove_actor (BlWorld *world, BlActor *actor)
{
  if (actor->movement == BL_MOVEMENT_HERO)
    bl_world_hurt (world);
  else
    bl_actor_pool_discard (&world->actors, actor);
}
