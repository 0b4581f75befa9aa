/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A row of the list of layers: a layer, or the heading of a playfield. */
#pragma once

#include "core/model/level/level.h"

#include <gtk/gtk.h>

#define BL_TYPE_LAYER_ROW (bl_layer_row_get_type ())
G_DECLARE_FINAL_TYPE (BlLayerRow, bl_layer_row, BL, LAYER_ROW, GtkListBoxRow)

GtkWidget *bl_layer_row_new (void);
void bl_layer_row_show (BlLayerRow *row, const BlLayer *layer);
void bl_layer_row_show_playfield (BlLayerRow *row, const BlLevel *level, guint index);

/* Returns the layer's id, or 0 for a heading. */
guint bl_layer_row_get_id (BlLayerRow *row);
guint bl_layer_row_get_playfield (BlLayerRow *row);
