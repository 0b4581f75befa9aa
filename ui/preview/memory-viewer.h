/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows the buffers of the preview's display side by side, with a legend for their marks. */
#pragma once

#include "ui/preview/preview.h"

#include <gtk/gtk.h>

GtkWidget *bl_memory_viewer_new (BlPreview *preview);
