/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pencil, the line and the fill of pixels. Each returns whether it changed the project. If a tileset has
 * no room for a new tile, it stops there and sets the error, and what it has painted stays. */
#pragma once

#include "core/edit/pixels/pixel-surface.h"
#include "core/edit/pixels/tile-sharing.h"
#include "core/edit/tools/selection.h"
#include "core/model/art/sheet-pages.h"

/* A fill reaches no further from where it starts. */
#define BL_MAX_FILL_REACH 512

typedef struct
{
  BlPixelSurface surface;
  BlPixel ink; /* a palette entry, or BL_PIXEL_TRANSPARENT to erase */
  int size;    /* the side of the pencil's square; 0 counts as 1 */
  /* With NULL, a tile changes everywhere, and empty cells take no paint. Otherwise a cell whose tile is
   * shared first gets a copy of it, and an empty cell a blank tile. */
  BlTileSharing *new_tiles;
  guint blank_tileset;        /* the id of the tileset that blank tiles go to, if its grid fits */
  const BlSelection *within;  /* only the tiles of these cells take paint, unless it is NULL */
  BlSheetPages **spare_pages; /* see bl_pixel_brush_prepare(); may be NULL */
} BlPixelBrush;

/* Does the slow part of a first dab at the point beforehand. It leaves a reference in `spare_pages`. */
void bl_pixel_brush_prepare (const BlPixelBrush *brush, const BlProject *project, BlPoint point);

/* Returns the pixels that a dab at the point covers. */
BlRect bl_pixel_brush_dab_at (const BlPixelBrush *brush, BlPoint point);

gboolean bl_pixel_brush_line (const BlPixelBrush *brush, BlProject *project, BlPoint from, BlPoint to,
                              GError **error);

/* Fills the pixels of one colour that are joined to `start` by their edges, inside `area`. */
gboolean bl_pixel_brush_fill (const BlPixelBrush *brush, BlProject *project, BlPoint start, BlRect area,
                              GError **error);

/* Paints on the tileset each pixel in which `after` differs from `before`, which are of one size. */
void bl_tileset_paint_difference (BlTileset *tileset, const BlImage *before, const BlImage *after);
