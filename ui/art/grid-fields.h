/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fields that say how a sheet is cut. */
#pragma once

#include "core/edit/art/tileset-edits.h"

#include <gtk/gtk.h>

typedef struct
{
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *margin;
  GtkSpinButton *spacing;
} BlGridFields;

/* Calls `void changed (gpointer observer)` for as long as the observer, a GObject, lives. */
BlGridFields bl_fields_add_grid (GtkGrid *fields, GCallback changed, gpointer observer);

void bl_grid_fields_set (const BlGridFields *fields, BlSheetGrid grid);
BlSheetGrid bl_grid_fields_get (const BlGridFields *fields);

/* Takes in what has been typed so far. */
void bl_grid_fields_update (const BlGridFields *fields);
