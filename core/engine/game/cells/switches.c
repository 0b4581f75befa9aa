/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/cells/switches.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/cells/covers.h"

static inline uint16_t
read_value (const BlCells *cells, uint16_t index)
{
  return bl_far_read16 (cells->values + 2 * (size_t) index);
}

static BL_COLD bool
is_covered (const BlCells *cells, BlLinkKind kind, uint16_t column, uint16_t row)
{
  if (kind == BL_LINK_BLOCK)
    {
      const BlCollisionMap *map = cells->collision;

      column = bl_divide (column, map->cell_width >> BL_TILE_SHIFT);
      row = bl_divide (row, map->cell_height >> BL_TILE_SHIFT);
    }
  return bl_covers_read (cells, column, row) >= (kind == BL_LINK_FLAGS ? BL_COVER_ALL : BL_COVER_PICTURE);
}

static inline void
follow_link (const BlCells *cells, BlFar link, uint16_t from, uint16_t to)
{
  uint16_t stride = BL_FAR_GET (link, BlPackLink, kind);
  BlLinkKind kind = stride & BL_LINK_KINDS;
  uint16_t row = BL_FAR_GET (link, BlPackLink, row);
  uint16_t column = BL_FAR_GET (link, BlPackLink, column);
  uint16_t table = BL_FAR_GET (link, BlPackLink, table);
  BlFar target;

  stride &= BL_LINK_STRIDE;
  if (stride == 0)
    {
      from += table;
      to += table;
    }
  else
    {
      BlFar index = cells->grids + cells->layout->indices + 2 * (size_t) table;

      to = bl_multiply (to - from, stride);
      from = bl_far_read16 (index);
      to += from;
      bl_far_write16 (index, to);
    }
  to = read_value (cells, to);
  if (kind == BL_LINK_RULES)
    target = BL_FAR_MEMBER (cells->grids + cells->layout->rule_cells
                                + bl_multiply (column, sizeof (BlPackRuleCell)),
                            BlPackRuleCell, rules);
  else if (cells->layout->tile_count != 0 && is_covered (cells, kind, column, row))
    return;
  else if (kind == BL_LINK_BLOCK)
    {
      bl_cells_write_block (cells, column, row, to);
      return;
    }
  else
    target = kind == BL_LINK_FLAGS ? bl_collision_cell (cells->collision, column, row)
                                   : bl_covers_find_word (cells, column, row);

  /* Only the bits that differ are written, since a kit's game may have set the others. */
  uint16_t changed = read_value (cells, from) ^ to;

  bl_far_write16 (target, (bl_far_read16 (target) & ~changed) | (to & changed));
}

BL_COLD void
bl_switch_set (BlCells *cells, const BlPackSwitchList *list, BlFar record, uint16_t state)
{
  uint16_t old = BL_FAR_GET (record, BlPackSwitch, state);

  if (old == state)
    return;
  bl_far_write16 (BL_FAR_MEMBER (record, BlPackSwitch, state), state);
  bl_cells_count_change (cells, bl_far_read32 (record), list->key, old, state);
  for (BlFar link = cells->grids + BL_FAR_GET32 (record, BlPackSwitch, links),
             end = cells->grids + BL_FAR_GET32 (record + sizeof (BlPackSwitch), BlPackSwitch, links);
       link != end; link += sizeof (BlPackLink))
    follow_link (cells, link, old, state);
}

BL_COLD void
bl_switch_choose (BlCells *cells, BlFar record, uint16_t tile)
{
  uint16_t choices = BL_FAR_GET (record, BlPackSwitch, choices);

  for (uint16_t state = read_value (cells, choices); state > 0; state--)
    if ((read_value (cells, choices + state) & ~BL_CHOICE_IS_PICKUP) == tile)
      bl_switch_set (cells, &cells->lists[BL_SWITCHES_OF_TILES], record, state);
}
