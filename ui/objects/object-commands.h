/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the menus and the keys do to the selected objects. Each change is one undo step. */
#pragma once

#include "core/base/task.h"
#include "ui/tools/tool.h"

gboolean bl_editor_has_selected_objects (BlEditorState *state);
void bl_editor_select_all_objects (BlEditorState *state);

void bl_editor_delete_objects (BlEditorState *state);
void bl_editor_duplicate_objects (BlEditorState *state);
void bl_editor_flip_objects (BlEditorState *state, BlFlip flip);

void bl_editor_copy_objects (BlEditorState *state, GdkClipboard *clipboard);

/* Moves them by whole cells to the pointer, if that is over the level, and selects them. */
gboolean bl_editor_paste_objects (BlEditorState *state, const BlProject *clip, BlTask *task, GError **error);

/* For BlTool.key_pressed: the arrows nudge the selection, X and Y flip it, and Esc drops it. */
gboolean bl_object_key_pressed (const BlToolContext *context, guint key, GdkModifierType modifiers);
