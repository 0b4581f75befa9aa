/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/art-slicing.h"

#include "core/base/error.h"
#include "core/edit/capacity.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_COLUMNS 16

typedef struct
{
  int width; /* of a tile */
  int height;
  GPtrArray *tiles;    /* GBytes of BlPixel, by id */
  GHashTable *numbers; /* from a tile's pixels to its id plus one */
} Slicer;

gboolean
bl_image_box_is_clear (const BlImage *image, BlRect box)
{
  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (!(bl_image_row (image, y)[x] & BL_PIXEL_TRANSPARENT))
        return FALSE;
  return TRUE;
}

/* Returns the tile that would show `part` of the picture in a cell with these flips. */
static GBytes *
unflip (const Slicer *slicer, const BlImage *picture, BlRect part, guint flips)
{
  gsize count = (gsize) slicer->width * slicer->height;
  BlPixel *tile = g_new (BlPixel, count);

  bl_pixels_fill (tile, count, BL_PIXEL_TRANSPARENT);
  for (int y = 0; y < part.height; y++)
    {
      const BlPixel *row = bl_image_row (picture, part.y + y) + part.x;
      int v = flips & BL_FLIP_VERTICAL ? slicer->height - 1 - y : y;

      for (int x = 0; x < part.width; x++)
        {
          int u = flips & BL_FLIP_HORIZONTAL ? slicer->width - 1 - x : x;

          if (!(row[x] & BL_PIXEL_TRANSPARENT))
            tile[flips & BL_FLIP_DIAGONAL ? u * slicer->width + v : v * slicer->width + u] = row[x];
        }
    }
  return g_bytes_new_take (tile, count * sizeof (BlPixel));
}

static BlCell
find_or_add_tile (Slicer *slicer, const BlImage *picture, BlRect part)
{
  guint all_flips =
      BL_FLIP_HORIZONTAL | BL_FLIP_VERTICAL | (slicer->width == slicer->height ? BL_FLIP_DIAGONAL : 0);

  for (guint flips = 0; flips <= all_flips; flips++)
    {
      g_autoptr (GBytes) tile = unflip (slicer, picture, part, flips);
      guint number = GPOINTER_TO_UINT (g_hash_table_lookup (slicer->numbers, tile));

      if (number != 0)
        return (BlCell){ .tile = number - 1, .flips = flips };
    }

  GBytes *tile = unflip (slicer, picture, part, 0);

  g_ptr_array_add (slicer->tiles, tile);
  g_hash_table_insert (slicer->numbers, tile, GUINT_TO_POINTER (slicer->tiles->len));
  return (BlCell){ .tile = slicer->tiles->len - 1 };
}

static BlTileset *
make_tileset (const Slicer *slicer, const char *name, GError **error)
{
  int count = MAX ((int) slicer->tiles->len, 1);
  int square = (int) ceil (sqrt ((double) count * slicer->height / slicer->width));
  int columns = MIN (MIN (MAX (square, LEAST_COLUMNS), count), BL_MAX_PICTURE_SIDE / slicer->width);
  int rows = (count + columns - 1) / columns;

  if (rows * slicer->height > BL_MAX_PICTURE_SIDE)
    {
      bl_fail (error, BL_ERROR_LIMIT, _ ("its tiles need a sheet of more than %d pixels a side"),
               BL_MAX_PICTURE_SIDE);
      return NULL;
    }

  g_autoptr (BlImage) sheet = bl_image_new (columns * slicer->width, rows * slicer->height);
  BlTileset *tileset = bl_tileset_new (name, sheet, slicer->width, slicer->height);

  for (int id = 0; id < (int) slicer->tiles->len; id++)
    {
      const BlPixel *tile = g_bytes_get_data (slicer->tiles->pdata[id], NULL);
      BlRect box = { id % columns * slicer->width, id / columns * slicer->height, slicer->width,
                     slicer->height };

      for (int y = 0; y < box.height; y++)
        memcpy (bl_image_row (sheet, box.y + y) + box.x, tile + y * box.width, box.width * sizeof (BlPixel));
      bl_tileset_add_tile (tileset, box);
    }
  return tileset;
}

static gboolean
check_size (const BlProject *project, int columns, int rows, GError **error)
{
  if (MAX (columns, rows) > BL_MAX_LEVEL_SIDE)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("the level would be %d×%d cells, and the limit is %d a side"),
                    columns, rows, BL_MAX_LEVEL_SIDE);
  return bl_project_has_capacity_for_cells (project, (gint64) columns * rows, NULL)
         || bl_fail (error, BL_ERROR_LIMIT, _ ("the project would have more than %d cells"),
                     BL_MAX_PROJECT_CELLS);
}

BlLevel *
bl_art_slice (const BlProject *project, const BlImage *picture, const char *name, const BlArtOptions *options,
              BlTileset **tileset, BlTask *task, GError **error)
{
  g_autoptr (GPtrArray) tiles = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  Slicer slicer = { options->tile_width, options->tile_height, tiles, numbers };
  int step_x = slicer.width + options->spacing;
  int step_y = slicer.height + options->spacing;
  int columns = MAX ((picture->width - 2 * options->margin + step_x - 1) / step_x, 1);
  int rows = MAX ((picture->height - 2 * options->margin + step_y - 1) / step_y, 1);

  if (!check_size (project, columns, rows, error))
    return NULL;

  g_autoptr (BlLevel) level = bl_level_new (name, columns, rows, slicer.width, slicer.height);
  BlGrid *grid = bl_layer_edit_grid (
      bl_level_insert_layer (level, -1, bl_layer_new_tiles (_ ("Ground"), columns, rows)));

  for (int row = 0; row < rows; row++)
    {
      if (!bl_task_advance (task, row, rows, error))
        return NULL;
      for (int column = 0; column < columns; column++)
        {
          BlRect box = { options->margin + column * step_x, options->margin + row * step_y, slicer.width,
                         slicer.height };
          BlRect part = bl_rect_intersect (box, (BlRect){ 0, 0, picture->width, picture->height });

          if (bl_image_box_is_clear (picture, part))
            continue;

          BlCell cell = find_or_add_tile (&slicer, picture, part);

          cell.tileset = bl_project_next_tileset_id (project);
          bl_grid_set (grid, column, row, cell);
        }
      if (tiles->len > BL_MAX_TILES)
        {
          bl_fail (error, BL_ERROR_LIMIT, _ ("the picture has more than %d different tiles"), BL_MAX_TILES);
          return NULL;
        }
    }
  *tileset = make_tileset (&slicer, name, error);
  return *tileset == NULL ? NULL : g_steal_pointer (&level);
}
