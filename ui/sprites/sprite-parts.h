/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of the sprite dialog. */
#pragma once

#include "ui/shell/editor-state.h"
#include "ui/sprites/sprite-draft.h"

#include <gtk/gtk.h>

GtkWidget *bl_animation_list_new (BlSpriteDraft *draft);

GtkWidget *bl_sheet_picker_new (BlSpriteDraft *draft);

GtkWidget *bl_frame_strip_new (BlSpriteDraft *draft, BlEditorState *state);

/* Returns a BlLevelView of the sheet, in which frames are boxed. */
GtkWidget *bl_box_view_new (BlSpriteDraft *draft);
