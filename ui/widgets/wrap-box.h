/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays its children out as words in a paragraph. A GtkFlowBox would line them up in columns. */
#pragma once

#include <gtk/gtk.h>

/* Returns a box to append the children to. */
GtkBox *bl_wrap_box_new (void);

/* The same layout, for any widget. Children with "hexpand" share what their line has to spare. */
GtkLayoutManager *bl_wrap_layout_new (void);
