/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns an image layer into a tileset of cell-sized tiles, and a tile layer that shows them. */
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>
#include <math.h>

/* Returns after how many cells a repeating picture lines up with the grid again, up to `most`. */
static int
find_period (int picture_side, int cell_side, int most)
{
  int cells = 1;

  while (cells < most && cells * cell_side % picture_side != 0)
    cells++;
  return cells;
}

static BlTiledCrop
get_crop (const BlTiledLayer *tiled, const BlArt *art)
{
  return tiled->crop.scale.x > 0
             ? tiled->crop
             : (BlTiledCrop){ { 0, 0 }, { art->image->width, art->image->height }, { 1, 1 } };
}

/* Returns the size that the picture is shown at. */
static BlRect
measure_crop (BlTiledCrop crop)
{
  return (BlRect){ 0, 0, (int) CLAMP (round (crop.size.x * crop.scale.x), 1, BL_MAX_POSITION),
                   (int) CLAMP (round (crop.size.y * crop.scale.y), 1, BL_MAX_POSITION) };
}

/* Returns the picture's column or row that the middle of a shown pixel falls on, or `side` if there is none.
 */
static int
sample (int shown, double start, double scale, int side)
{
  return (int) MIN (start + (shown + 0.5) / scale, side);
}

/* Fills the sheet with the picture, whose top left corner is at `corner` on it. */
static void
draw_image_layer (BlArt *sheet, const BlArt *art, const BlTiledLayer *tiled, BlPoint corner)
{
  BlTiledCrop crop = get_crop (tiled, art);
  BlRect whole = measure_crop (crop);

  for (int y = 0; y < sheet->image->height; y++)
    for (int x = 0; x < sheet->image->width; x++)
      {
        int from_x = tiled->repeats_x ? bl_floor_mod (x - corner.x, whole.width) : x - corner.x;
        int from_y = tiled->repeats_y ? bl_floor_mod (y - corner.y, whole.height) : y - corner.y;

        if (!bl_rect_contains (whole, from_x, from_y))
          continue;
        from_x = sample (from_x, crop.corner.x, crop.scale.x, art->image->width);
        from_y = sample (from_y, crop.corner.y, crop.scale.y, art->image->height);
        if (from_x < art->image->width && from_y < art->image->height)
          bl_tiled_copy_pixel (sheet, x, y, art, from_x, from_y);
      }
}

static gboolean
shows_the_same (const BlTiledLayer *a, const BlTiledLayer *b)
{
  return g_strcmp0 (a->image.source, b->image.source) == 0 && a->offset_x == b->offset_x
         && a->offset_y == b->offset_y && a->repeats_x == b->repeats_x
         && memcmp ((const char *) &a->crop, (const char *) &b->crop, sizeof a->crop) == 0;
}

/* Levels of one size often have the same background. Returns whether an earlier one's tileset serves. */
static gboolean
share_background (BlTiledConverter *converter, BlTiledLayer *tiled)
{
  const BlTiledMap *map = converter->map;

  for (const BlTiledLevelNotes *notes = &g_array_index (converter->all_notes, BlTiledLevelNotes, 0);
       notes < converter->notes; notes++)
    {
      const BlTiledMap *other = notes->map;
      const BlTiledLayer *bottom = other->layers->len == 0 ? NULL : other->layers->pdata[0];
      const BlTiledImageLayer *cut = g_hash_table_lookup (converter->image_layers, bottom);

      if (cut != NULL && other->width == map->width && other->height == map->height
          && other->tile_width == map->tile_width && shows_the_same (bottom, tiled))
        return g_hash_table_insert (converter->image_layers, tiled, g_memdup2 (cut, sizeof *cut));
    }
  return FALSE;
}

gboolean
bl_tiled_cut_image_layer (BlTiledConverter *converter, BlTiledLayer *tiled, BlPoint offset, GError **error)
{
  if (share_background (converter, tiled))
    return TRUE;

  const BlTiledMap *map = converter->map;
  g_autoptr (BlArt) art = bl_tiled_load_art (converter, &tiled->image, map->path, (BlPoint){ 1, 1 }, error);

  if (art == NULL)
    return FALSE;

  BlRect whole = measure_crop (get_crop (tiled, art));
  BlRect pixels = { tiled->repeats_x ? 0 : offset.x, tiled->repeats_y ? 0 : offset.y,
                    tiled->repeats_x ? map->width * map->tile_width : whole.width,
                    tiled->repeats_y ? map->height * map->tile_height : whole.height };
  BlRect reach = bl_rect_to_cells (pixels, map->tile_width, map->tile_height);
  BlRect cells = bl_rect_intersect (reach, (BlRect){ 0, 0, map->width, map->height });
  BlTiledImageLayer image_layer = {
    converter->project->tilesets->len + 1,
    cells,
    tiled->repeats_x ? find_period (whole.width, map->tile_width, cells.width) : cells.width,
    tiled->repeats_y ? find_period (whole.height, map->tile_height, cells.height) : cells.height,
  };
  BlRect box = { 0, 0, image_layer.columns * map->tile_width, image_layer.rows * map->tile_height };

  if (cells.width != reach.width || cells.height != reach.height)
    tiled->part.losses |= BL_LOST_OVERHANG;
  if (bl_rect_is_empty (cells))
    return TRUE;
  if (image_layer.number > BL_MAX_TILESETS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("%s: there are more than %d tilesets and image layers"),
                    map->path, BL_MAX_TILESETS);
  if (MAX (box.width, box.height) > BL_MAX_PICTURE_SIDE
      || image_layer.columns * image_layer.rows > BL_MAX_TILES)
    return bl_fail (error, BL_ERROR_LIMIT,
                    _ ("%s: image layer “%s” needs more than %d tiles, or %d pixels a side"), map->path,
                    tiled->part.name, BL_MAX_TILES, BL_MAX_PICTURE_SIDE);

  BlArt *sheet =
      bl_tiled_new_sheet (art->name, box.width, box.height, art->colours == NULL ? &art->palette : NULL);

  draw_image_layer (sheet, art, tiled,
                    (BlPoint){ offset.x - cells.x * map->tile_width, offset.y - cells.y * map->tile_height });
  g_hash_table_insert (converter->image_layers, tiled, g_memdup2 (&image_layer, sizeof image_layer));
  return bl_tileset_cut (
      bl_tiled_add_sheet (converter, tiled->part.name, sheet, map->tile_width, map->tile_height), error);
}

void
bl_tiled_fill_image_layer (const BlTiledImageLayer *image_layer, BlLayer *layer)
{
  for (int y = 0; y < image_layer->cells.height; y++)
    for (int x = 0; x < image_layer->cells.width; x++)
      bl_grid_set (
          layer->grid, image_layer->cells.x + x, image_layer->cells.y + y,
          (BlCell){ .tileset = image_layer->number,
                    .tile = y % image_layer->rows * image_layer->columns + x % image_layer->columns });
}
