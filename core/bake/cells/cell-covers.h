/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bakes the covers of core/engine/pack/pack-cells.h: the tiles that a kit's game, or the rules of an actor
 * that moves, can put in any cell. A map holds flattened layers, so each such tile is baked alone, and also
 * among the other layers of each cell in which a tile with a name or with rules is painted. */
#pragma once

#include "core/bake/cells/cell-switches.h"
#include "core/bake/tiles/flatten.h"

typedef struct
{
  const BlCellSwitches *switches;
  guint tile_count;      /* 0 if the level has no covers */
  guint cover_words;     /* the length of a BlPackCover with its blocks */
  gboolean *is_possible; /* for each tile's number */
  guint16 *cells;        /* the cover words */
  BlByteStore *runs;     /* each item is `tile_count` covers, which hold the flat playfield's words */
} BlCellCovers;

/* `kit_tiles` has a flag for each tile's number, which says whether a kit's game wants it; or it is NULL. */
gboolean bl_cell_covers_bake (BlCellCovers *covers, const BlCellSwitches *switches, BlFlatPlayfield *ground,
                              const gboolean *kit_tiles, BlTask *task, GError **error);

/* It may be all zero. */
void bl_cell_covers_clear (BlCellCovers *covers);

/* Returns the cover word of a cell that is not covered, in the present state of the switches. */
guint16 bl_cell_covers_find_word (const BlCellCovers *covers, BlPoint place);
