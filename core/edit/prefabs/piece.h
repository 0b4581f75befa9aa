/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A piece is a part of a level that has been copied, as a small level of its own: a prefab's variation, or
 * what the clipboard holds. It has only the layers that had something there, and the name of the level that
 * it came from. */
#pragma once

#include "core/base/task.h"
#include "core/edit/prefabs/level-area.h"

/* Of an auto layer that is copied with its blockout, the cells that its rules made are a layer of their own,
 * with this property. They are painted only where no rules will make them again. */
#define BL_GENERATED_PROPERTY "made-by-auto-tiling"

static inline gboolean
bl_piece_layer_is_generated (const BlLayer *layer)
{
  return bl_properties_find (layer->properties, BL_GENERATED_PROPERTY) != NULL;
}

/* Returns a piece as large as the area's bounds, or NULL if nothing is there. */
BlLevel *bl_piece_copy (const BlProject *project, const BlLevel *level, BlLevelArea area);

/* `flip` is BL_FLIP_HORIZONTAL or BL_FLIP_VERTICAL. */
BlLevel *bl_piece_flip (const BlProject *project, const BlLevel *piece, BlFlip flip);

/* Returns the piece with the level's size of cell. A cell stays one cell, and objects stay at their cells. */
BlLevel *bl_piece_fit_cells (const BlProject *project, const BlLevel *piece, const BlLevel *level);

/* Returns a project with the same art and one level to draw: the piece, with a margin for the tiles and
 * actors that reach out of it. It gives the piece's top left pixel there, and the pixels that all of it
 * covers. */
BlProject *bl_piece_to_drawing (const BlProject *art, const BlLevel *piece, BlPoint *origin, BlRect *extent);

/* Returns a project for the clipboard, with the piece as its one level and the cell that it came from. */
BlProject *bl_piece_to_clip (const BlProject *art, const BlLevel *piece, BlPoint corner);

/* Returns FALSE if the clip was not made from a piece. */
gboolean bl_clip_get_piece_corner (const BlProject *clip, BlPoint *corner);

/* Like bl_project_transfer_stamp() and bl_project_transfer_objects(), for a piece. */
BlLevel *bl_project_transfer_piece (BlProject *project, const BlProject *source, const BlLevel *piece,
                                    BlTask *task, GError **error);
