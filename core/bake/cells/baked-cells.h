/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bakes every word that a level's cells can take on in play, and links each switch to the words that depend
 * on it: see core/engine/pack/pack-cells.h. */
#pragma once

#include "core/bake/cells/cell-covers.h"

/* The most combinations of switches that one block, or one cell's flags, can have. */
#define BL_MAX_CELL_COMBINATIONS 1024

typedef struct
{
  BlCellSwitches switches;
  BlCellCovers covers;
  BlByteStore *tables; /* guint16: a BlLinkKind, then the values. Those of blocks are the flat playfield's */
  GArray *indices;     /* guint16: the table of each word that has several switches */
  guint value_count;   /* of all tables */
  guint most_pickup_blocks; /* that one pickup covers */
} BlBakedCells;

/* Call this before the colours are chosen. For `kit_tiles`, see bl_cell_covers_bake(). */
gboolean bl_baked_cells_init (BlBakedCells *cells, const BlCellChanges *changes, BlFlatPlayfield *ground,
                              const gboolean *kit_tiles, BlTask *task, GError **error);

/* It may be all zero. */
void bl_baked_cells_clear (BlBakedCells *cells);

/* Fails if the engine cannot number so many values. */
gboolean bl_baked_cells_check_values (guint count, GError **error);

/* Returns whether the pack needs a BlPackCells. */
gboolean bl_baked_cells_are_needed (const BlBakedCells *cells);
