/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/layers/layer-dialog.h"

#include "core/base/size-limits.h"
#include "core/edit/types/rule-names.h"
#include "ui/canvas/overlays/flag-symbols.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define FLAG_COLUMNS 4

typedef struct
{
  GtkEditable *name;
  GtkSpinButton *offset_x;
  GtkSpinButton *offset_y;
  GtkCheckButton *marker;
  GtkCheckButton *machines[BL_MACHINE_COUNT];
  GtkCheckButton *flags[BL_FLAG_COUNT]; /* of a tile layer */
} LayerFields;

static guint
read_bits (GtkCheckButton *const *checks, int count)
{
  guint bits = 0;

  for (int i = 0; i < count; i++)
    bits |= (guint) gtk_check_button_get_active (checks[i]) << i;
  return bits;
}

static gboolean
change_layer (gpointer window, BlForm *form, gpointer data)
{
  const LayerFields *fields = data;
  BlEditorState *state = bl_window_get_state (window);
  const BlLayer *old = bl_editor_state_get_layer (state);
  const char *name = gtk_editable_get_text (fields->name);
  BlPoint offset = { bl_field_get_number (fields->offset_x), bl_field_get_number (fields->offset_y) };
  guint left_out = BL_ALL_MACHINES & ~read_bits (fields->machines, BL_MACHINE_COUNT);
  gboolean is_marker = gtk_check_button_get_active (fields->marker);
  guint flags = old->kind == BL_LAYER_TILES ? read_bits (fields->flags, BL_FLAG_COUNT) : old->flags;

  if (g_str_equal (name, old->name) && offset.x == old->offset_x && offset.y == old->offset_y
      && left_out == old->left_out && is_marker == old->is_marker && flags == old->flags)
    return TRUE;
  bl_project_rename_layer (bl_document_begin (bl_window_get_document (window), _ ("Change Layer")),
                           bl_editor_state_get_level_index (state), bl_editor_state_get_layer_id (state),
                           name);

  BlLayer *layer = bl_editor_state_edit_layer (state);

  layer->offset_x = offset.x;
  layer->offset_y = offset.y;
  layer->left_out = left_out;
  layer->is_marker = is_marker;
  layer->flags = flags;
  return bl_window_end_command (window, NULL);
}

static GtkCheckButton *
add_check (GtkGrid *table, int position, const char *label, gboolean is_on)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "active", is_on, NULL);

  gtk_grid_attach (table, check, position % FLAG_COLUMNS, position / FLAG_COLUMNS, 1, 1);
  return GTK_CHECK_BUTTON (check);
}

void
bl_layer_dialog (BlWindow *window)
{
  const BlLayer *layer = bl_editor_state_get_layer (bl_window_get_state (window));
  BlForm *form = bl_form_new (window, _ ("Layer Properties"), _ ("_Apply"));
  GtkGrid *grid = bl_form_get_fields (form);
  LayerFields *fields = g_new0 (LayerFields, 1);

  fields->name = bl_fields_add_entry (grid, _ ("_Name"), layer->name);
  fields->offset_x = bl_fields_add_number (grid, _ ("Pixels to the _right"), -BL_MAX_POSITION,
                                           BL_MAX_POSITION, layer->offset_x);
  fields->offset_y =
      bl_fields_add_number (grid, _ ("Pixels _down"), -BL_MAX_POSITION, BL_MAX_POSITION, layer->offset_y);

  GtkGrid *table = bl_fields_add (grid, _ ("Exported to"), bl_fields_new ());

  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    fields->machines[machine] =
        add_check (table, machine, bl_machine_info (machine)->name, bl_layer_is_for (layer, machine));
  fields->marker =
      bl_fields_add_check (grid, _ ("_Marker: counts in the game, but is not drawn"), layer->is_marker);
  if (layer->kind == BL_LAYER_TILES)
    {
      bl_fields_add_heading (grid, _ ("Flags of all its tiles"));
      table = bl_fields_add (grid, NULL, bl_fields_new ());
      for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
        fields->flags[bit] = add_check (table, bit, _ (bl_flag_labels[bit]), layer->flags >> bit & 1);
    }
  bl_form_on_accept (form, change_layer, fields, g_free);
  gtk_window_present (GTK_WINDOW (form));
}
