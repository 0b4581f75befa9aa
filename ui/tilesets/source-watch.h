/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a window's tilesets up with the pictures that they came from. Each reload is one undo step. */
#pragma once

#include "ui/shell/window.h"

/* From now on, a picture that changes on disk is reloaded. */
void bl_window_watch_sources (BlWindow *window);

/* Every tileset that has a source, changed or not. */
void bl_window_reload_sources (BlWindow *window);

/* Gives the current tileset another picture. */
void bl_window_replace_source (gpointer window, const char *path, gpointer unused);
