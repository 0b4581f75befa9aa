/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlay that frames the machine's screen on the canvas. Dragging its tab moves the preview. */
#pragma once

#include "ui/canvas/level-view.h"
#include "ui/preview/preview.h"

void bl_screen_frame_attach (BlEditorState *state, BlLevelView *view, BlPreview *preview);
