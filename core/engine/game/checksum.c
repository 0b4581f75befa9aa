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

static uint32_t
add_actors (uint32_t sum, const BlActorPool *pool)
{
  for (uint16_t i = 0; i < pool->count; i++)
    {
      const BlActor *actor = pool->awake[i];

      sum = add_pair (sum, actor->id, actor->picture);
      sum = add_pair (sum, actor->body.x, actor->body.y);
      sum = add_pair (sum, actor->body.fraction_x, actor->body.fraction_y);
      sum = add_pair (sum, actor->body.speed_x, actor->body.speed_y);
    }
  return sum;
}

BL_COLD uint32_t
bl_checksum_add_world (uint32_t sum, const BlWorld *world)
{
  const BlPackHeader *header = world->pack->header;

  sum = add_pair (sum, world->frame, world->hurt_frames_left);
  sum = add_pair (sum, world->camera.x.position, world->camera.y.position);
  sum = add_pair (sum, world->counters[BL_COUNTER_LIVES], world->counters[BL_COUNTER_PICKUPS]);
  for (uint16_t i = 0; i < header->playfield_count; i++)
    sum = add_pair (sum, world->scroll[i].x, world->scroll[i].y);
  sum = bl_checksum_add (sum, bl_cells_checksum (&world->cells));
  for (uint16_t i = 0; i < header->clock_count; i++)
    sum = bl_checksum_add (sum, world->tile_animation.step_offsets[i]);
  for (uint16_t i = 0; i < header->cycle_count; i++)
    sum = bl_checksum_add (sum, bl_palette_cycle_shift (&world->cycles, world->pack, i));
  if (header->hero != 0)
    sum = add_hero (sum, &world->hero);
  return add_actors (sum, &world->actors);
}
