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
  GHashTable *numbers;   /* of the looks' words */
} BlNumbering;

void bl_numbering_init (BlNumbering *numbering, BlRaw *raw);
void bl_numbering_clear (BlNumbering *numbering);

/* The tile that shows the pieces, less those with a bit of `taken`; or -1. */
int bl_numbering_find (BlNumbering *numbering, const BlDisplayPlan *plan, GArray *fragments, guint taken,
                       GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlNumbering, bl_numbering_clear)
