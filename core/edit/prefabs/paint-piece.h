/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paints a copy of a piece into a level. */
#pragma once

#include "core/model/project/project.h"

/* Returns the index of the level's layer that takes one of the piece's, or -1 if painting would add one. It
 * is that of the same kind and name. */
int bl_piece_find_layer (const BlLevel *piece, guint index, const BlLevel *level);

/* Returns a layer of the level that scrolls as the painted piece will, or NULL if that playfield has none. */
const BlLayer *bl_piece_find_anchor (const BlLevel *piece, const BlLevel *level);

/* Takes the piece's hero out if the level has one already. */
void bl_piece_drop_second_hero (BlLevel *piece, const BlLevel *level);

/* Paints the piece with its first cell at `corner`. Its empty cells cover nothing. A layer that the level
 * lacks is added, and a locked one is left alone. Objects that fall outside the level are left out, as is a
 * second hero. It fails if there is no room for a layer, and may have painted others by then. */
gboolean bl_project_paint_piece (BlProject *project, guint level_index, const BlLevel *piece, BlPoint corner,
                                 GError **error);
