/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds tiles to a tileset, in rows below its sheet. Each function returns the new tile's id, or -1 if the
 * tileset is full. */
#pragma once

#include "core/model/project/project.h"

/* The tile has the size of the tileset's grid. */
int bl_tileset_add_blank_tile (BlTileset *tileset, GError **error);

/* The tile shows that box of the picture, which must not be the tileset's own sheet. */
int bl_tileset_add_picture_tile (BlTileset *tileset, const BlImage *picture, BlRect box, GError **error);

/* The new tile stands in for tile `id` in one cell. It has the picture of `drawn`, which is `id` or the first
 * frame of its animation, and takes that frame's place. It has the tile's flags, properties and terrains, but
 * not its name, and the terrain brush never chooses it. */
int bl_tileset_add_tile_copy (BlTileset *tileset, guint id, guint drawn, GError **error);

/* Returns a cell with a blank tile that covers a cell of the level exactly, or an empty one on failure. The
 * tile goes to the tileset with the id `preferred` if its grid fits, or else to another, or to a new one. */
BlCell bl_project_add_tile_for_cell (BlProject *project, const BlLevel *level, guint preferred,
                                     GError **error);
