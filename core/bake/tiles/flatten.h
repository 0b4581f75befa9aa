/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Flattens a playfield's layers, offsets and flips into a map of 16×16 tiles. */
#pragma once

#include "core/bake/tiles/baked-tiles.h"

/* A word that play can put in the map. */
typedef struct
{
  BlPoint block; /* 0, 0 if it is a cover */
  guint16 word;
  gboolean goes_anywhere; /* it can be in other blocks too, which are not listed */
} BlLaterWord;

typedef struct
{
  const BlDisplayPlan *plan;
  const BlPlannedPlayfield *playfield;
  int columns;
  int rows;
  guint16 *map; /* words of `baked`, row by row, without a margin */
  BlBakedTiles baked;
  GArray *pickup_blocks; /* BlPoint */

  /* The bake of the cells fills these two. */
  GArray *later_words; /* BlLaterWord */
  GArray
      *blocks_with_changing_clocks; /* BlPoint: where play can start or end an animation; some may repeat */
} BlFlatPlayfield;

/* The plan, the clocks and the timings must outlive the playfield. */
BlFlatPlayfield *bl_flat_playfield_new (const BlDisplayPlan *plan, int index, BlByteStore *clocks,
                                        BlTileTimings *timings, BlTask *task, GError **error);
void bl_flat_playfield_free (BlFlatPlayfield *flat);

/* Flattens some blocks again, into still tiles, after the level's cells have changed. The store must have
 * space for a new tile for each. */
void bl_flat_playfield_update (BlFlatPlayfield *flat, BlRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlFlatPlayfield, bl_flat_playfield_free)
