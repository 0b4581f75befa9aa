/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/layers/playfield-dialog.h"

#include "core/base/size-limits.h"
#include "core/edit/layers/layer-edits.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>
#include <math.h>

#define FACTOR_STEP 0.05
#define FACTOR_DIGITS 3
#define FACTOR_PRECISION 0.0006

typedef struct
{
  guint index;
  gboolean isolates;
  GtkSpinButton *parallax_x;
  GtkSpinButton *parallax_y;
  GtkSpinButton *repeat_width;
  GtkSpinButton *repeat_height;
} PlayfieldFields;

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
