/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/checksum.h"

#include "core/engine/base/inlining.h"

typedef uint32_t Long __attribute__ ((aligned (2), may_alias));

static inline uint32_t
read_big_endian (const Long *bytes)
{
  return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? *bytes : __builtin_bswap32 (*bytes);
}

/* A 68000 runs this over the whole screen, so the loop only rotates and adds. No two of a row's 32 longs are
 * rotated alike. */
BL_NOINLINE uint32_t
bl_checksum_add_row (uint32_t sum, const void *bytes, uint16_t words)
{
  const Long *next = bytes;
  uint32_t row = 0;

  for (const Long *end = next + (words >> 1); next != end;)
    row = (row << 1 | row >> 31) + read_big_endian (next++);
  if (words & 1)
    row = (row << 1 | row >> 31) + bl_checksum_read_word (next);
  return bl_checksum_add (sum, row);
}

static BL_COLD uint32_t
add_pair (uint32_t sum, uint32_t first, uint32_t second)
{
  return bl_checksum_add (bl_checksum_add (sum, first), second);
}

static uint32_t
add_hero (uint32_t sum, const BlHero *hero)
{
  sum = add_pair (sum, hero->motion, hero->facing);
  sum =
      add_pair (sum, hero->push_steps_x << 8 | hero->push_steps_y, hero->drop_steps << 1 | hero->is_jumping);
  return add_pair (sum, hero->coyote_time, hero->jump_buffer);
}

static BL_COLD uint32_t
add_body (uint32_t sum, const BlBody *body)
{
  sum = add_pair (sum, body->x, body->y);
  sum = add_pair (sum, body->fraction_x, body->fraction_y);
  return add_pair (sum, body->speed_x, body->speed_y);
}

static uint32_t
add_dialogue (uint32_t sum, const BlDialogue *dialogue)
{
  if (bl_dialogue_is_open (dialogue))
    sum = add_pair (sum, dialogue->phase, dialogue->message == BL_PAUSE_MESSAGE);
  return dialogue->phase == BL_DIALOGUE_OPEN ? add_pair (sum, dialogue->page, dialogue->shown) : sum;
}

static BL_COLD uint32_t
add_words (uint32_t sum, const void *words, uint16_t count)
{
  for (const uint16_t *word = words; count > 0; count--)
    sum = bl_checksum_add (sum, *word++);
  return sum;
}

/* An actor on a route follows from the time. Ids and looks are left out, since they change with the scenery
 * that a machine leaves out. */
static BL_COLD uint32_t
add_actor (uint32_t sum, const BlActor *actor)
{
  if (actor->movement != BL_MOVEMENT_ROUTE)
    sum = add_body (sum, &actor->body);
  if (actor->kind == 0 || (actor->movement == BL_MOVEMENT_ROUTE && !(actor->events & BL_ROLE_LIVELY)))
    return sum;
  sum = add_words (sum, &actor->memory.flags, BL_MEMORY_WORDS - 1);
  return add_pair (sum, actor->age, actor->facing << 8 | actor->push_steps);
}

static uint32_t
add_rules (uint32_t sum, const BlWorld *world)
{
  const BlRuleState *rules = &world->rules;

  sum = add_pair (add_actor (sum, &rules->level), rules->random, world->safe_steps);
  if (rules->checkpoint.is_set)
    sum = add_pair (sum, rules->checkpoint.x, rules->checkpoint.y);
  for (uint16_t i = 0; BL_HAS (RULES) && i < rules->waiting_count; i++)
    sum = add_pair (sum, rules->waiting[i].next, rules->waiting[i].steps_left);
  for (uint16_t i = 0; BL_HAS (RULES) && i < rules->signal_count; i++)
    sum = bl_checksum_add (sum, rules->signals[i].signal);
  for (const BlFramingAxis *axis = world->framing.axes; axis != world->framing.axes + 2; axis++)
    sum = add_pair (add_pair (sum, axis->view, axis->slow_view), axis->has_stage ? axis->stage : 0,
                    axis->speed ^ axis->stop);
  return sum;
}

/* Adds the part of the game's state that does not grow with the level. */
static BL_COLD uint32_t
add_play (uint32_t sum, const BlWorld *world)
{
  sum = add_words (add_pair (sum, world->frame, world->hurt_frames_left), world->counters, BL_MAX_COUNTERS);
  /* A card's box is laid out for its own screen. */
  if (!world->pack->header->is_card)
    sum = add_dialogue (sum, &world->dialogue);
  if (world->pack->header->hero != 0)
    sum = add_hero (sum, &world->hero);
  if (world->actors.rules != NULL)
    sum = add_rules (sum, world);
  for (uint16_t i = 0; i < world->actors.count; i++)
    sum = add_actor (sum, world->actors.awake[i]);
  return sum;
}

static uint32_t
add_placed_actors (uint32_t sum, const BlActorPool *pool)
{
  for (uint16_t i = 0; i < pool->placed->actor_count; i++)
    {
      BlFar record = bl_actor_pool_record (pool, i);
      BlFar memory = bl_actor_pool_find_memory (pool, record);
      bool is_gone = BL_FAR_GET (record, BlPackActor, state) == BL_ACTOR_GONE;

      if (is_gone || BL_FAR_GET (record, BlPackActor, kind) != 0)
        sum = bl_checksum_add (sum, is_gone);
      for (uint16_t word = 1; memory != 0 && word < BL_MEMORY_WORDS; word++)
        sum = bl_checksum_add (sum, bl_far_read16 (memory + 2 * (size_t) word));
    }
  return sum;
}

static uint32_t
add_cells (uint32_t sum, const BlPack *pack)
{
  const BlPackCollision *cells = bl_pack_table (pack, pack->header->collision);
  BlFar flags = pack->grids + cells->flags;

  for (uint32_t left = bl_multiply (cells->columns, cells->rows); left > 0; left--, flags += 2)
    sum = bl_checksum_add (sum, bl_far_read16 (flags));
  return sum;
}

BL_COLD uint32_t
bl_checksum_add_level (uint32_t sum, const BlWorld *world)
{
  if (world->actors.placed != NULL)
    sum = add_placed_actors (sum, &world->actors);
  return bl_checksum_add (sum, bl_cells_checksum (&world->cells));
}

BL_COLD uint32_t
bl_checksum_add_state (uint32_t sum, const BlWorld *world)
{
  sum = bl_checksum_add_level (add_play (sum, world), world);
  if (world->level_memory.used != 0)
    sum = bl_checksum_add (sum, world->level_memory.checksum);
  return world->pack->header->collision == 0 ? sum : add_cells (sum, world->pack);
}

static uint32_t
add_shown_actors (uint32_t sum, const BlActorPool *pool)
{
  for (uint16_t i = 0; i < pool->count; i++)
    sum = add_body (add_pair (sum, pool->awake[i]->id, pool->awake[i]->picture), &pool->awake[i]->body);
  return sum;
}

BL_COLD uint32_t
bl_checksum_add_world (uint32_t sum, const BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;

  sum = add_play (sum, world);
  sum = add_pair (sum, world->camera.x.position, world->camera.y.position);
  for (uint16_t i = 0; i < header->playfield_count; i++)
    sum = add_pair (sum, world->scroll[i].x, world->scroll[i].y);
  sum = bl_checksum_add (sum, bl_cells_checksum (&world->cells));
  for (uint16_t i = 0; i < header->clock_count; i++)
    sum = bl_checksum_add (sum, world->tile_animation.step_offsets[i]);
  for (uint16_t i = 0; i < header->cycle_count; i++)
    sum = bl_checksum_add (sum, bl_palette_cycle_shift (&world->cycles, world->pack, i));
  return add_shown_actors (sum, &world->actors);
}
