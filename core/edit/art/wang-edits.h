/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The places of Wang tiles, and edits of the sets that define terrains. */
#pragma once

#include "core/model/project/project.h"

/* A spot is a corner, the middle of an edge or the middle of a cell. Spots count in half cells, so that cells
 * that meet there have it in common. */
BlPoint bl_wang_spot (BlPoint cell, BlWangPlace place);

/* Returns the one, two or four cells that meet at a spot, and the place that the spot is of one of them. */
BlRect bl_wang_cells_around (BlPoint spot);
BlWangPlace bl_wang_place_at (BlPoint cell, BlPoint spot);

static inline gboolean
bl_wang_kind_has (BlWangKind kind, BlWangPlace place)
{
  return kind == BL_WANG_MIXED || (kind == BL_WANG_CORNERS) == (place % 2 == 1);
}

/* Returns the corner or edge, among those that the kind has, that is nearest to a pixel of a box. */
BlWangPlace bl_wang_find_place (BlWangKind kind, BlRect box, BlPoint pixel);

/* Returns the terrains that a tile shows with those flips (BlFlip). */
BlWangId bl_wang_id_flip (BlWangId id, guint flips);

/* Finds a set by its number among those of all tilesets. Returns NULL if there are not so many. */
const BlWangSet *bl_project_find_wang_set (const BlProject *project, guint number, guint *tileset,
                                           guint *index);
BlWangSet *bl_project_edit_wang_set (BlProject *project, guint number);

/* Takes the set, and returns its number. */
guint bl_project_add_wang_set (BlProject *project, guint tileset, BlWangSet *set);
void bl_project_remove_wang_set (BlProject *project, guint number);

/* Gives one place of a tile a terrain, or all that the set has for BL_WANG_PLACES. Returns whether that
 * changed anything. */
gboolean bl_wang_set_mark (BlWangSet *set, guint tile, BlWangPlace place, guint terrain);

/* Tiles lose the terrain, and the terrains after it are numbered one lower. */
void bl_wang_set_remove_terrain (BlWangSet *set, guint terrain);

/* Returns how many tiles show that terrain, which counts from 1. */
guint bl_wang_set_count_tiles (const BlWangSet *set, guint terrain);
