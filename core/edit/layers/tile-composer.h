/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws tiles that overlap into new tiles of a cell's size, for a tileset that the project does not have yet.
 */
#pragma once

#include "core/model/project/project.h"

/* A part is a tile as it lies on the cell that is being composed. */
typedef struct
{
  BlCell cell;     /* its tile, its flips, and its close and pickup flags */
  BlRect bounds;   /* from the cell's top left corner */
  BlRect shown;    /* `bounds`, clipped to the cell and to the end of a repeat */
  gboolean is_own; /* it belongs to this cell, and does not only reach into it */
} BlTilePart;

typedef struct BlTileComposer BlTileComposer;

/* The project must not change while the composer lives. */
BlTileComposer *bl_tile_composer_new (const BlProject *project, int cell_width, int cell_height);
void bl_tile_composer_free (BlTileComposer *composer);

/* Gives the one cell that looks and plays as `parts` (BlTilePart, bottom to top) do: an empty one, one of the
 * parts, or a new tile. Its flags say whether it is close terrain and a pickup. Fails if there is no such
 * cell. */
gboolean bl_tile_composer_find (BlTileComposer *composer, const GArray *parts, BlCell *cell, GError **error);

/* Returns the new tiles, which must become the project's next tileset, or NULL if there are none. */
BlTileset *bl_tile_composer_make_tileset (const BlTileComposer *composer, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTileComposer, bl_tile_composer_free)
