/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The buttons above each view of the preview, and the hint below it. */
#pragma once

#include "ui/preview/preview.h"

#include <gtk/gtk.h>

/* Makes the choice of machine, and the buttons that play, step and record. */
GtkWidget *bl_playback_bar_new (BlPreview *preview);

/* Makes a line that says what the preview is doing, and which keys it takes. */
GtkWidget *bl_playback_hint_new (BlPreview *preview);
