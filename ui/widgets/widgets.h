/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Helpers for accessible names, style classes, drop-down lists and the warnings button. */
#pragma once

#include <gtk/gtk.h>

#define BL_RESOURCE_ROOT "/org/blitloom/Blitloom"
#define BL_TEMPLATE(name) BL_RESOURCE_ROOT "/ui/" name ".ui"

/* Sets the tooltip, and the name that a screen reader says. */
void bl_widget_describe (gpointer widget, const char *text);

/* Gives each button under `root` that has no plain label its tooltip as its accessible name. */
void bl_widget_name_buttons (gpointer root);

void bl_widget_set_css_class (gpointer widget, const char *name, gboolean is_set);

/* Brings a panel to the front of its dock. */
void bl_widget_present_page (gpointer page);

/* A field takes what was typed when the keyboard leaves it, which a key or a tool button does not make it do.
 * This has the focused field take it now. */
void bl_widget_finish_typing (gpointer window);

/* Hides the label for a text of NULL. */
void bl_label_show (GtkLabel *label, const char *text);

/* Names a drop-down list, and keeps long entries from widening it. */
void bl_drop_down_prepare (GtkDropDown *drop_down, const char *name);

/* Sets the list's entries unless they are the same already, so it can be called after every change. It may
 * emit "notify::selected". */
void bl_drop_down_set_names (GtkDropDown *drop_down, const GPtrArray *names, guint selected);

/* Makes a button that counts the warnings and lists them in its popover; it hides while there are none. */
void bl_warnings_button_set (GtkMenuButton *button, const char *const *warnings);

/* The same for a button with a face of its own. Returns whether there are any. */
gboolean bl_warnings_button_set_list (GtkMenuButton *button, const char *const *warnings);
