/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/bands/band-options.h"

#include "ui/bands/current-band.h"
#include "ui/tools/tool-options.h"
#include "ui/widgets/factor-field.h"

#include <glib/gi18n.h>

#define KEY "bl-band-options"
#define FACTOR_CHARACTERS 5

typedef struct
{
  BlEditorState *state;
  gboolean is_updating;
  GtkWidget *offer;
  GtkSpinButton *factor;
  GtkSpinButton *last_factor;
} Options;

static void
free_options (gpointer options)
{
  g_object_unref (((Options *) options)->state);
  g_free (options);
}

static void
show_factor (GtkSpinButton *field, gboolean is_there, double factor)
{
  gtk_widget_set_sensitive (GTK_WIDGET (field), is_there);
  if (gtk_spin_button_get_value (field) != factor)
    gtk_spin_button_set_value (field, factor);
}

static void
state_changed (GtkWidget *row, BlChange what)
{
  Options *options = g_object_get_data (G_OBJECT (row), KEY);

  if (what == BL_CHANGED_POINTER || gtk_widget_get_first_child (row) == NULL)
    return;

  BlCurrentBand current = bl_current_band (options->state);
  gboolean lacks_repeat = current.playfield != NULL && current.playfield->repeat_width == 0;
  double own = current.playfield == NULL ? 1 : current.playfield->parallax_x;

  options->is_updating = TRUE;
  show_factor (options->factor, current.band != NULL, current.band != NULL ? current.band->factor : own);
  show_factor (options->last_factor, current.band != NULL,
               current.band != NULL ? current.band->last_factor : own);
  options->is_updating = FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (row); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, (child == options->offer) == lacks_repeat);
}

static void
factor_changed (GtkSpinButton *field, Options *options)
{
  if (!options->is_updating && !bl_document_is_editing (bl_editor_state_get_document (options->state)))
    bl_set_band_factor (options->state, field == options->last_factor,
                        bl_factor_round (gtk_spin_button_get_value (field)));
}

static GtkSpinButton *
add_factor (GtkBox *row, Options *options, const char *label, const char *tooltip)
{
  GtkSpinButton *field = bl_factor_field_new (1, TRUE);

  g_object_set (field, "width-chars", FACTOR_CHARACTERS, "max-width-chars", FACTOR_CHARACTERS, NULL);
  g_signal_connect (field, "value-changed", G_CALLBACK (factor_changed), options);
  bl_options_add_field (row, label, tooltip, GTK_WIDGET (field));
  return field;
}

GtkWidget *
bl_band_options_new (BlEditorState *state)
{
  GtkBox *row = bl_options_new ();
  Options *options = g_memdup2 (&(Options){ g_object_ref (state) }, sizeof *options);

  g_object_set_data_full (G_OBJECT (row), KEY, options, free_options);
  bl_options_add_button (row, "win.repeat-playfield", _ ("Make It Repeat…"),
                         _ ("Only a playfield that repeats across can have bands"));
  options->offer = gtk_widget_get_last_child (GTK_WIDGET (row));
  bl_options_add_icon (row, "win.add-band", "list-add-symbolic", _ ("Add a Band"));
  bl_options_add_icon (row, "win.split-band", "blitloom-split-symbolic", _ ("Split the Band"));
  bl_options_add_icon (row, "win.remove-band", "user-trash-symbolic", _ ("Remove the Band"));
  options->factor = add_factor (row, options, _ ("Factor"),
                                _ ("The band’s parallax: 1 moves with the camera, and 0 holds still"));
  options->last_factor = add_factor (row, options, _ ("Last line"),
                                     _ ("The factor of the band’s last line, for a floor in perspective"));
  bl_editor_state_observe (state, G_CALLBACK (state_changed), row);
  return GTK_WIDGET (row);
}
