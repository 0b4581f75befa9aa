/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/layers/playfield-dialog.h"

#include "core/edit/layers/layer-edits.h"
#include "ui/bands/current-band.h"
#include "ui/widgets/factor-field.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

/* A layer that leaves the actors' playfield in order to repeat is offered this factor. */
#define SCENERY_FACTOR 0.5

typedef struct
{
  guint index;
  gboolean isolates;
  GtkSpinButton *parallax_x;
  GtkSpinButton *parallax_y;
  GtkSpinButton *repeat_width;
  GtkSpinButton *repeat_height;
} PlayfieldFields;

static gboolean
change_playfield (gpointer window, BlForm *form, gpointer data)
{
  const PlayfieldFields *fields = data;
  BlEditorState *state = bl_window_get_state (window);
  BlPlayfield old = *bl_level_get_playfield (bl_editor_state_get_level (state), fields->index);
  BlPlayfield changed = { bl_factor_field_read (fields->parallax_x, old.parallax_x),
                          bl_factor_field_read (fields->parallax_y, old.parallax_y),
                          bl_field_get_number (fields->repeat_width),
                          bl_field_get_number (fields->repeat_height), old.bands };
  g_autoptr (GError) error = NULL;

  if (!fields->isolates && bl_playfield_equal (&changed, &old))
    return TRUE;
  bl_document_begin (bl_window_get_document (window),
                     fields->isolates ? _ ("New Playfield") : _ ("Change Playfield"));

  BlLevel *level = bl_editor_state_edit_level (state);
  gboolean can_change =
      !fields->isolates || bl_level_isolate_layer (level, bl_editor_state_get_layer_id (state), &error);
  guint index = fields->isolates ? bl_editor_state_get_layer (state)->playfield : fields->index;
  int band_lines = bl_level_count_band_lines (level);

  if (can_change)
    {
      g_array_index (level->playfields, BlPlayfield, index) = changed;
      bl_level_set_repeat (level, index, changed.repeat_width, changed.repeat_height);
    }
  bl_window_end_command (window, error);
  bl_window_tell_of_cut_bands (window, band_lines);
  return TRUE;
}

static GtkSpinButton *
add_factor (GtkGrid *grid, const char *label, double value)
{
  return bl_fields_add (grid, label, bl_factor_field_new (value, value < 0));
}

static GtkSpinButton *
add_repeat (GtkGrid *grid, const char *label, int value, int most, int cell)
{
  GtkSpinButton *field = bl_fields_add_number (grid, label, 0, MAX (most, value), value);

  gtk_spin_button_set_increments (field, cell, cell);
  return field;
}

static PlayfieldFields *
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
  return fields;
}

static PlayfieldFields *
open_at_index (BlWindow *window, guint index)
{
  g_autofree char *title = g_strdup_printf (_ ("Playfield %u"), index + 1);

  return open_playfield (window, title, index, FALSE);
}

static PlayfieldFields *
open_for_layer (BlWindow *window)
{
  const BlLayer *layer = bl_editor_state_get_layer (bl_window_get_state (window));
  g_autofree char *title = g_strdup_printf (_ ("A Playfield for “%s”"), layer->name);

  return open_playfield (window, title, layer->playfield, TRUE);
}

void
bl_playfield_dialog (BlWindow *window, guint index)
{
  open_at_index (window, index);
}

void
bl_new_playfield_dialog (BlWindow *window)
{
  open_for_layer (window);
}

void
bl_repeat_playfield_dialog (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlLevel *level = bl_editor_state_get_level (state);
  guint index = bl_editor_state_get_layer (state)->playfield;
  gboolean has_actors = bl_playfield_follows_camera (bl_level_get_playfield (level, index));
  PlayfieldFields *fields = has_actors ? open_for_layer (window) : open_at_index (window, index);
  int screen_width = bl_default_settings (bl_editor_state_get_machine (state)).screen_width;

  gtk_spin_button_set_value (fields->repeat_width,
                             screen_width + bl_floor_mod (-screen_width, level->cell_width));
  if (has_actors)
    gtk_spin_button_set_value (fields->parallax_x, SCENERY_FACTOR);
}
