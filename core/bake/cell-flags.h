/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Joins the flags of a level's layers into one word for each cell, for packs and for raw export. */
#pragma once

#include "core/bake/display/display-plan.h"

/* Only tile layers that scroll with the camera count, because only they stay where the hero can meet them. */
gboolean bl_layer_gives_flags (const BlLevel *level, const BlLayer *layer, BlMachine machine);

/* ORs the layers' flags into `flags`, which has a word for each cell, row by row. `is_for_play` leaves out
 * the layers that start hidden. */
void bl_join_cell_flags (const BlProject *project, const BlLevel *level, BlMachine machine,
                         gboolean is_for_play, guint16 *flags);

/* As above, for a rectangle of cells inside the level. */
void bl_join_cell_flags_in (const BlProject *project, const BlLevel *level, BlMachine machine,
                            gboolean is_for_play, BlRect cells, guint16 *flags);

/* Seen from the side, a slope on a layer that is solid as a whole is still a slope. */
static inline guint16
bl_side_view_flags (guint16 flags)
{
  return flags & (BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN) ? flags & ~BL_FLAG_SOLID : flags;
}

/* Returns the engine's form of a cell's joined flags, but for BL_COLLISION_RULES. */
guint16 bl_cell_flags_for_play (const BlDisplayPlan *plan, guint16 flags);
