/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A row of the Colours panel: a colour, what it becomes, its pixels, and a padlock to protect it. */
#pragma once

#include "ui/colours/colour-report.h"

#include <gtk/gtk.h>

#define BL_TYPE_MERGE_ROW (bl_merge_row_get_type ())
G_DECLARE_FINAL_TYPE (BlMergeRow, bl_merge_row, BL, MERGE_ROW, GtkListBoxRow)

GtkWidget *bl_merge_row_new (void);
void bl_merge_row_show (BlMergeRow *row, const BlColourMerge *merge, gboolean is_locked);
