/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Packs the pictures of a collection of images on one sheet. */
#include "core/formats/tiled/convert/convert.h"

#include <glib/gi18n.h>

#define MAX_PIXELS ((gint64) BL_MAX_PICTURE_SIDE * BL_MAX_PICTURE_SIDE)

typedef struct
{
  BlTiledTile *tile;
  const BlArt *art;
  BlRect box; /* in the art */
} TilePicture;

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return ((const TilePicture *) b)->box.height - ((const TilePicture *) a)->box.height;
}

static gboolean
refuse_collection (const BlTiledTileset *tiled, GError **error)
{
  return bl_fail (error, BL_ERROR_LIMIT,
                  _ ("%s: the pictures of tileset “%s” do not fit on a sheet of %d pixels a side"),
                  tiled->path, tiled->part.name, BL_MAX_PICTURE_SIDE);
}

/* `files` owns the art, which many tiles may be parts of. */
static gboolean
load_tiles (const BlTiledConverter *converter, const BlTiledTileset *tiled, GArray *tiles, GHashTable *files,
            GError **error)
{
  gint64 pixels = 0;

  for (guint i = 0; i < tiled->tiles->len; i++)
    {
      BlTiledTile *tile = tiled->tiles->pdata[i];

      if (!bl_tiled_has_image (&tile->image))
        continue;
      if (tile->id >= BL_MAX_TILES)
        return bl_fail (error, BL_ERROR_LIMIT, _ ("%s: tileset “%s” has more than %d tiles"), tiled->path,
                        tiled->part.name, BL_MAX_TILES);

      g_autofree char *key = tile->image.source == NULL
                                 ? g_strdup_printf ("%u", i)
                                 : g_strdup_printf ("%d %s", tile->image.transparent, tile->image.source);
      BlArt *art = g_hash_table_lookup (files, key);

      if (art == NULL)
        {
          art =
              bl_tiled_load_art (converter, &tile->image, tiled->path,
                                 (BlPoint){ converter->map->tile_width, converter->map->tile_height }, error);
          if (art == NULL)
            return FALSE;
          g_hash_table_insert (files, g_steal_pointer (&key), art);
          pixels += (gint64) art->image->width * art->image->height;
        }
      if (pixels > MAX_PIXELS)
        return refuse_collection (tiled, error);

      BlRect whole = { 0, 0, art->image->width, art->image->height };
      TilePicture picture = { tile, art,
                              bl_rect_is_empty (tile->box) ? whole : bl_rect_intersect (tile->box, whole) };

      g_array_append_val (tiles, picture);
    }
  return TRUE;
}

/* Places the tallest tiles first. Returns the sheet's bounds. */
static BlRect
place_tiles (GArray *tiles)
{
  g_autofree BlRect **boxes = g_new (BlRect *, tiles->len);

  g_array_sort (tiles, compare_heights);
  for (guint i = 0; i < tiles->len; i++)
    {
      boxes[i] = &g_array_index (tiles, TilePicture, i).tile->box;
      *boxes[i] = g_array_index (tiles, TilePicture, i).box;
    }
  return bl_tiled_place_boxes (boxes, tiles->len);
}

/* Returns the longest of the tiles' palettes if they all agree, so that the sheet can keep their indices; or
 * else NULL. */
static const BlPalette *
find_common_palette (const GArray *tiles)
{
  const BlPalette *longest = NULL;

  for (guint i = 0; i < tiles->len; i++)
    {
      const BlArt *art = g_array_index (tiles, TilePicture, i).art;

      if (art->colours != NULL
          || (longest != NULL
              && memcmp (longest->colours, art->palette.colours,
                         MIN (longest->count, art->palette.count) * sizeof (BlColour))
                     != 0))
        return NULL;
      if (longest == NULL || art->palette.count > longest->count)
        longest = &art->palette;
    }
  return longest;
}

BlArt *
bl_tiled_pack_collection (const BlTiledConverter *converter, BlTiledTileset *tiled, GError **error)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) bl_art_free);
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (TilePicture));

  if (!load_tiles (converter, tiled, tiles, files, error))
    return NULL;

  BlRect bounds = place_tiles (tiles);

  if (bounds.height > BL_MAX_PICTURE_SIDE)
    {
      refuse_collection (tiled, error);
      return NULL;
    }

  BlArt *sheet = bl_tiled_new_sheet (tiled->path, bounds.width, bounds.height, find_common_palette (tiles));

  for (guint i = 0; i < tiles->len; i++)
    {
      TilePicture picture = g_array_index (tiles, TilePicture, i);

      for (int y = 0; y < picture.box.height; y++)
        for (int x = 0; x < picture.box.width; x++)
          bl_tiled_copy_pixel (sheet, picture.tile->box.x + x, picture.tile->box.y + y, picture.art,
                               picture.box.x + x, picture.box.y + y);
    }
  return sheet;
}
