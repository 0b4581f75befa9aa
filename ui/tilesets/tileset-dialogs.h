/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dialogs for the current tileset and its tiles in the stamp. Each ends in one undo step, or none. */
#pragma once

#include "ui/shell/window.h"

void bl_window_edit_tileset (BlWindow *window);
void bl_window_remove_tileset (BlWindow *window);
void bl_window_edit_tiles (BlWindow *window);
void bl_window_edit_tile_animation (BlWindow *window);
