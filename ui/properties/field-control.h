/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The control for one field of the Properties panel. */
#pragma once

#include "core/edit/properties/fields.h"

#include <gtk/gtk.h>

typedef void (*BlFieldFunc) (gpointer owner, guint index, const char *value);

/* Calls back when the user changes the value. For one line of text, that is on Enter or when the focus
 * leaves. */
GtkWidget *bl_field_control_new (const BlField *field, BlFieldFunc changed, gpointer owner, guint index);

/* Shows another value. `field` must be of the kind that the control was made for. */
void bl_field_control_show (GtkWidget *control, const BlField *field);
