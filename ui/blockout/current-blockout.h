/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The blockout, material and auto layer that the Blockout panel and its menu work on. */
#pragma once

#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/blockout/materials.h"
#include "ui/shell/editor-state.h"

/* These return NULL if there is none. The auto layer is the one of the blockout's that was current last. */
const BlLayer *bl_current_blockout (BlEditorState *state);
const BlLayer *bl_current_auto_layer (BlEditorState *state);
const BlAutoTiler *bl_current_auto_tiler (BlEditorState *state);

/* Lists the blockout's auto layers (BlLayer). Without a blockout the list is empty. */
GPtrArray *bl_list_current_auto_layers (BlEditorState *state);

/* These return the current auto layer and its auto-tiler for changing. A command must be open. */
BlLayer *bl_edit_current_auto_layer (BlEditorState *state);
BlAutoTiler *bl_edit_current_auto_tiler (BlEditorState *state);

/* These return the index of the blockout's tileset, and the id of the material last chosen, or -1. */
int bl_current_materials (BlEditorState *state);
int bl_current_material (BlEditorState *state);

/* Makes the material the stamp, and its blockout the current layer. */
void bl_choose_material (BlEditorState *state, guint id);

/* From now on, choosing a material goes to the blockout and choosing art leaves it, so that neither is
 * painted where it does not belong. */
void bl_keep_stamp_and_layer_together (BlEditorState *state);

/* Lists the ids (guint) of the blockout's materials, and adds their names to `names`, which does not own
 * them. */
GArray *bl_list_materials (BlEditorState *state, GPtrArray *names);

/* Returns the index of an id in such a list, or 0. */
guint bl_find_listed_material (const GArray *ids, int id);
