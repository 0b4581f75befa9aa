/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/tile-animation.h"

#include "core/engine/amiga/m68k/assembly.h"
#include "core/engine/base/inlining.h"
#include "core/engine/pack/sectors.h"

/* For the animated blocks of an area that have changed. */
typedef struct
{
  BlPackBlock *changed; /* where the next one is noted */
  BlFar corner;         /* the area's, in the map */
  BlFar sequences;
  const bool *has_ticked;
  uint16_t left;
  uint16_t top;
  uint16_t columns;
  uint16_t rows;
  uint16_t row_words; /* of the map */
} Search;

static BlFar
pickup_record (const BlPack *pack, const BlPackHero *layout, uint16_t number)
{
  return pack->grids + layout->pickups + bl_multiply (number, sizeof (BlPackPickup));
}

/* Sets or clears a pickup's flag, and gives each block under it the look that follows. */
static void
set_taken (const BlPack *pack, const BlCollisionMap *collision, BlFar pickup, bool is_taken,
           BlChanges *changes)
{
  BlFar flags = bl_collision_cell (collision, BL_FAR_GET (pickup, BlPackPickup, column),
                                   BL_FAR_GET (pickup, BlPackPickup, row));
  BlFar link = pack->grids + BL_FAR_GET32 (pickup, BlPackPickup, links);

  bl_far_write16 (flags,
                  (bl_far_read16 (flags) & ~BL_COLLISION_PICKUP) | (is_taken ? 0 : BL_COLLISION_PICKUP));
  for (uint16_t left = BL_FAR_GET (pickup, BlPackPickup, link_count); left > 0;
       left--, link += sizeof (BlPackLink))
    {
      BlFar variants = pack->grids + BL_FAR_GET32 (link, BlPackLink, variants);
      BlPackBlock block = { BL_FAR_GET (variants, BlPackVariants, block.column),
                            BL_FAR_GET (variants, BlPackVariants, block.row) };
      uint16_t state =
          is_taken ? BL_FAR_GET (variants, BlPackVariants, state) | BL_FAR_GET (link, BlPackLink, bit) : 0;

      if (state == BL_FAR_GET (variants, BlPackVariants, state))
        continue;
      bl_far_write16 (BL_FAR_MEMBER (variants, BlPackVariants, state), state);
      bl_far_write16 (
          bl_pack_map_cell (pack, &pack->playfields[pack->header->actor_playfield], block.column, block.row),
          bl_far_read16 (variants + sizeof (BlPackVariants) + 2 * state));
      if (is_taken)
        changes->blocks[changes->count++] = block;
    }
}

void
bl_tile_animation_start (BlTileAnimation *tile_animation, const BlPack *pack)
{
  BlCollisionMap collision;

  tile_animation->pack = pack;
  for (uint16_t i = 0; i < BL_CHANGING_PLAYFIELDS; i++)
    tile_animation->changes[i].count = 0;
  if (pack->header->hero == 0)
    return;
  bl_collision_start (&collision, pack);
  for (uint16_t i = 0; i < collision.layout->pickup_count; i++)
    set_taken (pack, &collision, pickup_record (pack, collision.layout, i), false, NULL);
}

static inline void
note_step (BlTileAnimation *tile_animation, uint16_t number, const BlClock *clock)
{
  tile_animation->step_offsets[number] = 2 + 2 * clock->step->value;
}

void
bl_tile_animation_set_time (BlTileAnimation *tile_animation, uint32_t frame)
{
  const BlPack *pack = tile_animation->pack;
  const uint16_t *steps = bl_pack_table (pack, pack->header->clocks);
  uint16_t soonest = UINT16_MAX;

  for (uint16_t i = 0; i < pack->header->clock_count; i++)
    {
      BlClock *clock = &tile_animation->clocks[i];

      bl_clock_set (clock, pack, steps[i], frame);
      note_step (tile_animation, i, clock);
      if (clock->frames_left < soonest)
        soonest = clock->frames_left;
    }
  tile_animation->steps_to_tick = tile_animation->lapse = soonest;
}

bool
bl_tile_animation_take_pickup (BlTileAnimation *tile_animation, const BlCollisionMap *collision,
                               BlPackBlock cell)
{
  const BlPack *pack = tile_animation->pack;
  uint16_t low = 0;
  uint16_t high = collision->layout->pickup_count - 1;

  if (collision->layout->pickup_count == 0)
    return false;
  while (low < high)
    {
      uint16_t middle = (low + high) >> 1;
      BlFar pickup = pickup_record (pack, collision->layout, middle);
      uint16_t row = BL_FAR_GET (pickup, BlPackPickup, row);

      if (row < cell.row || (row == cell.row && BL_FAR_GET (pickup, BlPackPickup, column) < cell.column))
        low = middle + 1;
      else
        high = middle;
    }

  BlFar found = pickup_record (pack, collision->layout, low);

  if (BL_FAR_GET (found, BlPackPickup, row) != cell.row
      || BL_FAR_GET (found, BlPackPickup, column) != cell.column)
    return false;
  set_taken (pack, collision, found, true, &tile_animation->changes[pack->header->actor_playfield]);
  return true;
}

static inline void
list_changed (Search *search, BlSectorList list)
{
#ifdef __m68k__
  _Static_assert(offsetof (Search, left) == 16 && sizeof (Search) == 26, "as amiga-changes.S has it");
  BL_CALL_ASSEMBLY (bl_amiga_list_changed, search, list.next, list.end);
#else
  for (; list.next != list.end; list.next += sizeof (BlPackBlock))
    {
      BlPackBlock block = { BL_FAR_GET (list.next, BlPackBlock, column),
                            BL_FAR_GET (list.next, BlPackBlock, row) };
      uint16_t column = block.column - search->left;
      uint16_t row = block.row - search->top;

      if (column >= search->columns || row >= search->rows)
        continue;

      uint16_t word = bl_far_read16 (search->corner + (bl_multiply (search->row_words, row) + column) * 2);

      if ((word & BL_MAP_ANIMATED)
          && search->has_ticked[bl_far_read16 (search->sequences + (uint16_t) (word << 1))])
        *search->changed++ = block;
    }
#endif
}

static inline void
list_animated (BlTileAnimation *tile_animation, const BlPackPlayfield *playfield, const BlScroll *scroll,
               BlChanges *changes)
{
  const BlPack *pack = tile_animation->pack;
  int16_t margin = bl_change_margin (pack->header);
  int32_t left = (scroll->x >> BL_TILE_SHIFT) - margin;
  int32_t top = (scroll->y >> BL_TILE_SHIFT) - margin;
  Search search = {
    .changed = changes->blocks,
    .corner = bl_pack_map_cell (pack, playfield, left, top),
    .sequences = pack->grids + playfield->sequences,
    .has_ticked = tile_animation->has_ticked,
    .left = left,
    .top = top,
    .columns = ((pack->header->screen_width + BL_TILE_SIZE - 1) >> BL_TILE_SHIFT) + 1 + 2 * margin,
    .rows = ((pack->header->view_height + BL_TILE_SIZE - 1) >> BL_TILE_SHIFT) + 1 + 2 * margin,
    .row_words = playfield->map_stride >> 1,
  };
  BlSectors near;

  bl_sectors_under (&near, left * BL_TILE_SIZE, top * BL_TILE_SIZE,
                    (left + search.columns - 1) * BL_TILE_SIZE, (top + search.rows - 1) * BL_TILE_SIZE,
                    playfield->sector_columns, playfield->sector_rows);
  for (int16_t row = near.top; row <= near.bottom; row++)
    list_changed (&search, bl_sector_list (pack, playfield->animated, playfield->sector_columns, row,
                                           near.left, near.right));
  changes->count = search.changed - changes->blocks;
}

static BL_NOINLINE void
tick (BlTileAnimation *tile_animation, const BlScroll *scroll)
{
  const BlPack *pack = tile_animation->pack;
  BlClock *clock = tile_animation->clocks;
  bool *has_ticked = tile_animation->has_ticked;
  uint16_t lapse = tile_animation->lapse;
  uint16_t soonest = UINT16_MAX;

  for (uint16_t left = pack->header->clock_count; left > 0; left--, clock++, has_ticked++)
    {
      *has_ticked = bl_clock_run (clock, pack, lapse);
      if (*has_ticked)
        note_step (tile_animation, has_ticked - tile_animation->has_ticked, clock);
      if (clock->frames_left < soonest)
        soonest = clock->frames_left;
    }
  tile_animation->steps_to_tick = tile_animation->lapse = soonest;

  const BlPackPlayfield *playfield = pack->playfields;
  BlChanges *changes = tile_animation->changes;

  for (uint16_t left = pack->header->playfield_count; left > 0; left--, playfield++, changes++, scroll++)
    if (playfield->sector_columns != 0)
      list_animated (tile_animation, playfield, scroll, changes);
}

void
bl_tile_animation_step (BlTileAnimation *tile_animation, const BlScroll *scroll)
{
  for (uint16_t i = 0; i < BL_CHANGING_PLAYFIELDS; i++)
    tile_animation->changes[i].count = 0;
  if (--tile_animation->steps_to_tick == 0)
    tick (tile_animation, scroll);
}
