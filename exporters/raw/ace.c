/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ACE's tile buffer copies whole words from one strip of square tiles, unflipped. Any baked map suits it, but
 * not every map as authored. */
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

/* It takes the side as a shift, and keeps it in a byte. */
#define LEAST_SIDE 16
#define MOST_SIDE 128

gboolean
bl_ace_check_level (const BlRaw *raw, const BlLevel *level, GError **error)
{
  int side = level->cell_width;

  if (side != level->cell_height || side < LEAST_SIDE || side > MOST_SIDE || (side & (side - 1)) != 0)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("ACE cannot draw tiles of %d×%d. With --mode baked they become tiles of 16×16"), side,
                    level->cell_height);
  return side == bl_raw_level (raw, 1)->cell_width
         || bl_fail (
             error, BL_ERROR_SETTING,
             _ ("ACE has one size of tile, and the first level has another. Use --mode baked, or export "
                "each with --level"));
}

gboolean
bl_ace_check_cell (const BlRaw *raw, const BlLevel *level, BlCell cell, GError **error)
{
  const BlTileset *tileset = bl_project_cell_tileset (raw->project, cell);

  if (tileset->tile_width != level->cell_width || tileset->tile_height != level->cell_height)
    return bl_fail (error, BL_ERROR_SETTING,
                    _ ("ACE cannot draw a tile of %d×%d in a cell of %d×%d. With --mode baked it can"),
                    tileset->tile_width, tileset->tile_height, level->cell_width, level->cell_height);
  return (cell.flips == 0 && cell.offset_x == 0 && cell.offset_y == 0)
         || bl_fail (error, BL_ERROR_SETTING,
                     _ ("ACE cannot flip or offset a tile. With --mode baked it gets a tile of its own"));
}
