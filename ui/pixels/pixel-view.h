/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tile or a sprite's frame with copies of itself all round it, on any of which the pixel tools paint. */
#pragma once

#include "core/edit/pixels/pixel-surface.h"
#include "ui/canvas/level-view.h"
#include "ui/shell/editor-state.h"

#define BL_NO_TILE (-1)

#define BL_TYPE_PIXEL_VIEW (bl_pixel_view_get_type ())
G_DECLARE_FINAL_TYPE (BlPixelView, bl_pixel_view, BL, PIXEL_VIEW, BlLevelView)

/* Each stroke is a step of the document's history. The surface is a box. Unless `tile` is BL_NO_TILE, it is
 * that tile's, and follows the tile if a reload moves it. */
BlPixelView *bl_pixel_view_new (BlEditorState *state, BlDocument *document, BlPixelSurface surface, int tile);

/* These reach only the view's own strokes. */
void bl_pixel_view_undo (BlPixelView *view);
void bl_pixel_view_redo (BlPixelView *view);
