/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a picture to a window's project as one undo step, after a dialog that shows the result. */
#pragma once

#include "core/edit/art/art-import.h"
#include "ui/shell/window.h"
#include "ui/widgets/dialogs.h"

/* `owner` is a GObject, and nothing is called once it has gone. */
typedef void (*BlArtFunc) (gpointer owner, const BlArt *art, BlArtOptions guess);

/* Reads a picture as one of the window's jobs. */
void bl_window_load_art (BlWindow *window, const char *path, BlArtFunc loaded, gpointer owner);

/* Opens a file dialog beside the project's pictures. `parent` is the window, or a dialog over it. */
void bl_window_choose_picture (BlWindow *window, gpointer parent, BlPathFunc chosen, gpointer data);

/* What is added comes last among the project's tilesets, and among its sprites or levels. */
void bl_window_add_art (gpointer window, const BlArt *art, BlArtOptions options);
void bl_window_choose_and_add_art (BlWindow *window, BlArtUse use);
