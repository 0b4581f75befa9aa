/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The column of tool buttons beside the canvas. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *bl_tool_strip_new (void);
