/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/cells/switches.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/cells/covers.h"

static inline BlFar
find_value (const BlCells *cells, uint16_t index)
{
  return cells->values + 2 * (size_t) index;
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

/* This is apart so that its loop has the registers to itself. */
static BL_NOINLINE void
copy_words (BlFar target, BlFar values, uint16_t count)
{
  BL_TALLY (LINKED_WORD, count);
  for (BlFar end = values + (uint16_t) (2 * count); values != end; values += 2, target += 2)
    bl_far_write16 (target, bl_far_read16 (values));
}

/* Writes only the bits in which the new values differ from the old, since a kit's game may have set others.
 */
static BL_NOINLINE void
change_bits (BlFar target, BlFar values, BlFar old_values, uint16_t count)
{
  BL_TALLY (LINKED_WORD, 2 * count);
  for (BlFar end = values + (uint16_t) (2 * count); values != end; values += 2, old_values += 2, target += 2)
    {
      uint16_t value = bl_far_read16 (values);
      uint16_t word = bl_far_read16 (target);

      bl_far_write16 (target, word ^ ((word ^ value) & (bl_far_read16 (old_values) ^ value)));
    }
}

static inline void
follow_link (const BlCells *cells, BlFar link, uint16_t from, uint16_t to)
{
  uint16_t head = BL_FAR_GET (link, BlPackLink, kind);
  BlLinkKind kind = head & BL_LINK_KINDS;
  uint16_t count = head & BL_LINK_NUMBER;
  uint16_t row = BL_FAR_GET (link, BlPackLink, row);
  uint16_t column = BL_FAR_GET (link, BlPackLink, column);
  uint16_t table = BL_FAR_GET (link, BlPackLink, table);
  BlFar target;

  BL_TALLY (LINK, 1);
  from = bl_multiply (count, from);
  to = bl_multiply (count, to);
  if (head & BL_LINK_IS_SHARED)
    {
      BlFar index = cells->grids + cells->layout->indices + 2 * (size_t) table;

      table = bl_far_read16 (index) - from;
      bl_far_write16 (index, table + to);
      count = 1;
    }
  if (kind == BL_LINK_RULES)
    target = BL_FAR_MEMBER (cells->grids + cells->layout->rule_cells
                                + bl_multiply (column, sizeof (BlPackRuleCell)),
                            BlPackRuleCell, rules);
  else if (cells->layout->tile_count != 0 && is_covered (cells, kind, column, row))
    return;
  else if (kind == BL_LINK_BLOCK)
    {
      copy_words (bl_cells_find_block (cells, column, row), find_value (cells, table + to), count);
      bl_redraw_queue_add (cells->redraws, column, row, count);
      return;
    }
  else
    target = kind == BL_LINK_FLAGS ? bl_collision_cell (cells->collision, column, row)
                                   : bl_covers_find_word (cells, column, row);
  change_bits (target, find_value (cells, table + to), find_value (cells, table + from), count);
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

  for (uint16_t state = bl_far_read16 (find_value (cells, choices)); state > 0; state--)
    if ((bl_far_read16 (find_value (cells, choices + state)) & ~BL_CHOICE_IS_PICKUP) == tile)
      bl_switch_set (cells, &cells->lists[BL_SWITCHES_OF_TILES], record, state);
}
