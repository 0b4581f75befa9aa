/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Helpers for dialogs that are built in code: change notices for any control, and rows of buttons. */
#pragma once

#include <gtk/gtk.h>

typedef void (*BlControlFunc) (gpointer control, gpointer data);

/* Calls back when a drop-down list, a check button, a spin button, a scale or an entry changes while it is on
 * the screen. Returns the control. */
gpointer bl_control_watch (gpointer control, BlControlFunc changed, gpointer data);

GtkBox *bl_row_new (void);

/* `clicked` gets `data` first. */
GtkWidget *bl_row_add_button (GtkBox *row, const char *label, GCallback clicked, gpointer data);
GtkWidget *bl_row_add_icon (GtkBox *row, const char *icon, const char *tooltip, GCallback clicked,
                            gpointer data);

/* Adds the buttons of a dialog that has its own undo and redo, with their keys. */
void bl_row_add_history (GtkBox *row, GCallback undo, GCallback redo, gpointer data);

/* Makes keys, such as "<Control>y|F4", click the button from anywhere in its dialog. */
void bl_button_add_keys (GtkWidget *button, const char *keys);

/* Returns a tooltip such as "Brush (B)". */
char *bl_label_with_key (const char *label, const char *accelerator);
