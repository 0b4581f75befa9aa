/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a block's fragments into what a map's word stands for: a tile, or a sequence of tiles. Each is kept
 * once, still in the project's palette. */
#pragma once

#include "core/bake/byte-store.h"
#include "core/bake/tiles/tile-fragments.h"
#include "core/bake/tiles/tile-timings.h"

#define BL_MAX_BAKED_TILES (BL_MAP_ANIMATED - 1)

typedef struct
{
  BlByteStore *tiles;     /* the pixels of one block each */
  BlByteStore *sequences; /* words: a clock's number, then a tile's number for each of its steps */
  BlByteStore *clocks; /* words: the frames of each step. Not owned, since a level's playfields share them */
  BlTileTimings *timings; /* not owned */
  GHashTable *known;      /* a cache, from a list of fragments to its word */
} BlBakedTiles;

void bl_baked_tiles_init (BlBakedTiles *baked, BlByteStore *clocks, BlTileTimings *timings);
void bl_baked_tiles_clear (BlBakedTiles *baked);

/* Returns a tile's number, or BL_MAP_ANIMATED with a sequence's number, or -1 on failure. Pickups whose bits
 * are in `taken` are left out. Animations whose timings have yet to be adjusted give a still tile. */
int bl_baked_tiles_find (BlBakedTiles *baked, const BlDisplayPlan *plan, GArray *fragments, guint taken,
                         GError **error);

/* Returns the number of the tile that the fragments make at the start of their animations. */
guint bl_baked_tiles_find_still (BlBakedTiles *baked, const BlDisplayPlan *plan, const GArray *fragments);

/* Returns the numbers of the tiles that a map's word can show. */
const guint16 *bl_baked_tiles_get_tiles (const BlBakedTiles *baked, const guint16 *word, guint *count);

static inline const BlPixel *
bl_baked_tiles_get_pixels (const BlBakedTiles *baked, guint tile)
{
  return bl_byte_store_get (baked->tiles, tile, NULL);
}
