/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starts a blockout, and gives it auto layers. An edit that fails changes nothing. */
#pragma once

#include "core/edit/tools/selection.h"
#include "core/model/blockout/auto-layer.h"
#include "core/model/blockout/auto-tiler.h"

/* Adds a blockout layer in front of the tiles that the hero walks among. If the project has no materials for
 * the level's cells, it gets the stock ones. Returns the layer's id, or 0. */
guint bl_project_start_blockout (BlProject *project, guint level_index, GError **error);

/* Returns the index of the tileset whose materials the layer is painted with, or -1 if it is no blockout. */
int bl_layer_find_materials (const BlProject *project, const BlLevel *level, const BlLayer *layer);

/* Returns the blockout that `current` is, or is made from; otherwise the level's top one, or NULL. `current`
 * may be NULL. */
const BlLayer *bl_level_find_blockout (const BlProject *project, const BlLevel *level,
                                       const BlLayer *current);

/* Lists the layers (BlLayer) that are made from a blockout, from the bottom up. */
GPtrArray *bl_level_list_auto_layers (const BlLevel *level, guint blockout);

/* Adds an auto layer above the blockout and its other ones, and makes the blockout a marker. For a `tiler` of
 * 0 it gets a new auto-tiler, with no rules. Returns the layer's id, or 0. */
guint bl_project_add_auto_layer (BlProject *project, guint level_index, guint blockout, guint tiler,
                                 GError **error);

/* Counts the layers of all levels that use the auto-tiler with that id. */
guint bl_project_count_auto_layers (const BlProject *project, guint tiler);
void bl_project_remove_unused_auto_tilers (BlProject *project);

/* Gives the area's hand-painted cells back to the rules, or all for NULL. Returns whether there were any. */
gboolean bl_layer_give_back_cells (BlLayer *layer, const BlSelection *area);

/* Adds the stamp's tiles to the rule, as far as it has room, and takes its prefab away. Materials and tiles
 * without an opaque pixel are left out. The stamp may be NULL. */
void bl_auto_rule_add_stamp (BlAutoRule *rule, const BlProject *project, const BlGrid *stamp);

/* Whether the cell shows a tile that has an opaque pixel, and is no material. */
gboolean bl_cell_shows_art (const BlProject *project, BlCell cell);
