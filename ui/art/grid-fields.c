/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/art/grid-fields.h"

#include "core/edit/art/art-import.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

static GtkSpinButton *
add (GtkGrid *fields, const char *label, int least, GCallback changed, gpointer observer)
{
  GtkSpinButton *field =
      bl_fields_add_number (fields, label, least, BL_MAX_CELL_SIDE, least * BL_DEFAULT_TILE_SIDE);

  g_signal_connect_object (field, "value-changed", changed, observer, G_CONNECT_SWAPPED);
  return field;
}

BlGridFields
bl_fields_add_grid (GtkGrid *fields, GCallback changed, gpointer observer)
{
  BlGridFields grid;

  grid.width = add (fields, _ ("Tile _width"), 1, changed, observer);
  grid.height = add (fields, _ ("Tile _height"), 1, changed, observer);
  grid.margin = add (fields, _ ("Mar_gin"), 0, changed, observer);
  grid.spacing = add (fields, _ ("_Spacing"), 0, changed, observer);
  return grid;
}

void
bl_grid_fields_set (const BlGridFields *fields, BlSheetGrid grid)
{
  gtk_spin_button_set_value (fields->width, grid.tile_width);
  gtk_spin_button_set_value (fields->height, grid.tile_height);
  gtk_spin_button_set_value (fields->margin, grid.margin);
  gtk_spin_button_set_value (fields->spacing, grid.spacing);
}

BlSheetGrid
bl_grid_fields_get (const BlGridFields *fields)
{
  return (BlSheetGrid){ gtk_spin_button_get_value_as_int (fields->width),
                        gtk_spin_button_get_value_as_int (fields->height),
                        gtk_spin_button_get_value_as_int (fields->margin),
                        gtk_spin_button_get_value_as_int (fields->spacing) };
}

void
bl_grid_fields_update (const BlGridFields *fields)
{
  gtk_spin_button_update (fields->width);
  gtk_spin_button_update (fields->height);
  gtk_spin_button_update (fields->margin);
  gtk_spin_button_update (fields->spacing);
}
