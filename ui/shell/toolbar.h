/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The row of buttons under the menus. */
#pragma once

#include "ui/canvas/level-view.h"
#include "ui/shell/editor-state.h"

#define BL_TYPE_TOOLBAR (bl_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (BlToolbar, bl_toolbar, BL, TOOLBAR, GtkBox)

GtkWidget *bl_toolbar_new (BlEditorState *state, BlLevelView *canvas);
