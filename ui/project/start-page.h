/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a window shows until it has a project: New, Open, the samples and recent files. */
#pragma once

#include <gtk/gtk.h>

#define BL_TYPE_START_PAGE (bl_start_page_get_type ())
G_DECLARE_FINAL_TYPE (BlStartPage, bl_start_page, BL, START_PAGE, GtkBox)
