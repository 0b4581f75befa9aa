/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Replaces one tile by another throughout a layer, a level or the project. */
#pragma once

#include "core/model/project/project.h"

/* Shows the tile of `new` wherever a cell shows that of `old`: in the layer of that id, or for 0 in all of
 * the level; for a `level_index` of -1, in all levels and auto-tile rules. Each cell keeps its offset, its
 * flags and its flips, which come after those of `new`. Locked layers are left alone. Returns how many cells
 * changed. */
guint bl_project_replace_tile (BlProject *project, int level_index, guint layer_id, BlCell old, BlCell new);
