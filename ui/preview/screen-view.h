/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preview's screen in its border, at the largest whole-number zoom that fits. It is the preview's clock
 * while that moves, and does nothing at all while it rests. */
#pragma once

#include "ui/preview/preview.h"

#include <gtk/gtk.h>

#define BL_TYPE_SCREEN_VIEW (bl_screen_view_get_type ())
G_DECLARE_FINAL_TYPE (BlScreenView, bl_screen_view, BL, SCREEN_VIEW, GtkWidget)

GtkWidget *bl_screen_view_new (BlPreview *preview, BlEditorState *state);

/* Sets the zoom that the widget asks room for. With 0, as at first, it asks for the height that suits its
 * width. */
void bl_screen_view_set_natural_zoom (BlScreenView *screen_view, int zoom);
