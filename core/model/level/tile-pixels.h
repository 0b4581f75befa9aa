/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which pixel of which tile a placement shows at a pixel of the level. */
#pragma once

#include "core/model/level/tile-placement.h"

/* Returns the tile whose picture is drawn, which for an animated tile is its first frame. */
static inline const BlTile *
bl_placement_get_drawn_tile (const BlPlacement *placement)
{
  return placement->first_frame != NULL ? placement->first_frame : placement->tile;
}

static inline guint
bl_placement_get_drawn_id (const BlPlacement *placement)
{
  return bl_placement_get_drawn_tile (placement) - bl_tileset_get_tile (placement->tileset, 0);
}

/* Returns the pixel's place in that tile's box. It must be inside the placement's bounds. */
static inline BlPoint
bl_placement_to_tile (const BlPlacement *placement, int x, int y)
{
  BlRect bounds = placement->bounds;
  guint flips = placement->cell.flips;
  int across = flips & BL_FLIP_HORIZONTAL ? bounds.x + bounds.width - 1 - x : x - bounds.x;
  int down = flips & BL_FLIP_VERTICAL ? bounds.y + bounds.height - 1 - y : y - bounds.y;

  return flips & BL_FLIP_DIAGONAL ? (BlPoint){ down, across } : (BlPoint){ across, down };
}

/* Returns a transparent pixel outside the placement's bounds. */
static inline BlPixel
bl_placement_get_pixel (const BlPlacement *placement, int x, int y)
{
  BlRect box = bl_placement_get_drawn_tile (placement)->box;
  BlPoint at = bl_placement_to_tile (placement, x, y);

  if (!bl_rect_contains (placement->bounds, x, y))
    return BL_PIXEL_TRANSPARENT;
  return bl_image_row (placement->tileset->sheet, box.y + at.y)[box.x + at.x];
}
