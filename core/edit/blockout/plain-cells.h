/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A blockout with auto layers is not drawn. So that no wall or hazard vanishes, the lowest of them shows the
 * plain material wherever none has a tile. */
#pragma once

#include "core/model/blockout/auto-tiler.h"

typedef struct
{
  const BlGrid *blockout;
  guint tileset;                       /* the materials' id */
  gboolean is_shown[BL_MAX_MATERIALS]; /* all FALSE unless the layer is the lowest */
  guint upper_count;
  const BlLayer *upper[BL_MAX_LAYERS]; /* the blockout's other auto layers, if this is the lowest */
} BlPlainCells;

void bl_plain_cells_init (BlPlainCells *plain, const BlProject *project, const BlLevel *level,
                          const BlLayer *auto_layer);

/* Whether the two differ at most in the cells of their layers. */
gboolean bl_plain_cells_are_alike (const BlPlainCells *a, const BlPlainCells *b);

/* Returns what the auto layer shows in a cell for which its rules have nothing. */
BlCell bl_plain_cells_get (const BlPlainCells *plain, int column, int row);
