/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a picture that has its own palette, in a form, and lets the user choose one for a card. */
#pragma once

#include "core/model/game/title.h"
#include "ui/widgets/form.h"

/* Makes a view of the middle `width` by `height` pixels of a picture. */
GtkWidget *bl_picture_view_new (int width, int height, int zoom, const char *name);

/* Takes a reference. NULL hides the view. */
void bl_picture_view_show (GtkWidget *view, const BlTitle *picture);

/* `picture` is NULL when the user removes it. */
typedef void (*BlPictureFunc) (const BlTitle *picture, gpointer data);

/* Adds buttons that choose and remove a picture to `row`. */
void bl_row_add_picture_buttons (GtkBox *row, BlForm *form, const char *choose_label,
                                 const char *remove_label, gboolean has_picture, BlPictureFunc changed,
                                 gpointer data);
