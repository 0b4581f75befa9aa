/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The application, which opens windows and gives each its actions, panels and file watchers. */
#pragma once

#include <gtk/gtk.h>

#define BL_TYPE_APPLICATION (bl_application_get_type ())
G_DECLARE_FINAL_TYPE (BlApplication, bl_application, BL, APPLICATION, GtkApplication)

BlApplication *bl_application_new (void);
