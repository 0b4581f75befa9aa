/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the pixel tools paint on: a tile layer of a level, or one box of a sheet that repeats for ever. */
#pragma once

#include "core/model/project/project.h"

typedef struct
{
  guint level;   /* its index */
  guint layer;   /* its id, or 0 for a box */
  guint tileset; /* the id of the one that the box is on */
  BlRect box;    /* one copy has its corner at 0, 0 */
} BlPixelSurface;

typedef enum
{
  BL_SPOT_NONE,       /* outside the level, or on a material of a blockout */
  BL_SPOT_EMPTY_CELL, /* no tile reaches there, and the cell has none */
  BL_SPOT_ART,
} BlSpotKind;

/* Where a pixel of a surface comes from. */
typedef struct
{
  BlSpotKind kind;
  BlPixel pixel; /* a transparent one has no index */
  BlPoint cell;  /* of the layer */
  guint tileset; /* its id */
  guint drawn;   /* the cell's tile, or the first frame of that */
  BlPoint at;    /* in the tile's box, the empty cell or the surface's box */
  BlRect bounds; /* of that box or cell, on the surface */
} BlPixelSpot;

/* Where tiles overlap, it finds the one that shows at the point, or the topmost if all are transparent. */
BlPixelSpot bl_pixel_surface_locate (const BlProject *project, const BlPixelSurface *surface, BlPoint point);

/* Returns the colour that the canvas shows at a place, in any tile layer. The playfields lie as they do for
 * that camera (see parallax.h), or flat if it is NULL. */
BlPixel bl_pixel_surface_pick (const BlProject *project, const BlPixelSurface *surface, BlPoint place,
                               const BlPoint *camera);
