/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Converts single values: global tile ids, tints and positions. */
#include "core/formats/tiled/convert/convert.h"

#include <math.h>

BlColour
bl_tiled_tint (BlColour a, BlColour b)
{
  BlColour product = 0;

  for (int shift = 0; shift < 24; shift += 8)
    product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + G_MAXUINT8 / 2) / G_MAXUINT8 << shift;
  return product;
}

int
bl_tiled_round (double pixels, guint *losses)
{
  double whole = floor (pixels + 0.5);

  if (whole != pixels)
    *losses |= BL_LOST_FRACTIONS;
  return (int) CLAMP (whole, -BL_MAX_POSITION, BL_MAX_POSITION);
}

BlTiledTilesetEntry *
bl_tiled_find_tileset (const BlTiledConverter *converter, guint32 gid)
{
  for (guint i = converter->set_count; i-- > 0;)
    if (converter->sets[i].tiled->first_gid <= (gid & BL_GID_TILE))
      return &converter->sets[i];
  return NULL;
}

BlCell
bl_tiled_cell (const BlTiledTilesetEntry *set, guint32 gid)
{
  const BlTile *tile = set == NULL || set->tileset == NULL
                           ? NULL
                           : bl_tileset_get_tile (set->tileset, (gid & BL_GID_TILE) - set->tiled->first_gid);

  if (tile == NULL || bl_rect_is_empty (tile->box))
    return (BlCell){ 0 };
  return (BlCell){
    .tileset = set->number,
    .tile = (gid & BL_GID_TILE) - set->tiled->first_gid,
    .flips = (gid & BL_GID_HORIZONTAL ? BL_FLIP_HORIZONTAL : 0)
             | (gid & BL_GID_VERTICAL ? BL_FLIP_VERTICAL : 0)
             | (gid & BL_GID_DIAGONAL ? BL_FLIP_DIAGONAL : 0),
  };
}
