/* SPDX-License-Identifier: MIT-0 */
/* What a game shares with the rules: counters, signals, the checkpoint and random numbers. */
#include "exporters/kit/player/rules.h"

#include "core/engine/game/rules/random.h"
#include "core/engine/game/rules/signal-queue.h"
#include "core/engine/game/score.h"
#include "exporters/kit/player/actors.h"
#include "exporters/kit/player/kit-world.h"

/* It is odd, so that no two seeds meet, and it scatters those that are close. */
#define SEED_FACTOR 40503

/* Only kit_heard() reads these, so the compiler drops all that writes them from a game without it. */
static uint16_t heard[BL_MAX_SIGNALS];
static uint16_t heard_count;

static bool
is_counter (int counter)
{
  return (unsigned) counter < bl_kit_layout->counter_count;
}

int
kit_counter (int counter)
{
  return is_counter (counter) ? bl_kit_world->counters[counter] : 0;
}

int
kit_set_counter (int counter, int value)
{
  BlWorld *world = bl_kit_world;

  value = bl_clamp (value, -INT16_MAX, INT16_MAX);
  if (counter == BL_COUNTER_HEALTH && world->hero.actor != NULL)
    bl_world_set_health (world, world->hero.actor, value);
  else if (is_counter (counter))
    bl_world_set_counter (world, counter, value);
  return kit_counter (counter);
}

int
kit_add_to_counter (int counter, int amount)
{
  return kit_set_counter (counter, kit_counter (counter) + bl_clamp (amount, -2 * INT16_MAX, 2 * INT16_MAX));
}

static bool
is_signal (int signal)
{
  return (unsigned) signal - 1 < bl_kit_layout->signal_count;
}

static bool
send (int signal, uint32_t receiver)
{
  return BL_HAS (RULES) && bl_kit_world->actors.rules != NULL && is_signal (signal)
         && bl_rules_queue_signal (&bl_kit_world->rules, receiver, signal) != NULL;
}

bool
kit_send (int signal)
{
  return send (signal, BL_NO_ID);
}

bool
kit_send_to (int signal, KitActor actor)
{
  const BlActor *receiver = bl_kit_find_actor (actor);

  return receiver != NULL && send (signal, receiver->id);
}

void
bl_hook_hear (const BlSignal *signals, uint16_t count)
{
  heard_count = count;
  for (uint16_t i = 0; i < count; i++)
    heard[i] = signals[i].is_from_rule ? signals[i].signal : 0;
}

void
bl_kit_forget_signals (void)
{
  heard_count = 0;
}

bool
kit_heard (int signal)
{
  for (uint16_t i = 0; i < heard_count; i++)
    if (heard[i] == signal)
      return signal != 0;
  return false;
}

bool
kit_set_checkpoint (int x, int y)
{
  const BlCollisionMap *map = &bl_kit_world->collision;

  if (bl_kit_world->hero.actor == NULL || x < 0 || x >= map->width || y < 0 || y > map->height)
    return false;
  bl_kit_world->rules.checkpoint = (BlEntrance){ x, y, 0, true };
  return true;
}

int
kit_random (int count)
{
  if (count < 1 || count > (int) UINT16_MAX)
    return 0;
  return (int) (bl_multiply (bl_rules_draw_random (&bl_kit_world->rules), count) >> 16);
}

void
kit_seed_random (int seed)
{
  uint16_t number = bl_multiply ((uint32_t) seed >> 16 ^ (uint32_t) seed, SEED_FACTOR);

  bl_kit_world->rules.random = number != 0 ? number : BL_FIRST_RANDOM;
}
