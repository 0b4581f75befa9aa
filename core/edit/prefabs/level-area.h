/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits of the selected cells of several layers, together with the objects that stand there. */
#pragma once

#include "core/edit/objects/id-set.h"
#include "core/edit/tools/selection.h"

typedef struct
{
  const BlSelection *cells;
  guint64 layers; /* a bit for the index of each */
} BlLevelArea;

static inline gboolean
bl_level_area_has_layer (BlLevelArea area, guint index)
{
  return (area.layers >> index & 1) != 0;
}

/* Returns the area on the layer with that id alone. */
BlLevelArea bl_level_area_on_layer (const BlLevel *level, const BlSelection *cells, guint id);

/* Returns the area on each shown, unlocked layer that scrolls as the one with that id does. The cells of
 * other playfields are not where the selection is seen. A marker counts even while hidden, and an auto layer
 * brings its blockout along. */
BlLevelArea bl_level_area_on_all_layers (const BlLevel *level, const BlSelection *cells, guint id);

/* The same with the hidden and locked tile layers too. */
BlLevelArea bl_level_area_on_any_layer (const BlLevel *level, const BlSelection *cells, guint id);

/* Whether the area has that layer, and it is an auto layer whose blockout the area has too. The edits below
 * then take only its cells that were painted by hand, and leave the others to its rules. */
gboolean bl_level_area_is_auto_tiled (const BlLevel *level, BlLevelArea area, guint index);

/* Returns those of the cells of an auto layer that are left to its rules. */
BlSelection *bl_layer_select_generated (const BlLayer *layer, const BlSelection *cells);

/* Returns the actors whose middles are in the area, with their paths, and the other objects that lie wholly
 * inside its bounds and have their middles in it. */
BlIds *bl_level_area_find_objects (const BlProject *project, const BlLevel *level, BlLevelArea area);

/* Returns whether there was anything to erase. */
gboolean bl_level_area_erase (const BlProject *project, BlLevel *level, BlLevelArea area);

/* `by` is in cells. Objects keep their ids, and so all links to them. */
void bl_level_area_move (const BlProject *project, BlLevel *level, BlLevelArea area, BlPoint by);

/* Mirrors the area within its bounds, horizontally or vertically, and the objects in `ids` with it. */
void bl_level_area_flip (const BlProject *project, BlLevel *level, BlLevelArea area, BlIds *ids, BlFlip flip);

/* Returns the cells that a flipped area covers. */
BlSelection *bl_selection_flip (const BlSelection *cells, BlFlip flip);
