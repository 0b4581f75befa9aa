/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lines overlays up with playfields that the canvas shows shifted and repeated, so that each overlay can draw
 * in its playfield's own pixels. */
#pragma once

#include "ui/canvas/overlays/overlay.h"

/* Returns the viewport in which pixel 0, 0 is at `origin` of the given one. */
BlViewport bl_viewport_move_origin (const BlViewport *viewport, BlPoint origin);

void bl_overlay_draw (const BlOverlay *overlay, BlEditorState *state, GtkSnapshot *snapshot,
                      const BlViewport *viewport);
