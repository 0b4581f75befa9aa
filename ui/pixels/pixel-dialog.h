/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog in which the pixel tools paint one tile, or one frame of a sprite. */
#pragma once

#include "ui/pixels/pixel-view.h"

/* `parent` is a GtkWindow. The dialog takes the view. */
void bl_pixel_dialog_open (gpointer parent, const char *title, BlEditorState *state, BlPixelView *view);
