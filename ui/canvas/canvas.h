/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The current level, with its overlays. It turns the pointer into strokes of the current tool. */
#pragma once

#include "ui/canvas/level-view.h"
#include "ui/canvas/overlays/overlay.h"
#include "ui/preview/preview.h"

#define BL_OPTION_PARALLAX "parallax"

#define BL_TYPE_CANVAS (bl_canvas_get_type ())
G_DECLARE_FINAL_TYPE (BlCanvas, bl_canvas, BL, CANVAS, BlLevelView)

/* The playfields shift and repeat for the preview's screen. Tools know nothing of that: their pointer and
 * their viewport count the pixels of the current layer's playfield, or the actors' if they edit objects. */
BlCanvas *bl_canvas_new (BlEditorState *state, BlPreview *preview);

/* The table ends with NULL. It is handed in, so that overlays may use the canvas and the window. */
void bl_canvas_set_overlays (BlCanvas *canvas, const BlOverlay *const *overlays);

/* These convert between such pixels and the level view's. Of a pixel's copies, the first takes the one that
 * is nearest to the middle of the view. */
BlPoint bl_canvas_place_pixel (BlCanvas *canvas, BlPoint pixel);
BlPoint bl_canvas_find_pixel (BlCanvas *canvas, BlPoint place);

/* `pixel` is one of the current layer's playfield. */
void bl_canvas_centre_on_layer (BlCanvas *canvas, BlPoint pixel);

/* These do what the mouse does, for the keyboard's cursor. `pixel` is a tool's. */
void bl_canvas_point_at (BlCanvas *canvas, BlPoint pixel, GdkModifierType modifiers);
void bl_canvas_begin_stroke (BlCanvas *canvas, guint button);
void bl_canvas_finish_stroke (BlCanvas *canvas);
