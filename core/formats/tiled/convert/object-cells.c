/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns objects into cells: tile objects into tiles, and rectangles into flags. */
#include "core/formats/tiled/convert/convert.h"
#include "core/model/level/tile-placement.h"

/* Returns the object's bottom left corner, measured from the top left of the first cell of `tiles`. */
static BlPoint
find_corner (const BlObject *object, const BlLayer *objects, const BlLayer *tiles)
{
  return (BlPoint){ object->x + objects->offset_x - tiles->offset_x,
                    object->y + object->height + objects->offset_y - tiles->offset_y };
}

/* The offset that the object was exported with says which cell it came from, even if it has been moved by
 * whole cells. */
gboolean
bl_tiled_find_cell (const BlTiledConverter *converter, const BlObject *object, const BlLayer *objects,
                    const BlLayer *tiles, BlCell *cell, BlPoint *place)
{
  BlPoint corner = find_corner (object, objects, tiles);
  const BlLevel *level = converter->level;
  const BlTileset *tileset = bl_project_cell_tileset (converter->project, object->tile);

  if (tileset == NULL || !object->visible)
    return FALSE;

  int x = corner.x - bl_tiled_get_number (object->properties, BL_TILED_OFFSET_X, BL_MAX_CELL_OFFSET);
  int y = corner.y - bl_tiled_get_number (object->properties, BL_TILED_OFFSET_Y, BL_MAX_CELL_OFFSET);
  int column = CLAMP (bl_floor_div (x + level->cell_width / 2, level->cell_width), 0, level->width - 1);
  int row = CLAMP (bl_floor_div (y - (level->cell_height + 1) / 2, level->cell_height), 0, level->height - 1);
  BlPoint offset = { corner.x - column * level->cell_width, corner.y - (row + 1) * level->cell_height };

  if (MAX (ABS (offset.x), ABS (offset.y)) > bl_offset_limit (tileset, level))
    return FALSE;
  *cell = object->tile;
  cell->offset_x = (gint8) offset.x;
  cell->offset_y = (gint8) offset.y;
  *place = (BlPoint){ column, row };
  return TRUE;
}

static gboolean
move_tile_object (const BlTiledConverter *converter, const BlObject *object, const BlLayer *objects,
                  BlLayer *tiles)
{
  BlCell cell;
  BlPoint place;

  if (!bl_tiled_find_cell (converter, object, objects, tiles, &cell, &place)
      || !bl_cell_is_empty (bl_grid_get (tiles->grid, place.x, place.y)))
    return FALSE;
  bl_grid_set (tiles->grid, place.x, place.y, cell);
  return TRUE;
}

static gboolean
move_flag_object (const BlTiledConverter *converter, const BlObject *object, const BlLayer *objects,
                  BlLayer *tiles)
{
  BlPoint corner = find_corner (object, objects, tiles);
  BlGrid *grid = tiles->grid;
  const BlLevel *level = converter->level;
  BlRect pixels = { corner.x, corner.y - object->height, object->width, object->height };
  BlRect cells = bl_rect_intersect (bl_rect_to_cells (pixels, level->cell_width, level->cell_height),
                                    bl_grid_bounds (grid));
  g_autoptr (BlProperties) others = NULL;
  guint16 flags = 0;

  if (object->shape != BL_SHAPE_RECTANGLE || object->tile.tileset != 0)
    return FALSE;
  bl_tiled_take_properties (&(BlTiledPart){ .class = object->type, .properties = object->properties },
                            &others, &flags);

  const BlProperty *ignores_defaults = bl_properties_find (others, BL_TILED_IGNORES_DEFAULTS);

  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      {
        BlCell cell = bl_grid_get (grid, column, row);

        cell.flags |= flags;
        cell.ignores_defaults |= ignores_defaults != NULL && g_str_equal (ignores_defaults->value, "true");
        bl_grid_set (grid, column, row, cell);
      }
  return TRUE;
}

static void
move_objects (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles,
              gboolean (*move_one) (const BlTiledConverter *, const BlObject *, const BlLayer *, BlLayer *))
{
  g_autoptr (GPtrArray) all = objects->objects;

  objects->objects = bl_shared_list_new ();
  for (guint i = 0; i < all->len; i++)
    if (!move_one (converter, all->pdata[i], objects, tiles))
      g_ptr_array_add (objects->objects, bl_shared_ref (all->pdata[i]));
}

void
bl_tiled_objects_to_cells (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles)
{
  move_objects (converter, objects, tiles, move_tile_object);
}

void
bl_tiled_objects_to_flags (const BlTiledConverter *converter, BlLayer *objects, BlLayer *tiles)
{
  move_objects (converter, objects, tiles, move_flag_object);
}
