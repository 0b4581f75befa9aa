/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/area-edits.h"

static void
read_row (const BlGrid *grid, int row, BlCell *cells, int count)
{
  for (int column = 0, length; column < count; column += length)
    {
      BlSpan span = bl_grid_span (grid, column, row, &length);

      for (int i = 0; i < MIN (length, count - column); i++)
        cells[column + i] = bl_span_get (span, i);
    }
}

static gboolean
are_chunks_equal (BlSpan a, BlSpan b)
{
  for (int i = 0; i < BL_CHUNK_CELLS; i++)
    if (!bl_cell_equal (bl_span_get (a, i), bl_span_get (b, i)))
      return FALSE;
  return TRUE;
}

/* A fill repeats itself, so equal neighbours share one chunk, which keeps the undo history small. */
static void
share_equal_chunks (BlGrid *grid, BlRect cells)
{
  BlRect chunks = bl_rect_to_cells (cells, BL_CHUNK_SIDE, BL_CHUNK_SIDE);

  for (int row = chunks.y; row < chunks.y + chunks.height; row++)
    for (int column = chunks.x + 1; column < chunks.x + chunks.width; column++)
      {
        int index = row * grid->chunk_columns + column;

        if (grid->chunks[index] != grid->chunks[index - 1]
            && are_chunks_equal (bl_grid_chunk_span (grid, index - 1), bl_grid_chunk_span (grid, index)))
          bl_shared_set (&grid->chunks[index], grid->chunks[index - 1]);
      }
}

gboolean
bl_area_edit (BlGrid *grid, const BlSelection *area, BlCellEditFunc edit, gconstpointer data)
{
  if (area == NULL)
    return FALSE;

  BlRect bounds = bl_rect_intersect (area->bounds, bl_grid_bounds (grid));
  int right = bounds.x + bounds.width;
  g_autofree BlCell *cells = g_new (BlCell, grid->width);
  gboolean changed = FALSE;

  for (int row = bounds.y; bounds.width > 0 && row < bounds.y + bounds.height; row++)
    {
      read_row (grid, row, cells, right);
      for (int column = bounds.x; column < right; column++)
        if (bl_selection_contains (area, column, row))
          {
            BlCell cell = edit (cells[column], (BlPoint){ column, row }, data);

            changed |= !bl_cell_equal (cell, cells[column]);
            cells[column] = cell;
          }
      bl_grid_set_row (grid, row, cells, right);
    }
  if (changed)
    share_equal_chunks (grid, bounds);
  return changed;
}

static BlCell
become (BlCell cell, BlPoint at, gconstpointer wanted)
{
  return *(const BlCell *) wanted;
}

/* Its callees are inlined, so that a million cells do not take a million calls. */
__attribute__ ((flatten)) gboolean
bl_area_set (BlGrid *grid, const BlSelection *area, BlCell cell)
{
  return bl_area_edit (grid, area, become, &cell);
}

gboolean
bl_area_erase (BlGrid *grid, const BlSelection *area)
{
  return bl_area_set (grid, area, (BlCell){ 0 });
}

typedef struct
{
  const BlGrid *from;
  BlPoint by;
} Move;

static BlCell
arrive (BlCell cell, BlPoint at, gconstpointer data)
{
  const Move *move = data;
  BlCell moved = bl_grid_get (move->from, at.x - move->by.x, at.y - move->by.y);

  return bl_cell_is_empty (moved) ? cell : moved;
}

static gboolean
copy_cells (BlGrid *to, const BlGrid *from, const BlSelection *area, BlPoint by)
{
  g_autoptr (BlSelection) there = bl_selection_move (area, by, bl_grid_bounds (to));

  return bl_area_edit (to, there, arrive, &(Move){ from, by });
}

BlGrid *
bl_area_copy (const BlGrid *grid, const BlSelection *area)
{
  if (area == NULL)
    return NULL;

  g_autoptr (BlGrid) stamp = bl_grid_new (area->bounds.width, area->bounds.height);

  if (!copy_cells (stamp, grid, area, (BlPoint){ -area->bounds.x, -area->bounds.y }))
    return NULL;
  return g_steal_pointer (&stamp);
}

gboolean
bl_grid_paste (BlGrid *grid, const BlGrid *stamp, BlPoint corner)
{
  g_autoptr (BlSelection) all = bl_selection_new_rect (bl_grid_bounds (stamp));

  return copy_cells (grid, stamp, all, corner);
}

void
bl_area_move (BlGrid *grid, const BlSelection *area, BlPoint by)
{
  g_autoptr (BlGrid) before = bl_shared_copy (grid);

  bl_area_erase (grid, area);
  copy_cells (grid, before, area, by);
}
