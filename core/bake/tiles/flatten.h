/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Flattens a playfield's layers, offsets and flips into a map of 16×16 tiles. */
#pragma once

#include "core/bake/tiles/baked-tiles.h"

/* The words that a block with pickups on it can show. */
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
  GArray *variants;            /* BlVariants */
  GArray *kit_words;           /* guint16: the words that a kit's game can put in the map */
  GArray *kit_animated_blocks; /* BlPoint: the blocks where such a word can be animated; some may repeat */
} BlFlatPlayfield;

/* The plan, the clocks and the timings must outlive the playfield. */
BlFlatPlayfield *bl_flat_playfield_new (const BlDisplayPlan *plan, int index, BlByteStore *clocks,
                                        BlTileTimings *timings, BlTask *task, GError **error);
void bl_flat_playfield_free (BlFlatPlayfield *flat);

/* Flattens some blocks again, into still tiles, after the level's cells have changed. The store must have
 * space for a new tile for each. */
void bl_flat_playfield_update (BlFlatPlayfield *flat, BlRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlFlatPlayfield, bl_flat_playfield_free)
