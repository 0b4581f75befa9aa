/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opens a tileset's picture in the user's paint program. */
#pragma once

#include "ui/shell/window.h"
#include "ui/widgets/dialogs.h"

/* The first time, it asks which program. A tileset without a file is saved to one first. */
void bl_window_open_in_paint_program (BlWindow *window);
void bl_window_choose_paint_program (BlWindow *window);

void bl_window_ask_where_to_save_sheet (BlWindow *window, BlPathFunc chosen);

/* Saves the current tileset as a PNG, which becomes its source, or tells the user why it cannot. */
gboolean bl_window_save_sheet (BlWindow *window, const char *path);
