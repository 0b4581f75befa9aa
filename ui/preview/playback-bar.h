/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stands above and below each view of the preview. */
#pragma once

#include "ui/preview/preview.h"

#include <gtk/gtk.h>

/* The choice of machine, and the buttons that play. */
GtkWidget *bl_playback_bar_new (BlPreview *preview);

/* A line that says what the preview is doing, and which keys it takes. */
GtkWidget *bl_playback_hint_new (BlPreview *preview);
