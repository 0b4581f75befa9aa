/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The palette's dialogs. Each makes one undo step if it is accepted. */
#pragma once

#include "ui/shell/window.h"

/* Edits the cycle that holds the current entry, or a new one over the selected entries. */
void bl_window_edit_cycle (BlWindow *window);

/* Asks for a palette file, and then how to take it. */
void bl_window_load_palette (BlWindow *window);

/* Asks for a format and a file, and saves the palette. It is no edit. */
void bl_window_save_palette (BlWindow *window);
