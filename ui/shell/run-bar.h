/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The buttons at the end of the menu bar, which show once there is a project. */
#pragma once

#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

GtkWidget *bl_run_bar_new (BlEditorState *state);
