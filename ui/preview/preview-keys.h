/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives the preview the keys that the exported players take, while a widget has the keyboard. */
#pragma once

#include "ui/preview/preview.h"

#include <gtk/gtk.h>

void bl_preview_listen_to (BlPreview *preview, GtkWidget *widget);

/* On the canvas, Space and Ctrl are for editing too, so they fire only once the game is being played. */
void bl_preview_listen_to_canvas (BlPreview *preview, GtkWidget *canvas);

gboolean bl_preview_listens_to (GtkWidget *widget);
