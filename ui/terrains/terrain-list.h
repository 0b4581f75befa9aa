/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The chosen Wang set's terrains. Choosing one chooses it for the terrain brush. */
#pragma once

#include "ui/shell/editor-state.h"

#include <gtk/gtk.h>

/* Returns a scrolled window, and the GtkListBox in it through `list` unless that is NULL. */
GtkWidget *bl_terrain_list_new (BlEditorState *state, GtkListBox **list);
