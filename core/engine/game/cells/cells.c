/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/cells/cells.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/cells/covers.h"
#include "core/engine/game/cells/switches.h"

BL_COLD void
bl_cells_start (BlCells *cells, const BlPack *pack, const BlCollisionMap *collision, BlRedrawQueue *redraws)
{
  const BlPackCells *layout = bl_pack_table (pack, pack->header->cells);
  const BlPackPlayfield *playfield = &pack->playfields[pack->header->actor_playfield];

  cells->layout = NULL;
  cells->collision = collision;
  cells->checksum = 0;
  if (pack->header->cells == 0)
    return;
  cells->layout = layout;
  cells->lists = bl_pack_table (pack, layout->lists);
  cells->redraws = redraws;
  cells->grids = pack->grids;
  cells->values = pack->grids + layout->values;
  cells->map = pack->grids + playfield->map;
  cells->map_columns = playfield->map_stride >> 1;
  bl_cells_reset (cells);
}

/* Gives each switch of a list that lies in the area a state or, if it is a tile's, a tile. */
static BL_COLD void
set_switches (BlCells *cells, uint16_t number, const BlCellRange *area, uint16_t value)
{
  const BlPackSwitchList *list = &cells->lists[number];
  BlFar record = bl_switches_search (cells, list, bl_cell_place (area->left, area->top));

  for (BlCellPlace place; (place = bl_far_read32 (record)) <= bl_cell_place (area->right, area->bottom);)
    {
      uint16_t column = place;

      BL_TALLY (CELL_SEARCH, 1);
      if (column < area->left || column > area->right)
        {
          record = bl_switches_search (cells, list,
                                       bl_cell_place (area->left, (place >> 16) + (column > area->right)));
          continue;
        }
      if (number == BL_SWITCHES_OF_TILES)
        bl_switch_choose (cells, record, value);
      else
        bl_switch_set (cells, list, record, value);
      record += sizeof (BlPackSwitch);
    }
}

BL_COLD void
bl_cells_set_tile (BlCells *cells, const BlBox *box, uint16_t tile)
{
  BlCellRange area;

  if (cells->layout == NULL || !bl_collision_find_cells (cells->collision, box, &area))
    return;
  set_switches (cells, BL_SWITCHES_OF_TILES, &area, tile);
  for (uint16_t row = area.top; cells->layout->tile_count != 0 && row <= area.bottom; row++)
    for (uint16_t column = area.left; column <= area.right; column++)
      if ((bl_covers_read (cells, column, row) & ~BL_COVER_NUMBER) != BL_COVER_HAS_SWITCH)
        bl_covers_set (cells, column, row, tile, BL_COVER_ALL);
}

BL_COLD void
bl_cells_switch_layer (BlCells *cells, const BlBox *box, uint16_t layer, bool is_shown)
{
  BlCellRange area = { 0, 0, UINT16_MAX, UINT16_MAX - 1 };

  if (cells->layout != NULL && (box == NULL || bl_collision_find_cells (cells->collision, box, &area)))
    set_switches (cells, layer, &area, is_shown == cells->lists[layer].starts_hidden);
}

static inline void
take_pickup (BlCells *cells, uint16_t column, uint16_t row)
{
  BlCellPlace place = bl_cell_place (column, row);
  uint16_t cover = bl_covers_read (cells, column, row);
  BlFar painted = bl_switches_search (cells, &cells->lists[BL_SWITCHES_OF_PICKUPS], place);
  BlFar set = bl_switches_search (cells, &cells->lists[BL_SWITCHES_OF_TILES], place);
  bool is_painted = bl_far_read32 (painted) == place;

  if (is_painted)
    bl_switch_set (cells, &cells->lists[BL_SWITCHES_OF_PICKUPS], painted, 1);
  if (cover < BL_COVER_PICTURE && bl_far_read32 (set) == place && bl_switch_has_pickup (cells, set))
    bl_switch_choose (cells, set, 0);
  /* A kit's game can also give the flag to a named tile that is no pickup. */
  else if (cover >= BL_COVER_PICTURE || (!is_painted && (cover & BL_COVER_NUMBER) != 0))
    bl_covers_set (cells, column, row, 0, cover >= BL_COVER_ALL ? BL_COVER_ALL : BL_COVER_PICTURE);
}

BL_COLD uint16_t
bl_cells_take_pickups (BlCells *cells, const BlBox *box)
{
  uint16_t count = 0;
  BlCellRange area;

  if (!bl_collision_find_cells (cells->collision, box, &area))
    return 0;
  for (uint16_t row = area.top; row <= area.bottom; row++)
    for (uint16_t column = area.left; column <= area.right; column++)
      {
        BlFar flags = bl_collision_cell (cells->collision, column, row);

        if (!(bl_far_read16 (flags) & BL_COLLISION_PICKUP))
          continue;
        count++;
        if (cells->layout != NULL)
          take_pickup (cells, column, row);
        bl_far_write16 (flags, bl_far_read16 (flags) & ~BL_COLLISION_PICKUP);
      }
  return count;
}

BL_COLD uint16_t
bl_cells_rules_at (const BlCells *cells, uint16_t column, uint16_t row)
{
  if (cells->layout == NULL)
    return 0;

  uint16_t cover = bl_covers_read (cells, column, row);

  if (cover >= BL_COVER_ALL)
    return BL_FAR_GET (bl_covers_find_record (cells, cover), BlPackCover, rules);

  BlCellPlace place = bl_cell_place (column, row);
  BlFar record = bl_cells_search (cells->grids + cells->layout->rule_cells, cells->layout->rule_cell_count,
                                  sizeof (BlPackRuleCell), place);

  return bl_far_read32 (record) == place ? BL_FAR_GET (record, BlPackRuleCell, rules) : 0;
}
