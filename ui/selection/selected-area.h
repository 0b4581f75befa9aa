/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The selected cells together with the layers that they count on. */
#pragma once

#include "core/edit/prefabs/level-area.h"
#include "ui/shell/window.h"

#define BL_OPTION_ALL_LAYERS "all-layers"

/* Whether cells are selected, and count on all layers with their objects. */
gboolean bl_editor_has_area_on_all_layers (BlEditorState *state);

/* Returns those cells on all layers if that option is on, and otherwise on the current one. */
BlLevelArea bl_editor_get_area (BlEditorState *state, const BlSelection *cells);

/* Whether one of the tools that select cells is chosen, and the selected cells can be changed. */
gboolean bl_editor_can_change_area (BlEditorState *state);

/* Flips the selected cells where they are, as one undo step. */
void bl_editor_flip_area (BlEditorState *state, BlFlip flip);

/* Returns an area of the current level as a piece. If nothing is there, it says so and returns NULL. */
BlLevel *bl_window_copy_piece (BlWindow *window, BlLevelArea area);

/* Whether the Edit menu works on objects, and not on cells. */
gboolean bl_window_is_editing_objects (BlWindow *window);

/* Ends a command that has pasted or deleted cells. `before` is the level as it was. */
void bl_window_end_with_transitions (BlWindow *window, const BlLevel *before, gboolean has_changed);
