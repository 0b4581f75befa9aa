/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The current level, with its overlays. It turns the pointer into strokes of the current tool. */
#pragma once

#include "ui/canvas/level-view.h"
#include "ui/shell/editor-state.h"

#define BL_TYPE_CANVAS (bl_canvas_get_type ())
G_DECLARE_FINAL_TYPE (BlCanvas, bl_canvas, BL, CANVAS, BlLevelView)

BlCanvas *bl_canvas_new (BlEditorState *state);

/* These do what the mouse does, for the keyboard's cursor. */
void bl_canvas_point_at (BlCanvas *canvas, BlPoint pixel, GdkModifierType modifiers);
void bl_canvas_begin_stroke (BlCanvas *canvas, guint button);
void bl_canvas_finish_stroke (BlCanvas *canvas);
