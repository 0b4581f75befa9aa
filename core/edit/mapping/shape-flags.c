/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Flags the cells that an object covers. */
#include "core/edit/mapping/mapper.h"

#include <glib/gi18n.h>

/* These two take a point relative to the object. */

static gboolean
polygon_contains (const GArray *points, double x, double y)
{
  gboolean is_inside = FALSE;

  for (guint i = 0; i < points->len; i++)
    {
      BlPoint a = g_array_index (points, BlPoint, i);
      BlPoint b = g_array_index (points, BlPoint, (i + 1) % points->len);

      if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))
        is_inside = !is_inside;
    }
  return is_inside;
}

static gboolean
shape_contains (const BlObject *object, double x, double y)
{
  if (object->shape == BL_SHAPE_POLYGON)
    return polygon_contains (object->points, x, y);
  if (object->shape != BL_SHAPE_ELLIPSE || object->width == 0 || object->height == 0)
    return TRUE;
  x = 2 * x / object->width - 1;
  y = 2 * y / object->height - 1;
  return x * x + y * y <= 1;
}

/* Finds the cells whose centres lie in a span of pixels, or else the one cell that holds the span's centre.
 */
static void
find_span (int start, int length, int cell_side, int *first, int *count)
{
  *first = bl_floor_div (start + (cell_side - 1) / 2, cell_side);
  *count = bl_floor_div (start + length + (cell_side - 1) / 2, cell_side) - *first;
  if (*count > 0)
    return;
  *first = bl_floor_div (start + length / 2, cell_side);
  *count = 1;
}

static void
add_flags (BlLayer *layer, int column, int row, guint flags)
{
  BlCell cell = bl_grid_get (layer->grid, column, row);

  cell.flags |= flags;
  bl_grid_set (bl_layer_edit_grid (layer), column, row, cell);
}

/* Close terrain is a matter of the pixels, so it goes to the tile that is seen there. */
static void
bring_close (BlLevel *level, guint playfield, int column, int row)
{
  for (guint i = level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES && !layer->is_marker && layer->playfield == playfield
          && bl_grid_get (layer->grid, column, row).tileset != 0)
        {
          add_flags (bl_level_edit_layer (level, i), column, row, BL_FLAG_CLOSE);
          return;
        }
    }
}

/* `bounds` are relative to the object. */
static void
flag_cells (const BlMapper *mapper, const BlLayer *layer, const BlObject *object, BlRect bounds, guint flags)
{
  BlLevel *level = mapper->level;
  BlLayer *target = flags == BL_FLAG_CLOSE
                        ? NULL
                        : bl_mapper_provide_layer (mapper, _ ("Collisions"), BL_LAYER_TILES, layer);
  BlPoint origin = { object->x + layer->offset_x, object->y + layer->offset_y };
  BlRect cells;

  find_span (origin.x + bounds.x, bounds.width, level->cell_width, &cells.x, &cells.width);
  find_span (origin.y + bounds.y, bounds.height, level->cell_height, &cells.y, &cells.height);
  cells = bl_rect_intersect (cells, (BlRect){ 0, 0, level->width, level->height });
  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      {
        if (!shape_contains (object, (column + 0.5) * level->cell_width - origin.x,
                             (row + 0.5) * level->cell_height - origin.y))
          continue;
        if (target != NULL)
          add_flags (target, column, row, flags & ~BL_FLAG_CLOSE);
        if (flags & BL_FLAG_CLOSE)
          bring_close (level, layer->playfield, column, row);
      }
}

void
bl_mapper_flag_shape (const BlMapper *mapper, const BlLayer *layer, const BlObject *object, guint flags)
{
  BlRect bounds = { 0, 0, object->width, object->height };

  if (object->shape == BL_SHAPE_POLYLINE)
    {
      bl_task_warn (mapper->task,
                    _ ("level “%s”, layer “%s”: polylines cover no cells, so they give no flags"),
                    mapper->level->name, layer->name);
      return;
    }
  for (guint i = 0; i < object->points->len; i++)
    {
      BlPoint point = g_array_index (object->points, BlPoint, i);

      bounds = bl_rect_union (bounds, (BlRect){ point.x, point.y, 1, 1 });
    }
  flag_cells (mapper, layer, object, bounds, flags);
}

void
bl_level_flag_shapes (BlProject *project, BlLevel *level, const BlLayer *layer, guint16 flags, BlTask *task)
{
  const BlMapper mapper = { project, task, .level = level };

  for (guint i = 0; i < layer->objects->len; i++)
    if (bl_project_type_index (project, bl_layer_get_object (layer, i)->type) < 0)
      bl_mapper_flag_shape (&mapper, layer, bl_layer_get_object (layer, i), flags);
}
