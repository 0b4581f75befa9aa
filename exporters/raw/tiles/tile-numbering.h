/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives baked blocks their places in a list of tiles: those of tilesets of the blocks' size come first, by
 * their ids, and composites follow. */
#pragma once

#include "core/bake/tiles/baked-tiles.h"
#include "exporters/raw/tiles/tile-list.h"

typedef struct
{
  BlRaw *raw;
  BlTileList *list;
  int firsts[BL_MAX_TILESETS]; /* the index of each tileset's tile 0, or -1 if it keeps no ids */
  BlByteStore *clocks;
  BlBakedTiles baked;
  BlByteStore *stills;   /* the pictures of the tiles that do not animate */
  GArray *still_numbers; /* guint: the first tile that has each of those */
  GHashTable *numbers;   /* from a word of `baked` to its tile's index */
} BlTileNumbering;

void bl_tile_numbering_init (BlTileNumbering *numbering, BlRaw *raw, guint palette);
void bl_tile_numbering_clear (BlTileNumbering *numbering);

/* Returns the index of the tile that shows the fragments, or -1 on failure. Pickups whose bits are in
 * `taken` are left out. */
int bl_tile_numbering_find (BlTileNumbering *numbering, const BlDisplayPlan *plan, GArray *fragments,
                            guint taken, GError **error);

/* Makes the bank, once all maps of the palette are baked. The list then has the tiles' numbers. */
void bl_tile_numbering_finish (BlTileNumbering *numbering);
