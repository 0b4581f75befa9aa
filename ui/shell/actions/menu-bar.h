/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The menus of data/ui/menus.ui, with the items that come from tables and from the history. */
#pragma once

#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

#define BL_TYPE_MENU_BAR (bl_menu_bar_get_type ())
G_DECLARE_FINAL_TYPE (BlMenuBar, bl_menu_bar, BL, MENU_BAR, GtkBox)

GtkWidget *bl_menu_bar_new (BlEditorState *state);
GMenuModel *bl_menu_bar_get_model (BlMenuBar *bar);

/* Returns the bar at the top of an editor's window. */
BlMenuBar *bl_menu_bar_find (GtkWindow *window);
