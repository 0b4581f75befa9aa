/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives baked blocks their tile numbers: a 16×16 tileset's tile keeps its id, and composites follow. */
#pragma once

#include "core/bake/tiles/baked-tiles.h"
#include "exporters/raw/raw.h"

typedef struct
{
  BlRaw *raw;
  BlTileBank *bank;
  int firsts[BL_MAX_TILESETS]; /* the number of each tileset's tile 0, or -1 if it keeps no ids */
  BlByteStore *clocks;
  BlBakedTiles baked;
  BlByteStore *stills;   /* the pictures of the tiles that do not animate */
  GArray *still_numbers; /* guint: the first tile that has each of those */
  GHashTable *numbers;   /* from a word of `baked` to its tile's number */
} BlTileNumbering;

void bl_tile_numbering_init (BlTileNumbering *numbering, BlRaw *raw);
void bl_tile_numbering_clear (BlTileNumbering *numbering);

/* Returns the number of the tile that shows the fragments, or -1 on failure. Pickups whose bits are in
 * `taken` are left out. */
int bl_tile_numbering_find (BlTileNumbering *numbering, const BlDisplayPlan *plan, GArray *fragments,
                            guint taken, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlTileNumbering, bl_tile_numbering_clear)
