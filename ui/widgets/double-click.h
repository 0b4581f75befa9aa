/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Double clicks on a widget whose own gestures claim each click, so that a GtkGestureClick would see none. */
#pragma once

#include <gtk/gtk.h>

/* Calls back once the widget has handled the second click, so the callback can open a dialog. */
void bl_widget_on_double_click (gpointer widget, void (*clicked) (gpointer data), gpointer data);
