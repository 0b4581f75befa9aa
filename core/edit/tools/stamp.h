/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A stamp is a grid of cells to paint with. Its empty cells paint nothing. */
#pragma once

#include "core/model/project/project.h"

/* Returns the rectangle that has these two cells in opposite corners. */
static inline BlRect
bl_cells_between (BlPoint a, BlPoint b)
{
  return (BlRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

/* Returns the cells that a stamp covers when its middle is on `cell`. */
static inline BlRect
bl_stamp_cells_at (const BlGrid *stamp, BlPoint cell)
{
  return (BlRect){ cell.x - stamp->width / 2, cell.y - stamp->height / 2, stamp->width, stamp->height };
}

/* Returns a copy of those of `cells` that are inside the grid, or NULL if all of them are empty. */
BlGrid *bl_stamp_pick (const BlGrid *grid, BlRect cells);

/* Returns a tileset's tiles, arranged as on its sheet, or in the order of their ids if they do not lie on a
 * grid. */
BlGrid *bl_stamp_from_tileset (const BlProject *project, guint tileset_index);

/* Returns the first cell that has a tile, or an empty one. The stamp may be NULL. */
BlCell bl_stamp_find_first_tile (const BlGrid *stamp);

/* Whether any cell names a tile that the project does not have. */
gboolean bl_stamp_has_missing_tiles (const BlGrid *stamp, const BlProject *project);

/* Returns a stamp of the tile after the cell's (1) or before it (-1), going round all tilesets. An empty cell
 * gives the first tile. Returns NULL if the project has no tiles. */
BlGrid *bl_stamp_of_next_tile (const BlProject *project, BlCell cell, int direction);

/* Flips a cell, together with its offset and its own slope flag. */
BlCell bl_cell_flip (BlCell cell, BlFlip flip);

/* A tile stands on its cell's bottom left corner, so one of another size also needs an offset to reach out on
 * the other side. This adds that, for the level's cells, if an offset can be so large. */
BlCell bl_cell_flip_about_middle (const BlProject *project, const BlLevel *level, BlCell cell, BlFlip flip);

/* Mirrors or transposes the whole stamp's picture, as it is in that level. */
BlGrid *bl_stamp_flip (const BlProject *project, const BlLevel *level, const BlGrid *stamp, BlFlip flip);
BlGrid *bl_stamp_rotate (const BlProject *project, const BlLevel *level, const BlGrid *stamp,
                         gboolean clockwise);

/* Returns a project with the same art and one level that holds only this grid, moved by `offset` pixels, so
 * that whatever draws levels can draw a stamp. */
BlProject *bl_stamp_to_project (const BlGrid *stamp, const BlProject *art, int cell_width, int cell_height,
                                BlPoint offset);
