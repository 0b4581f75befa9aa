/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saves a window's project in the background, and asks before unsaved work is lost. */
#pragma once

#include "ui/shell/window.h"

#define BL_PROJECT_EXTENSION ".blitloom"

void bl_window_save (BlWindow *window);
void bl_window_save_as (BlWindow *window);

/* Returns FALSE if nothing would be lost. Otherwise it asks, and the answer closes the window or not. */
gboolean bl_window_ask_before_closing (BlWindow *window);
