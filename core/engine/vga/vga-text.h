/* SPDX-License-Identifier: MIT-0 */
/* Draws the status bar and the dialogue box into the buffer of either VGA display. */
#pragma once

#include "core/engine/game/text/dialogue-box.h"
#include "core/engine/vga/surface.h"

/* Draws the level's status bar at the position `corner`, if it has changed since `drawn_version`. Returns
 * whether it did. */
bool bl_vga_text_draw_status_bar (BlSurface *surface, uint32_t corner, uint16_t *drawn_version);

/* Draws what the buffer lacks of the box that is shown. Returns false if that was nothing. */
bool bl_vga_text_draw_box (BlSurface *surface, BlDrawnBox *drawn);
