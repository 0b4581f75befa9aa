/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fills the tables that say which tile with properties is painted in each cell. */
#pragma once

#include "core/bake/bake.h"
#include "exporters/kit/tables/table-source.h"

/* `tiles` gives the run_tile of each such tile by bl_cell_tile_key(). Adds nothing if the level shows none.
 */
void bl_kit_add_cell_runs (BlKitTables *tables, const BlBake *bake, GHashTable *tiles);
