/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/missing-colours.h"

#include "core/bake/colours/colour-plan.h"

BlBakedTileCounts
bl_bake_count_tiles (const BlBake *bake)
{
  BlBakedTileCounts tiles = { 0 };

  for (int i = 0; i < bl_bake_get_display_plan (bake)->playfield_count; i++)
    tiles.counts[i] = bl_byte_store_count (bl_bake_get_flat (bake, i)->baked.tiles);
  return tiles;
}

static gboolean
misses_colour_of (const BlColourBank *bank, const BlPixel *tile)
{
  for (int i = 0; i < BL_TILE_PIXELS; i++)
    {
      int entry = tile[i] & BL_PIXEL_INDEX;

      if (!(tile[i] & BL_PIXEL_TRANSPARENT) && bank->use.pixels[entry] == 0
          && bank->map.colours[bank->map.registers[entry]] != bank->use.colours[entry])
        return TRUE;
    }
  return FALSE;
}

gboolean
bl_bake_misses_colours (const BlBake *bake, BlBakedTileCounts since)
{
  const BlColourPlan *colours = bl_bake_get_colour_plan (bake);
  BlBakedTileCounts now = bl_bake_count_tiles (bake);

  for (int i = 0; i < BL_MAX_PLAYFIELDS; i++)
    for (guint tile = since.counts[i]; tile < now.counts[i]; tile++)
      if (misses_colour_of (&colours->banks[i % colours->bank_count],
                            bl_baked_tiles_get_pixels (&bl_bake_get_flat (bake, i)->baked, tile)))
        return TRUE;
  return bl_bake_outgrew_reloads (bake);
}
