/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/selection.h"

static void
clear_selection (gpointer part)
{
  g_free (((BlSelection *) part)->marks);
}

static BlSelection *
new_unmarked (BlRect bounds)
{
  static const BlSharedClass class = { sizeof (BlSelection), NULL, clear_selection };
  BlSelection *selection = bl_shared_new (&class);

  selection->bounds = bounds;
  selection->marks = g_malloc0 (MAX ((gsize) bounds.width * bounds.height, 1));
  return selection;
}

static guint8 *
mark_at (const BlSelection *selection, int column, int row)
{
  BlRect bounds = selection->bounds;

  return selection->marks + (gsize) (row - bounds.y) * bounds.width + (column - bounds.x);
}

/* Returns the part inside `limits`, with tight bounds. */
static BlSelection *
crop (const BlSelection *selection, BlRect limits)
{
  BlRect area = bl_rect_intersect (selection->bounds, limits);
  BlRect bounds = { 0 };

  for (int row = area.y; area.width > 0 && row < area.y + area.height; row++)
    {
      const guint8 *marks = mark_at (selection, area.x, row);
      const guint8 *first = memchr (marks, 1, area.width);
      const guint8 *last = marks + area.width - 1;

      if (first == NULL)
        continue;
      while (!*last)
        last--;
      bounds = bl_rect_union (bounds,
                              (BlRect){ area.x + (int) (first - marks), row, (int) (last - first) + 1, 1 });
    }
  if (bl_rect_is_empty (bounds))
    return NULL;

  BlSelection *cropped = new_unmarked (bounds);

  for (int row = bounds.y; row < bounds.y + bounds.height; row++)
    memcpy (mark_at (cropped, bounds.x, row), mark_at (selection, bounds.x, row), bounds.width);
  return cropped;
}

BlSelection *
bl_selection_new_rect (BlRect cells)
{
  if (bl_rect_is_empty (cells))
    return NULL;

  BlSelection *selection = new_unmarked (cells);

  memset (selection->marks, 1, (gsize) cells.width * cells.height);
  return selection;
}

/* Marks the cells whose bits under `mask` are those of `wanted`, or with `is_equal` FALSE the others. */
static BlSelection *
mark_matches (const BlGrid *grid, guint64 mask, BlCell wanted, gboolean is_equal)
{
  BlSelection *selection = new_unmarked (bl_grid_bounds (grid));
  guint64 bits = bl_cell_bits (wanted) & mask;

  for (int row = 0; row < grid->height; row++)
    for (int column = 0, length; column < grid->width; column += length)
      {
        BlSpan span = bl_grid_span (grid, column, row, &length);
        guint8 *marks = mark_at (selection, column, row);

        if (span.cells == NULL)
          memset (marks, (bits == 0) == is_equal, length);
        else
          for (int i = 0; i < length; i++)
            marks[i] = ((bl_cell_bits (bl_span_get (span, i)) & mask) == bits) == is_equal;
      }
  return selection;
}

static BlSelection *
mark_same_tile (const BlGrid *grid, BlPoint start)
{
  guint64 mask = bl_cell_bits ((BlCell){ .tile = G_MAXUINT16, .tileset = G_MAXUINT8 });

  return mark_matches (grid, mask, bl_grid_get (grid, start.x, start.y), TRUE);
}

BlSelection *
bl_selection_new_same_tile (const BlGrid *grid, BlPoint start)
{
  if (!bl_rect_contains (bl_grid_bounds (grid), start.x, start.y))
    return NULL;

  g_autoptr (BlSelection) same = mark_same_tile (grid, start);

  return crop (same, same->bounds);
}

BlSelection *
bl_selection_new_painted (const BlGrid *grid)
{
  g_autoptr (BlSelection) painted = mark_matches (grid, G_MAXUINT64, (BlCell){ 0 }, FALSE);

  return crop (painted, painted->bounds);
}

/* Returns the first column from `start` on whose byte is `wanted`, or else `end`. */
static int
find_mark (const guint8 *marks, int start, int end, guint8 wanted)
{
  const guint8 *found = memchr (marks + start, wanted, end - start);

  return found == NULL ? end : (int) (found - marks);
}

/* Adds one seed for each run of open cells in that part of a row. */
static void
add_seeds (GArray *seeds, const BlSelection *open, int left, int right, int row)
{
  if (row < 0 || row >= open->bounds.height)
    return;

  const guint8 *marks = mark_at (open, 0, row);

  for (int column = left; (column = find_mark (marks, column, right + 1, 1)) <= right;
       column = find_mark (marks, column, right + 1, 0))
    g_array_append_vals (seeds, &(BlPoint){ column, row }, 1);
}

BlSelection *
bl_selection_new_flood (const BlGrid *grid, BlPoint start, const BlSelection *within)
{
  if (!bl_rect_contains (bl_grid_bounds (grid), start.x, start.y))
    return NULL;

  g_autoptr (BlSelection) open = mark_same_tile (grid, start);
  g_autoptr (BlSelection) flooded = new_unmarked (open->bounds);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (BlPoint));

  for (int row = 0; within != NULL && row < grid->height; row++)
    for (int column = 0; column < grid->width; column++)
      *mark_at (open, column, row) &= bl_selection_contains (within, column, row);
  g_array_append_val (seeds, start);
  while (seeds->len > 0)
    {
      BlPoint seed = g_array_index (seeds, BlPoint, seeds->len - 1);
      guint8 *marks = mark_at (open, 0, seed.y);
      int left = seed.x;
      int right = find_mark (marks, seed.x, grid->width, 0) - 1;

      g_array_set_size (seeds, seeds->len - 1);
      if (!marks[seed.x])
        continue;
      while (left > 0 && marks[left - 1])
        left--;
      memset (marks + left, 0, right - left + 1);
      memset (mark_at (flooded, left, seed.y), 1, right - left + 1);
      add_seeds (seeds, open, left, right, seed.y - 1);
      add_seeds (seeds, open, left, right, seed.y + 1);
    }
  return crop (flooded, flooded->bounds);
}

BlSelection *
bl_selection_combine (const BlSelection *old, const BlSelection *new, BlSelectMode mode)
{
  if (mode == BL_SELECT_REPLACE || (old == NULL && mode == BL_SELECT_ADD))
    return bl_shared_ref (new);
  if (old == NULL || new == NULL)
    return mode == BL_SELECT_INTERSECT ? NULL : bl_shared_ref (old);

  BlRect area = bl_rect_union (old->bounds, new->bounds);
  g_autoptr (BlSelection) both = new_unmarked (area);

  for (int row = area.y; row < area.y + area.height; row++)
    for (int column = area.x; column < area.x + area.width; column++)
      {
        gboolean was = bl_selection_contains (old, column, row);
        gboolean is = bl_selection_contains (new, column, row);

        *mark_at (both, column, row) =
            mode == BL_SELECT_ADD ? was || is : was && is == (mode == BL_SELECT_INTERSECT);
      }
  return crop (both, area);
}

BlSelection *
bl_selection_move (const BlSelection *selection, BlPoint by, BlRect limits)
{
  if (selection == NULL)
    return NULL;

  BlSelection moved = { .bounds = selection->bounds, .marks = selection->marks };

  moved.bounds.x += by.x;
  moved.bounds.y += by.y;
  return crop (&moved, limits);
}
