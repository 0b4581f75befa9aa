/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brings a new version of a tileset's source together with what was painted in the project. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

/* Gives the tileset at `index` the sheet `picture`, which is no smaller than its unpainted one, and lays the
 * painted pixels over it. `old_palette` is the project's from before the picture's colours were added.
 *
 * Added tiles move down if the picture has grown into their rows, and new boxes of the grid become tiles.
 * Where both have changed a pixel, the project's stays, and the picture's version of that tile becomes a new
 * tile. After a failure the project must be thrown away. */
gboolean bl_project_merge_picture (BlProject *project, guint index, const BlImage *picture,
                                   const BlPalette *old_palette, BlTask *task, GError **error);
