/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the tiles that must be blended with what lies below them. */
#include "core/formats/tiled/convert/convert.h"

#define FAINTEST_ALPHA 16 /* the least difference from clear or from opaque that shows */

static gboolean
is_mostly_translucent (const BlArt *art, BlRect box)
{
  gint64 lead = 0; /* translucent pixels minus opaque ones */

  for (int y = box.y; y < box.y + box.height; y++)
    for (gsize i = (gsize) y * art->image->width + box.x, end = i + box.width; i < end; i++)
      {
        if (art->alphas[i] >= FAINTEST_ALPHA && art->alphas[i] <= G_MAXUINT8 - FAINTEST_ALPHA)
          lead++;
        else if (!(art->image->pixels[i] & BL_PIXEL_TRANSPARENT))
          lead--;
      }
  return lead > 0;
}

void
bl_tiled_find_translucent_tiles (const BlTiledConverter *converter)
{
  for (guint i = 0; i < converter->art->len; i++)
    {
      const BlArt *art = converter->art->pdata[i];
      const BlTileset *tileset = bl_project_get_tileset (converter->project, i);

      for (guint id = 0; art->alphas != NULL && id < tileset->tiles->len; id++)
        if (is_mostly_translucent (art, bl_tileset_get_tile (tileset, id)->box))
          g_hash_table_add (converter->translucent_tiles, bl_tile_key (i + 1, id));
    }
}

gboolean
bl_tiled_is_translucent (const BlTiledConverter *converter, BlCell cell)
{
  const BlTile *tile = bl_project_cell_tile (converter->project, cell);
  guint id =
      tile == NULL || tile->frames == NULL ? cell.tile : g_array_index (tile->frames, BlTileFrame, 0).tile;

  return g_hash_table_contains (converter->translucent_tiles, bl_tile_key (cell.tileset, id));
}
