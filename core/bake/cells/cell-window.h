/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rectangle of a level's cells as the engine meets them, for the editor to ask about without a bake. */
#pragma once

#include "core/engine/game/actors/collision.h"
#include "core/model/project/project.h"

typedef struct
{
  BlRect cells;
  guint16 *flags;
  BlCollisionMap map; /* its pixel 0, 0 is the top left of `cells` */
} BlCellWindow;

/* Returns the shape of the level's cells, without any offsets into a pack. */
BlPackCollision bl_level_collision_layout (const BlLevel *level);

/* Reads those of the cells that are inside the level, seen from the side. The window starts as all zero. */
void bl_cell_window_read (BlCellWindow *window, const BlProject *project, const BlLevel *level,
                          BlMachine machine, BlRect cells);
void bl_cell_window_clear (BlCellWindow *window);

/* Returns a cell's place in its slope. It must be in the level. One that is no slope in play stands alone. */
BlSlopePart bl_level_slope_part (const BlProject *project, const BlLevel *level, BlMachine machine,
                                 BlPoint cell);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlCellWindow, bl_cell_window_clear)
