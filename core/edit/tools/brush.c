/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/brush.h"

#include "core/edit/tools/brush-random.h"
#include "core/model/level/tile-placement.h"

#include <math.h>

struct BlBrush
{
  BlBrushSettings settings;
  BlGrid *stamp;   /* for a random brush or an eraser, only its size counts */
  GArray *choices; /* of a random brush */
  gboolean erases;
  guint8 limit[BL_MAX_TILESETS + 1]; /* the largest offset, by BlCell.tileset */
};

int
bl_line_count_steps (BlPoint from, BlPoint to)
{
  return MAX (ABS (to.x - from.x), ABS (to.y - from.y));
}

BlPoint
bl_line_get_cell (BlPoint from, BlPoint to, int step)
{
  double steps = MAX (bl_line_count_steps (from, to), 1);

  return (BlPoint){ from.x + (int) lround ((double) (to.x - from.x) * step / steps),
                    from.y + (int) lround ((double) (to.y - from.y) * step / steps) };
}

static BlBrush *
new_brush (BlGrid *stamp, BlBrushSettings settings)
{
  BlBrush *brush = g_new0 (BlBrush, 1);

  brush->stamp = stamp;
  brush->settings = settings;
  brush->settings.scatter_step = MAX (settings.scatter_step, 1);
  bl_shared_ref (settings.within);
  return brush;
}

BlBrush *
bl_brush_new (const BlProject *project, const BlLevel *level, const BlGrid *stamp, BlBrushSettings settings)
{
  BlBrush *brush = new_brush (settings.is_random ? bl_grid_new (1, 1) : bl_shared_copy (stamp), settings);
  g_autoptr (GArray) choices = bl_weighted_cells_new ();

  for (guint i = 0; i < project->tilesets->len; i++)
    brush->limit[bl_project_get_tileset (project, i)->id] =
        bl_offset_limit (bl_project_get_tileset (project, i), level);
  for (int row = 0; row < stamp->height; row++)
    for (int column = 0; column < stamp->width; column++)
      {
        BlCell cell = bl_grid_get (stamp, column, row);
        const BlTile *tile = bl_project_cell_tile (project, cell);

        if (tile == NULL && cell.tileset != 0)
          bl_grid_set (brush->stamp, column, row, (BlCell){ 0 });
        else if (tile != NULL && settings.is_random)
          bl_weighted_cells_add (choices, cell, tile->probability);
      }
  if (choices->len > 0)
    brush->choices = g_steal_pointer (&choices);
  return brush;
}

BlBrush *
bl_brush_new_eraser (int side, const BlSelection *within)
{
  BlBrush *brush = new_brush (bl_grid_new (side, side), (BlBrushSettings){ .within = within });

  brush->erases = TRUE;
  return brush;
}

void
bl_brush_free (BlBrush *brush)
{
  bl_shared_unref (brush->settings.within);
  bl_shared_unref (brush->stamp);
  g_clear_pointer (&brush->choices, g_array_unref);
  g_free (brush);
}

BlRect
bl_brush_cells_at (const BlBrush *brush, BlPoint cell)
{
  return bl_stamp_cells_at (brush->stamp, cell);
}

/* Chooses only among steps within the limit, because clamping afterwards would leave an offset between steps.
 */
static int
scatter (const BlBrushSettings *settings, int offset, int limit, BlScatterAxes axis, BlPoint at)
{
  offset = CLAMP (offset, -limit, limit);
  if (settings->scatter == 0 || (settings->scatter_axes != BL_SCATTER_BOTH && settings->scatter_axes != axis))
    return offset;

  int back = MIN (settings->scatter, limit + offset) / settings->scatter_step;
  int forward = MIN (settings->scatter, limit - offset) / settings->scatter_step;

  return offset
         + ((int) (bl_brush_random_at (settings->seed + axis, at) * (back + forward + 1)) - back)
               * settings->scatter_step;
}

typedef struct
{
  const BlBrush *brush;
  BlPoint origin; /* of the stamp's pattern: neither right of nor below any cell painted */
} Pattern;

static BlCell
paint_cell (BlCell old, BlPoint at, gconstpointer data)
{
  const Pattern *pattern = data;
  const BlBrush *brush = pattern->brush;
  const BlBrushSettings *settings = &brush->settings;

  if (settings->within != NULL && !bl_selection_contains (settings->within, at.x, at.y))
    return old;
  if (brush->erases)
    return (BlCell){ 0 };

  BlPoint place = { (at.x - pattern->origin.x) % brush->stamp->width,
                    (at.y - pattern->origin.y) % brush->stamp->height };
  BlCell cell = brush->choices != NULL
                    ? bl_weighted_cells_pick (brush->choices, bl_brush_random_at (settings->seed, at))
                    : bl_grid_get (brush->stamp, place.x, place.y);

  if (cell.tileset == 0)
    return bl_cell_is_empty (cell) ? old : cell;

  /* A stamp is scattered in one piece, so that a tree of several tiles stays whole. */
  BlPoint corner = { at.x - place.x, at.y - place.y };
  int limit = brush->limit[cell.tileset];

  cell.offset_x = scatter (settings, cell.offset_x + settings->offset.x, limit, BL_SCATTER_ACROSS, corner);
  cell.offset_y = scatter (settings, cell.offset_y + settings->offset.y, limit, BL_SCATTER_DOWN, corner);
  return cell;
}

/* Whether it paints every cell, and all alike. */
static gboolean
is_uniform (const BlBrush *brush)
{
  return brush->stamp->width == 1 && brush->stamp->height == 1 && brush->choices == NULL
         && brush->settings.scatter == 0 && brush->settings.within == NULL
         && !bl_cell_is_empty (bl_grid_get (brush->stamp, 0, 0));
}

gboolean
bl_brush_fill (const BlBrush *brush, BlGrid *grid, const BlSelection *area)
{
  if (area == NULL)
    return FALSE;

  Pattern pattern = { brush, { area->bounds.x, area->bounds.y } };

  if (is_uniform (brush))
    return bl_area_set (grid, area, paint_cell ((BlCell){ 0 }, pattern.origin, &pattern));
  return bl_area_edit (grid, area, paint_cell, &pattern);
}

static gboolean
dab (const BlBrush *brush, BlGrid *grid, BlPoint middle)
{
  g_autoptr (BlSelection) area = bl_selection_new_rect (bl_brush_cells_at (brush, middle));

  return bl_brush_fill (brush, grid, area);
}

gboolean
bl_brush_drag (const BlBrush *brush, BlGrid *grid, BlPoint from, BlPoint to)
{
  gboolean changed = FALSE;

  for (int step = 0; step <= bl_line_count_steps (from, to); step++)
    changed |= dab (brush, grid, bl_line_get_cell (from, to, step));
  return changed;
}

gboolean
bl_brush_line (const BlBrush *brush, BlGrid *grid, BlPoint from, BlPoint to)
{
  gboolean changed = FALSE;
  BlRect last = { 0 };

  for (int step = 0; step <= bl_line_count_steps (from, to); step++)
    {
      BlPoint cell = bl_line_get_cell (from, to, step);

      if (!bl_rect_is_empty (bl_rect_intersect (last, bl_brush_cells_at (brush, cell))))
        continue;
      last = bl_brush_cells_at (brush, cell);
      changed |= dab (brush, grid, cell);
    }
  return changed;
}
