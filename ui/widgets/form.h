/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A modal dialog of labelled fields, and those fields for use in panels. Labels may have a mnemonic. */
#pragma once

#include <gtk/gtk.h>

#define BL_TYPE_FORM (bl_form_get_type ())
G_DECLARE_FINAL_TYPE (BlForm, bl_form, BL, FORM, GtkWindow)

/* Returns whether the form may close. `parent` is the form's parent window. */
typedef gboolean (*BlFormFunc) (gpointer parent, BlForm *form, gpointer data);

/* `accept` is the default button's label, beside Cancel; NULL gives only Close. Present it once it is filled.
 */
BlForm *bl_form_new (gpointer parent, const char *title, const char *accept);

/* `accepted` and `free_data` may be NULL. The data is freed with the form, however that ends. */
void bl_form_on_accept (BlForm *form, BlFormFunc accepted, gpointer data, GDestroyNotify free_data);

/* Shows why the form cannot be accepted as it is, and disables its button; NULL takes that back. */
void bl_form_set_problem (BlForm *form, const char *problem);

GtkGrid *bl_form_get_fields (BlForm *form);

/* Each of these adds a row to a grid of fields, and returns its control. */

GtkGrid *bl_fields_new (void);

/* Without a label, the widget takes the whole row. */
gpointer bl_fields_add (GtkGrid *fields, const char *label, gpointer widget);
GtkEditable *bl_fields_add_entry (GtkGrid *fields, const char *label, const char *text);
GtkSpinButton *bl_fields_add_number (GtkGrid *fields, const char *label, int least, int most, int value);
GtkCheckButton *bl_fields_add_check (GtkGrid *fields, const char *label, gboolean is_on);

/* `choices` is NULL-terminated. */
GtkDropDown *bl_fields_add_choice (GtkGrid *fields, const char *label, const char *const *choices,
                                   guint selected);
GtkLabel *bl_fields_add_heading (GtkGrid *fields, const char *text);
GtkLabel *bl_fields_add_note (GtkGrid *fields, const char *text);

/* Returns the field's number, after taking in what has been typed so far. */
int bl_field_get_number (GtkSpinButton *field);
