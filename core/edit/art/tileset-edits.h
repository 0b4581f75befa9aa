/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of a project's tilesets that reach into its levels and sprites. `index` is the tileset's. */
#pragma once

#include "core/model/project/project.h"

typedef struct
{
  int tile_width;
  int tile_height;
  int margin;
  int spacing;
} BlSheetGrid;

/* The tileset's cells are emptied, its tile objects become plain shapes, and sprites lose the frames on its
 * sheet. */
void bl_project_remove_tileset (BlProject *project, guint index);

/* Whatever outside the tileset names one of its tiles then names the tile `ids` has for that one. */
void bl_project_renumber_tiles (BlProject *project, guint index, const guint16 *ids);

/* Moves it in the list, from an index to an index. Only the numbers in exports change with that. */
void bl_project_move_tileset (BlProject *project, guint from, guint to);

/* Whether all the tiles are boxes of the sheet's grid, as they are unless they came from separate pictures.
 */
gboolean bl_tileset_is_on_grid (const BlTileset *tileset);

/* Cuts a tileset that is on its grid with another grid. Each tile keeps its id, column and row; one that no
 * longer fits on the sheet loses its picture. After a failure the project must be thrown away. */
gboolean bl_project_regrid_tileset (BlProject *project, guint index, BlSheetGrid grid, GError **error);

/* Sets a tile's animation. A `count` of 0 makes it a still tile. */
void bl_tileset_set_frames (BlTileset *tileset, guint id, const BlTileFrame *frames, guint count);

/* Returns the tile that an animation shows so long after its start. There must be at least one frame. */
guint bl_tile_frames_at (const BlTileFrame *frames, guint count, gint64 milliseconds);
