/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which tiles a merge of two layers keeps, and which it flattens. A tile is kept as it is where it can be.
 * Otherwise each cell that it covers is composed anew, and that flattens the other tiles of those cells too.
 */
#pragma once

#include "core/model/level/tile-placement.h"

enum
{
  BL_MERGE_LOWER,
  BL_MERGE_UPPER,
  BL_MERGE_SOURCES,
};

/* These bits make up a cell's state. */
#define BL_MERGE_FLATTENED(source) (1 << (source)) /* that layer's tile here has been flattened */
#define BL_MERGE_COMPOSED (1 << BL_MERGE_SOURCES)  /* the merged cell gets a composed tile */

typedef struct
{
  const BlLayer *layer;
  gboolean gives_tiles;
  BlPoint cells; /* how far it is offset from the merged layer: whole cells, and the pixels left over */
  BlPoint pixels;
} BlLayerMergeSource;

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  const BlPlayfield *playfield;
  BlLayer *merged;
  BlRect area; /* the pixels of the merged layer's cells */
  BlLayerMergeSource sources[BL_MERGE_SOURCES];
  guint8 *states;
  GArray *waiting;      /* BlPoint: composed cells whose tiles have not been flattened yet */
  gboolean leaves_gaps; /* a flattened tile shows where the merged layer has no cell */
  gboolean loses_tiles; /* a flattened tile lies wholly outside the merged layer */
} BlLayerMerge;

static inline guint8 *
bl_layer_merge_state (const BlLayerMerge *merge, BlPoint cell)
{
  return &merge->states[(gsize) cell.y * merge->level->width + cell.x];
}

static inline BlRect
bl_layer_merge_square (const BlLayerMerge *merge, BlPoint cell)
{
  return (BlRect){ merge->area.x + cell.x * merge->level->cell_width,
                   merge->area.y + cell.y * merge->level->cell_height, merge->level->cell_width,
                   merge->level->cell_height };
}

/* Returns the merged layer's cell that would hold the tile. */
static inline BlPoint
bl_layer_merge_home (const BlLayerMerge *merge, int source, const BlPlacement *tile)
{
  return (BlPoint){ tile->column + merge->sources[source].cells.x,
                    tile->row + merge->sources[source].cells.y };
}

/* Returns the cell of a source layer that lands on `home` in the merged layer. */
static inline BlCell
bl_layer_merge_get_cell (const BlLayerMerge *merge, int source, BlPoint home)
{
  const BlLayerMergeSource *from = &merge->sources[source];

  return bl_grid_get (from->layer->grid, home.x - from->cells.x, home.y - from->cells.y);
}

static inline gboolean
bl_layer_merge_find_tile (const BlLayerMerge *merge, int source, BlPoint home, BlPlacement *tile)
{
  const BlLayerMergeSource *from = &merge->sources[source];

  return from->gives_tiles
         && bl_placement_init (tile, merge->project, merge->level, from->layer,
                               bl_layer_merge_get_cell (merge, source, home), home.x - from->cells.x,
                               home.y - from->cells.y);
}

/* Gives the merged layer that offset, and finds which tiles must then be flattened. */
void bl_layer_merge_plan (BlLayerMerge *merge, BlPoint offset);
