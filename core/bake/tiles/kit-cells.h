/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bakes the tiles that a kit's game can put in a level's cells. A map holds flattened layers, so each named
 * tile is baked alone, and also among the other layers of each cell in which any named tile is painted. The
 * map words of one such cell are a variant, as in pack-kit.h. */
#pragma once

#include "core/bake/kit-names.h"
#include "core/bake/tiles/flatten.h"

typedef struct
{
  /* These match BlPackKit's `tile_count`, `cells` and `variants`, but hold the flat playfield's words. */
  guint tile_count;
  guint16 *cells;
  BlByteStore *runs; /* each item is a run of `tile_count` variants */
} BlKitCells;

/* `is_wanted` has an element for each named tile. Leaves `cells` all zero if the level can show none. */
gboolean bl_kit_cells_bake (BlKitCells *cells, BlFlatPlayfield *ground, const BlKitNames *names,
                            const gboolean *is_wanted, BlTask *task, GError **error);
void bl_kit_cells_clear (BlKitCells *cells);
