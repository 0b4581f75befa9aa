/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bar above the canvas, which shows the current tool's name and options. */
#pragma once

#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

GtkWidget *bl_option_bar_new (BlEditorState *state);
