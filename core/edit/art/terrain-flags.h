/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A terrain gives its flags to every tile that shows it, at any corner or edge. So each cell with such a tile
 * has them, however it was painted, and loses them with the tile. A tile's flags can still be changed
 * afterwards. */
#pragma once

#include "core/edit/art/wang-edits.h"

/* Returns the flags of all the terrains that a tile shows. The tileset may be NULL. */
guint16 bl_tileset_find_terrain_flags (const BlTileset *tileset, guint tile);

/* Tiles gain the flags that their terrains give them now and did not in `before`, and lose those that they no
 * longer give. Without `before`, they gain all. */
void bl_tileset_follow_terrain_flags (BlTileset *tileset, const BlTileset *before);

/* `set` is a number in the project, and `terrain` counts from 1. */
void bl_project_set_terrain_flags (BlProject *project, guint set, guint terrain, guint16 flags);

/* Marks a tile with those terrains, and gives it their flags. */
void bl_project_mark_terrain_tile (BlProject *project, guint set, guint tile, BlWangId id);
