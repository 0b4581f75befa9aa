/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The controls that tools put in the option bar. Each follows and sets the editor state's option or number of
 * the same name. */
#pragma once

#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

/* Makes an empty row, for BlTool.create_options to fill. */
GtkBox *bl_options_new (void);

void bl_options_add_switch (GtkBox *options, BlEditorState *state, const char *name, const char *label,
                            const char *tooltip);
void bl_options_add_number (GtkBox *options, BlEditorState *state, const char *name, const char *label,
                            const char *tooltip, int least, int most);

/* The number is an index in `choices`, which are marked with N_() and NULL-terminated. The label
 * may be NULL. */
void bl_options_add_choice (GtkBox *options, BlEditorState *state, const char *name, const char *label,
                            const char *tooltip, const char *const *choices);

/* The field follows no option: the tool looks after it. */
void bl_options_add_field (GtkBox *options, const char *label, const char *tooltip, GtkWidget *field);

/* `action` is a full name, such as "win.copy". */
void bl_options_add_button (GtkBox *options, const char *action, const char *label, const char *tooltip);
void bl_options_add_icon (GtkBox *options, const char *action, const char *icon, const char *tooltip);
