/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of the selected cells of a grid. Those that return a boolean say whether they changed any. */
#pragma once

#include "core/edit/tools/selection.h"

/* Returns what the cell becomes. */
typedef BlCell (*BlCellEditFunc) (BlCell cell, BlPoint at, gconstpointer data);

/* The area may be NULL, and may reach outside the grid. */
gboolean bl_area_edit (BlGrid *grid, const BlSelection *area, BlCellEditFunc edit, gconstpointer data);

gboolean bl_area_set (BlGrid *grid, const BlSelection *area, BlCell cell);
gboolean bl_area_erase (BlGrid *grid, const BlSelection *area);

/* Returns a stamp as large as the area's bounds, or NULL if all its cells are empty. */
BlGrid *bl_area_copy (const BlGrid *grid, const BlSelection *area);

/* Paints the stamp with its first cell at `corner`. Its empty cells cover nothing. */
gboolean bl_grid_paste (BlGrid *grid, const BlGrid *stamp, BlPoint corner);

/* Moves the area's cells. Empty ones cover nothing, and those that leave the grid are lost. */
void bl_area_move (BlGrid *grid, const BlSelection *area, BlPoint by);
