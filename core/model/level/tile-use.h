/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where tiles are used. A `tileset` is an index in the project. */
#pragma once

#include "core/model/project/project.h"

typedef struct
{
  guint level; /* its index */
  guint layer; /* its id */
  BlRect pixels;
} BlTileUse;

/* Returns, for each tile, how many cells and tile objects of all levels and prefabs show it. Free the array
 * with g_free(). The second leaves out the prefabs, which are no part of the game. */
guint *bl_tileset_count_uses (const BlProject *project, guint tileset);
guint *bl_tileset_count_uses_in_levels (const BlProject *project, guint tileset);

/* Whether any cell or tile object of a level shows one of the tileset's tiles. */
gboolean bl_tileset_is_used (const BlProject *project, guint tileset);

/* Updates `counts` from `before` to `after`, which must have the tileset. Tiles that are new must have a
 * count of 0. It reads only the chunks that the two do not share. */
void bl_tileset_recount_uses (const BlProject *before, const BlProject *after, guint tileset, guint *counts);

/* Finds the use of a tile that comes after `skipped` others, by level, layer, row and column. */
gboolean bl_tile_find_use (const BlProject *project, guint tileset, guint id, guint skipped, BlTileUse *use);

/* Returns how many frames of sprites lie on the tileset's sheet. */
guint bl_tileset_count_sprite_frames (const BlProject *project, guint tileset);
