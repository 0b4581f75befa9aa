/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of cells. It never changes once made, and NULL is the empty one. */
#pragma once

#include "core/model/project/project.h"

typedef struct
{
  BlShared shared;
  BlRect bounds; /* no larger than it need be */
  guint8 *marks; /* for each cell of the bounds, row by row: 1 if it is in the set */
} BlSelection;

typedef enum
{
  BL_SELECT_REPLACE,
  BL_SELECT_ADD,
  BL_SELECT_SUBTRACT,
  BL_SELECT_INTERSECT,
} BlSelectMode;

BlSelection *bl_selection_new_rect (BlRect cells);

/* These select the cells that show the same tile as the one at `start`, however flipped, offset or flagged.
 * The first takes all of them. The second takes those joined to it by their edges, inside `within` unless
 * that is NULL. */
BlSelection *bl_selection_new_same_tile (const BlGrid *grid, BlPoint start);
BlSelection *bl_selection_new_flood (const BlGrid *grid, BlPoint start, const BlSelection *within);

/* Selects the cells that are not empty. */
BlSelection *bl_selection_new_painted (const BlGrid *grid);

BlSelection *bl_selection_combine (const BlSelection *old, const BlSelection *new, BlSelectMode mode);

/* Returns what is left of the selection inside `limits` after a move. */
BlSelection *bl_selection_move (const BlSelection *selection, BlPoint by, BlRect limits);

static inline gboolean
bl_selection_contains (const BlSelection *selection, int column, int row)
{
  return selection != NULL && bl_rect_contains (selection->bounds, column, row)
         && selection
                ->marks[(row - selection->bounds.y) * selection->bounds.width + column - selection->bounds.x];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlSelection, bl_shared_unref)
