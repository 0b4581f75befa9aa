/* SPDX-License-Identifier: MIT-0 */
/* Draws the status bar and the dialogue box into the buffer of either VGA display. */
#pragma once

#include "core/engine/game/text/dialogue-box.h"
#include "core/engine/vga/surface.h"

void bl_vga_text_draw_status_bar (BlSurface *surface);

/* Draws what the buffer lacks of the box that is shown. Returns false if that was nothing. */
bool bl_vga_text_draw_box (BlSurface *surface, BlDrawnBox *drawn);
