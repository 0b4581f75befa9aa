/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/bands/band-dialog.h"

#include "ui/bands/current-band.h"
#include "ui/widgets/factor-field.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkSpinButton *top;
  GtkSpinButton *height;
  GtkSpinButton *factor;
  GtkSpinButton *last_factor;
} Fields;

static gboolean
change_band (gpointer window, BlForm *form, gpointer data)
{
  const Fields *fields = data;
  BlEditorState *state = bl_window_get_state (window);
  BlCurrentBand current = bl_current_band (state);

  if (current.band == NULL)
    return TRUE;

  BlScrollBands before = current.playfield->bands;
  double factor = bl_factor_field_read (fields->factor, current.band->factor);
  double last_factor = bl_factor_field_read (fields->last_factor, current.band->last_factor);
  int top = bl_field_get_number (fields->top);
  int bottom = top + bl_field_get_number (fields->height);
  BlLevel *level = bl_begin_band_edit (state, _ ("Change Band"));

  /* The bottom goes first too, so that it is never in the top's way. */
  bl_level_move_band_edge (level, current.playfield_index, current.index, TRUE, bottom, FALSE);
  bl_level_move_band_edge (level, current.playfield_index, current.index, FALSE, top, FALSE);
  bl_level_move_band_edge (level, current.playfield_index, current.index, TRUE, bottom, FALSE);
  bl_level_set_band_factors (level, current.playfield_index, current.index, factor, last_factor);
  bl_end_band_edit (state, &before);
  return TRUE;
}

void
bl_band_dialog (BlWindow *window)
{
  BlCurrentBand current = bl_current_band (bl_window_get_state (window));
  BlLines room = bl_level_find_band_room (current.level, current.playfield_index, current.index);
  g_autofree char *title = g_strdup_printf (_ ("Band %d"), current.index + 1);
  g_autofree char *note =
      g_strdup_printf (_ ("It has room from line %d to line %d."), room.top, room.bottom - 1);
  BlForm *form = bl_form_new (window, title, _ ("_Apply"));
  GtkGrid *grid = bl_form_get_fields (form);
  Fields *fields = g_new0 (Fields, 1);

  fields->top = bl_fields_add_number (grid, _ ("_Top line"), room.top, room.bottom - 1, current.band->top);
  fields->height =
      bl_fields_add_number (grid, _ ("_Height"), 1, room.bottom - room.top, current.band->height);
  bl_fields_add_note (grid, note);
  fields->factor = bl_fields_add (grid, _ ("_Factor"), bl_factor_field_new (current.band->factor, TRUE));
  fields->last_factor =
      bl_fields_add (grid, _ ("_Last line"), bl_factor_field_new (current.band->last_factor, TRUE));
  bl_fields_add_note (grid, _ ("With another factor for its last line, the band is a floor in perspective."));
  bl_form_on_accept (form, change_band, fields, g_free);
  gtk_window_present (GTK_WINDOW (form));
}
