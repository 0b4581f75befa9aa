/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A place beside the canvas that shows one of its panels. Its tabs wrap, so every title is always whole. */
#pragma once

#include <gtk/gtk.h>

#define BL_TYPE_DOCK_BOX (bl_dock_box_get_type ())
G_DECLARE_FINAL_TYPE (BlDockBox, bl_dock_box, BL, DOCK_BOX, GtkBox)

/* Each page is named by its panel's untranslated title. */
GtkStack *bl_dock_box_get_pages (BlDockBox *dock);
