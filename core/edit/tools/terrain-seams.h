/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives transitions to terrain that was moved, pasted or deleted as plain cells. */
#pragma once

#include "core/model/project/project.h"

/* `before` is the grid as it was before that edit. The cells that arrived keep their terrains, and those
 * around them take the tiles that lead there. A hole gets edges if its set has tiles that fade out. Tiles
 * that are of no terrain stay. */
void bl_terrain_mend_seams (const BlProject *project, BlGrid *grid, const BlGrid *before, gboolean may_flip);

/* Does so for each layer that has changed, but for those that rules dress. */
void bl_level_mend_terrain_seams (const BlProject *project, BlLevel *level, const BlLevel *before,
                                  gboolean may_flip);
