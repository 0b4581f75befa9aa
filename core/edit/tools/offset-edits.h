/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits that move tiles off the grid by a few pixels. Each returns whether it changed any cell. */
#pragma once

#include "core/edit/tools/area-edits.h"

/* Finds the cell whose tile shows at a pixel of the level, or else the cell there if it has a tile. */
gboolean bl_layer_find_tile_at (const BlProject *project, const BlLevel *level, const BlLayer *layer,
                                BlPoint pixel, BlPoint *cell);

/* Moves each tile by so many pixels, as far as it can go, and then to the nearest multiple of `step`. */
gboolean bl_area_nudge (const BlProject *project, const BlLevel *level, BlGrid *grid, const BlSelection *area,
                        BlPoint by, int step);

gboolean bl_area_reset_offsets (BlGrid *grid, const BlSelection *area);

/* Adds to the offset of a whole layer, as far as a project can hold. */
gboolean bl_layer_nudge (BlLayer *layer, BlPoint by);
