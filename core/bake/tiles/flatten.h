/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A playfield's layers, offsets and flips, flattened into a map of 16×16 tiles. */
#pragma once

#include "core/bake/tiles/baked-tiles.h"

/* A block that pickups cover. */
typedef struct
{
  BlPoint block;
  int pickup_count;
  BlPoint pickups[BL_MAX_BLOCK_PICKUPS];
  guint16 words[1 << BL_MAX_BLOCK_PICKUPS]; /* for each state: a bit for each pickup that has been taken */
} BlVariants;

typedef struct
{
  const BlDisplayPlan *plan;
  const BlPlannedPlayfield *playfield;
  int columns;
  int rows;
  guint16 *map; /* words of `baked`, row by row, without a margin */
  BlBakedTiles baked;
  GArray *variants;    /* BlVariants */
  GArray *spare_words; /* guint16: what a game's own code can put in the map */
  GArray *waking;      /* BlPoint: the blocks where that can be animated, perhaps more than once */
} BlFlatPlayfield;

/* The stage, the clocks and the timings must outlive it. */
BlFlatPlayfield *bl_flat_playfield_new (const BlDisplayPlan *plan, int index, BlByteStore *clocks,
                                        BlTileTimings *timings, BlTask *task, GError **error);
void bl_flat_playfield_free (BlFlatPlayfield *flat);

/* Flattens some blocks again, after the stage's cells have changed, into still tiles. There must be room for
 * a new tile for each. */
void bl_flat_playfield_update (BlFlatPlayfield *flat, BlRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlFlatPlayfield, bl_flat_playfield_free)
