/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The flood fill of a terrain. It goes by corners and edges, so it takes a lake with its shore and all its
 * kinds of tile. From a cell that is no part of the brush's set, it takes the joined cells of that tile. */
#pragma once

#include "core/edit/tools/terrain-brush.h"

/* Returns the cells that the flood from a place of a cell reaches, inside `within` unless that is NULL. */
BlSelection *bl_terrain_flood_find (const BlTerrainBrush *brush, const BlGrid *grid, BlPoint cell,
                                    BlWangPlace place, const BlSelection *within);

/* Paints what that flood reaches. Returns whether it changed any cell. */
gboolean bl_terrain_flood_fill (const BlTerrainBrush *brush, BlGrid *grid, BlPoint cell, BlWangPlace place,
                                const BlSelection *within);
