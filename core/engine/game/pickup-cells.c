/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/pickup-cells.h"

#include "core/engine/base/inlining.h"

static BlFar
find_record (const BlPack *pack, const BlPackCollision *layout, uint16_t number)
{
  return pack->grids + layout->pickups + bl_multiply (number, sizeof (BlPackPickup));
}

/* Sets or clears a pickup's flag, and gives each block under it the tile that follows from that. */
static inline void
set_taken (const BlPack *pack, const BlCollisionMap *map, BlFar pickup, bool is_taken,
           BlChangedBlocks *changes)
{
  BlFar flags = bl_collision_cell (map, BL_FAR_GET (pickup, BlPackPickup, column),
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
bl_pickup_cells_reset (const BlPack *pack, const BlCollisionMap *map)
{
  const BlPackCollision *layout = bl_pack_table (pack, pack->header->collision);

  for (uint16_t i = 0; i < layout->pickup_count; i++)
    set_taken (pack, map, find_record (pack, layout, i), false, NULL);
}

BL_NOINLINE bool
bl_pickup_cells_take (const BlPack *pack, const BlCollisionMap *map, BlPackBlock cell,
                      BlChangedBlocks *changes)
{
  const BlPackCollision *layout = bl_pack_table (pack, pack->header->collision);
  uint16_t low = 0;
  uint16_t high = layout->pickup_count - 1;

  if (layout->pickup_count == 0)
    return false;
  while (low < high)
    {
      uint16_t middle = (low + high) >> 1;
      BlFar pickup = find_record (pack, layout, middle);
      uint16_t row = BL_FAR_GET (pickup, BlPackPickup, row);

      if (row < cell.row || (row == cell.row && BL_FAR_GET (pickup, BlPackPickup, column) < cell.column))
        low = middle + 1;
      else
        high = middle;
    }

  BlFar found = find_record (pack, layout, low);

  if (BL_FAR_GET (found, BlPackPickup, row) != cell.row
      || BL_FAR_GET (found, BlPackPickup, column) != cell.column)
    return false;
  set_taken (pack, map, found, true, changes);
  return true;
}
