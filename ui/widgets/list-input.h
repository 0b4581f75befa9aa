/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Dragging, context menus and selection for the lists of layers and levels. */
#pragma once

#include <gtk/gtk.h>

/* The row `from` was dropped just above the row `gap`, which is the number of rows for the very end. */
typedef void (*BlRowDropFunc) (gpointer data, int from, int gap);

/* Lets the user drag any selectable row to another place. */
void bl_list_allow_dragging (GtkListBox *list, BlRowDropFunc dropped, gpointer data);

/* A right click selects a row and opens the menu, which belongs to `owner`, a box around the list. */
void bl_list_add_menu (GtkListBox *list, GtkBox *owner, GMenuModel *menu);

/* Selects a row, and scrolls to it if it was not selected. */
void bl_list_select (GtkListBox *list, GtkListBoxRow *row);

/* Gives the list `count` rows. It keeps the rows that it has, and so the focus and the scroll position. */
void bl_list_set_length (GtkListBox *list, int count, GtkWidget *(*make_row) (void) );
