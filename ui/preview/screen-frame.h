/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The overlay that frames the machine's screen on the canvas. Dragging its tab moves the preview. */
#pragma once

#include "ui/shell/window.h"

void bl_screen_frame_attach (BlWindow *window);
