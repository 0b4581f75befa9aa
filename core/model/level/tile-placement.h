/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where a cell's tile lands in the level, and its pixels there. The canvas and the bake both draw through
 * this. */
#pragma once

#include "core/model/project/project.h"

typedef struct
{
  const BlTileset *tileset;
  const BlTile *tile;
  BlCell cell;
  int column;
  int row;
  BlRect bounds;             /* in level pixels */
  const BlRect *clip;        /* all that it may cover, in a playfield that repeats; otherwise NULL */
  const BlTile *first_frame; /* what is drawn for a tile that is animated; otherwise NULL */
} BlPlacement;

/* As in Tiled, a tile of another size than the grid stands on its cell's bottom left corner.
 * Returns FALSE if the cell shows nothing. */
gboolean bl_placement_init (BlPlacement *placement, const BlProject *project, const BlLevel *level,
                            const BlLayer *layer, BlCell cell, int column, int row);

/* Returns the part of the tile's bounds that is not clipped away. */
static inline BlRect
bl_placement_get_shown (const BlPlacement *placement)
{
  return placement->clip == NULL ? placement->bounds
                                 : bl_rect_intersect (placement->bounds, *placement->clip);
}

/* Draws the tile's opaque pixels that lie in `area`. `pixels` is the area's top left corner, and `stride`
 * counts pixels. Each pixel drawn gets `extra_bits` ORed in, and keeps those of its old bits that are in
 * `kept_bits`.
 */
void bl_placement_draw (const BlPlacement *placement, BlRect area, BlPixel *pixels, gsize stride,
                        BlPixel extra_bits, BlPixel kept_bits);

/* Like bl_placement_draw(), for a zoomed-out picture, which holds only every `step`th pixel: see
 * bl_rect_to_samples(). */
void bl_placement_draw_samples (const BlPlacement *placement, BlRect samples, int step, BlPixel *pixels,
                                gsize stride, BlPixel extra_bits);

/* This is the quick way when `step` is a cell or more. Each sample that is still transparent gets the pixel
 * of its own cell's tile, and tiles that overhang from other cells are ignored. */
void bl_layer_draw_samples_under (const BlProject *project, const BlLevel *level, const BlLayer *layer,
                                  BlRect samples, int step, BlPixel *pixels, gsize stride,
                                  BlPixel extra_bits);

/* Returns how far a cell of that level may offset a tile of the tileset, either way. */
static inline int
bl_offset_limit (const BlTileset *tileset, const BlLevel *level)
{
  int side =
      MAX (MAX (tileset->tile_width, tileset->tile_height), MAX (level->cell_width, level->cell_height));

  return MIN (side - 1, BL_MAX_CELL_OFFSET);
}

/* Returns the area that any tile of the layer could cover, relative to its cell's top left corner. */
BlRect bl_layer_find_reach (const BlProject *project, const BlLevel *level, const BlLayer *layer);

typedef void (*BlPlacementFunc) (const BlPlacement *placement, gpointer data);

/* Visits the tiles of a tile layer that reach into `area`, in drawing order: row by row, left to right.
 * A repeating playfield's period shows only its own cells, and they wrap round it, so a cell can come more
 * than once. */
void bl_layer_foreach_placement (const BlProject *project, const BlLevel *level, const BlLayer *layer,
                                 BlRect area, BlPlacementFunc visit, gpointer data);

/* Draws all tile layers but the markers. The image is transparent where nothing is painted. */
BlImage *bl_level_draw (const BlProject *project, const BlLevel *level, BlRect area);
