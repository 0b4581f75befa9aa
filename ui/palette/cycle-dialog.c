/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that sets up a colour cycle, and plays it meanwhile. */
#include "core/edit/palette/palette-edits.h"
#include "ui/palette/current-entries.h"
#include "ui/palette/palette-dialogs.h"
#include "ui/palette/swatches.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define DATA_KEY "bl-cycle-dialog"
#define FIRST_MILLISECONDS 120
#define MILLISECONDS_STEP 10

typedef struct
{
  BlPalette palette;
  const BlHardware *hardware;
  int index;
  int shown_step;
  GtkSpinButton *first;
  GtkSpinButton *last;
  GtkSpinButton *milliseconds;
  GtkCheckButton *reversed;
  BlSwatches *swatches;
} Dialog;

static BlCycle
get_cycle (const Dialog *dialog)
{
  return (BlCycle){ gtk_spin_button_get_value_as_int (dialog->first),
                    gtk_spin_button_get_value_as_int (dialog->last),
                    gtk_spin_button_get_value_as_int (dialog->milliseconds),
                    gtk_check_button_get_active (dialog->reversed) };
}

static void
check (BlForm *form)
{
  Dialog *dialog = g_object_get_data (G_OBJECT (form), DATA_KEY);
  BlPalette palette = dialog->palette;
  g_autoptr (GError) error = NULL;

  bl_palette_set_cycle (&palette, dialog->index, get_cycle (dialog), &error);
  bl_form_set_problem (form, error == NULL ? NULL : error->message);
  dialog->shown_step = -1;
}

static gboolean
play (GtkWidget *swatches, GdkFrameClock *clock, gpointer data)
{
  Dialog *dialog = data;
  BlCycle cycle = get_cycle (dialog);
  BlPalette palette = dialog->palette;
  int length = bl_palette_set_cycle (&palette, dialog->index, cycle, NULL) ? cycle.last - cycle.first + 1 : 1;
  int step =
      (int) (gdk_frame_clock_get_frame_time (clock) / G_TIME_SPAN_MILLISECOND / cycle.milliseconds % length);

  if (step == dialog->shown_step)
    return G_SOURCE_CONTINUE;
  for (int i = 0; i < length; i++)
    palette.colours[cycle.first + (i + (cycle.reversed ? length - step : step)) % length] =
        dialog->palette.colours[cycle.first + i];
  bl_swatches_show (dialog->swatches, &palette, NULL, dialog->hardware);
  dialog->shown_step = step;
  return G_SOURCE_CONTINUE;
}

static gboolean
apply (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  BlCycle cycle = { bl_field_get_number (dialog->first), bl_field_get_number (dialog->last),
                    bl_field_get_number (dialog->milliseconds),
                    gtk_check_button_get_active (dialog->reversed) };
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (bl_window_get_state (window)));

  if (!bl_palette_set_cycle (&project->palette, dialog->index, cycle, NULL))
    return FALSE;
  bl_document_replace (bl_window_get_document (window), _ ("Cycle Colours"), project);
  return TRUE;
}

void
bl_window_edit_cycle (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  const BlPalette *palette = &bl_editor_state_get_project (state)->palette;
  BlEntries entries = bl_current_entries (state);
  int found = bl_palette_find_cycle (palette, entries.entry);
  BlCycle cycle = found >= 0
                      ? palette->cycles[found]
                      : (BlCycle){ entries.first, MAX (entries.last, entries.first + 1), FIRST_MILLISECONDS };
  BlForm *form = bl_form_new (window, _ ("Colour Cycle"), _ ("_OK"));
  GtkGrid *fields = bl_form_get_fields (form);
  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->palette = *palette;
  dialog->hardware = bl_editor_state_get_hardware (state);
  dialog->index = found >= 0 ? found : palette->cycle_count;
  dialog->swatches = bl_fields_add (fields, NULL, bl_swatches_new (FALSE));
  dialog->first = bl_fields_add_number (fields, _ ("_First entry"), 0, palette->count - 1, cycle.first);
  dialog->last = bl_fields_add_number (fields, _ ("_Last entry"), 0, palette->count - 1, cycle.last);
  dialog->milliseconds =
      bl_fields_add_number (fields, _ ("_Milliseconds a step"), 1, G_MAXUINT16, cycle.milliseconds);
  dialog->reversed = bl_fields_add_check (fields, _ ("_Backwards"), cycle.reversed);
  gtk_spin_button_set_increments (dialog->milliseconds, MILLISECONDS_STEP, FIRST_MILLISECONDS);
  bl_swatches_show (dialog->swatches, palette, NULL, dialog->hardware);
  g_object_set_data (G_OBJECT (form), DATA_KEY, dialog);
  bl_form_on_accept (form, apply, dialog, g_free);
  g_signal_connect_object (dialog->first, "value-changed", G_CALLBACK (check), form, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog->last, "value-changed", G_CALLBACK (check), form, G_CONNECT_SWAPPED);
  gtk_widget_add_tick_callback (GTK_WIDGET (dialog->swatches), play, dialog, NULL);
  check (form);
  gtk_window_present (GTK_WINDOW (form));
}
