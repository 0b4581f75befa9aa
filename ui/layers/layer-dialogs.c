/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/layers/layer-dialogs.h"

#include "core/base/size-limits.h"
#include "core/edit/layers/layer-edits.h"
#include "ui/canvas/overlays/flag-marks.h"
#include "ui/levels/level-actions.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>
#include <math.h>

#define FLAG_COLUMNS 4
#define FACTOR_STEP 0.05
#define FACTOR_DIGITS 3
#define FACTOR_PRECISION 0.0006

typedef struct
{
  GtkEditable *name;
  GtkSpinButton *offset_x;
  GtkSpinButton *offset_y;
  GtkCheckButton *marker;
  GtkCheckButton *machines[BL_MACHINE_COUNT];
  GtkCheckButton *flags[BL_FLAG_COUNT]; /* of a tile layer */
} LayerFields;

typedef struct
{
  guint index;
  gboolean isolates;
  GtkSpinButton *parallax_x;
  GtkSpinButton *parallax_y;
  GtkSpinButton *repeat_width;
  GtkSpinButton *repeat_height;
} PlayfieldFields;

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
  bl_document_begin (bl_window_get_document (window), _ ("Change Layer"));

  BlLayer *layer = bl_editor_state_edit_layer (state);

  bl_set_string (&layer->name, name);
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

/* An imported factor may have more digits than the field shows. */
static double
read_factor (GtkSpinButton *field, double old)
{
  gtk_spin_button_update (field);

  double typed = g_strtod (gtk_editable_get_text (GTK_EDITABLE (field)), NULL);

  return fabs (typed - old) < FACTOR_PRECISION ? old : typed;
}

static gboolean
change_playfield (gpointer window, BlForm *form, gpointer data)
{
  const PlayfieldFields *fields = data;
  BlEditorState *state = bl_window_get_state (window);
  BlPlayfield old = *bl_level_get_playfield (bl_editor_state_get_level (state), fields->index);
  BlPlayfield changed = { read_factor (fields->parallax_x, old.parallax_x),
                          read_factor (fields->parallax_y, old.parallax_y),
                          bl_field_get_number (fields->repeat_width),
                          bl_field_get_number (fields->repeat_height) };
  g_autoptr (GError) error = NULL;

  if (!fields->isolates && changed.parallax_x == old.parallax_x && changed.parallax_y == old.parallax_y
      && changed.repeat_width == old.repeat_width && changed.repeat_height == old.repeat_height)
    return TRUE;
  bl_document_begin (bl_window_get_document (window),
                     fields->isolates ? _ ("New Playfield") : _ ("Change Playfield"));

  BlLevel *level = bl_editor_state_edit_level (state);

  if (!fields->isolates)
    g_array_index (level->playfields, BlPlayfield, fields->index) = changed;
  else if (bl_level_isolate_layer (level, bl_editor_state_get_layer_id (state), &error))
    g_array_index (level->playfields, BlPlayfield, bl_editor_state_get_layer (state)->playfield) = changed;
  bl_window_end_command (window, error);
  return TRUE;
}

static GtkSpinButton *
add_factor (GtkGrid *grid, const char *label, double value)
{
  GtkSpinButton *field =
      bl_fields_add_number (grid, label, value < 0 ? -BL_MAX_PARALLAX : 0, BL_MAX_PARALLAX, 0);

  gtk_spin_button_set_digits (field, FACTOR_DIGITS);
  gtk_spin_button_set_increments (field, FACTOR_STEP, 1);
  gtk_spin_button_set_value (field, value);
  return field;
}

static GtkSpinButton *
add_repeat (GtkGrid *grid, const char *label, int value, int most, int cell)
{
  GtkSpinButton *field = bl_fields_add_number (grid, label, 0, MAX (most, value), value);

  gtk_spin_button_set_increments (field, cell, cell);
  return field;
}

static void
open_playfield (BlWindow *window, const char *title, guint index, gboolean isolates)
{
  const BlLevel *level = bl_editor_state_get_level (bl_window_get_state (window));
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);
  BlRect bounds = bl_level_bounds (level);
  BlForm *form = bl_form_new (window, title, _ ("_Apply"));
  GtkGrid *grid = bl_form_get_fields (form);
  PlayfieldFields *fields = g_memdup2 (&(PlayfieldFields){ index, isolates }, sizeof *fields);

  bl_fields_add_heading (grid, _ ("Parallax"));
  fields->parallax_x = add_factor (grid, _ ("_Horizontal"), playfield->parallax_x);
  fields->parallax_y = add_factor (grid, _ ("_Vertical"), playfield->parallax_y);
  bl_fields_add_note (grid, _ ("1 moves with the camera, 0.5 half as far, and 0 holds still. The Amiga "
                               "scrolls two playfields, and DOS four."));
  bl_fields_add_heading (grid, _ ("Repeat"));
  fields->repeat_width =
      add_repeat (grid, _ ("_Width in pixels"), playfield->repeat_width, bounds.width, level->cell_width);
  fields->repeat_height =
      add_repeat (grid, _ ("H_eight in pixels"), playfield->repeat_height, bounds.height, level->cell_height);
  bl_fields_add_note (grid, _ ("So much of the top left corner repeats for ever. 0 does not repeat."));
  bl_form_on_accept (form, change_playfield, fields, g_free);
  gtk_window_present (GTK_WINDOW (form));
}

void
bl_playfield_dialog (BlWindow *window, guint index)
{
  g_autofree char *title = g_strdup_printf (_ ("Playfield %u"), index + 1);

  open_playfield (window, title, index, FALSE);
}

void
bl_new_playfield_dialog (BlWindow *window)
{
  const BlLayer *layer = bl_editor_state_get_layer (bl_window_get_state (window));
  g_autofree char *title = g_strdup_printf (_ ("A Playfield for “%s”"), layer->name);

  open_playfield (window, title, layer->playfield, TRUE);
}
