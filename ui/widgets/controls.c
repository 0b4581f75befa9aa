/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/controls.h"

#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define SPACING 6
#define WATCH_KEY "bl-watch"

typedef struct
{
  BlControlFunc changed;
  gpointer data;
} Watch;

static void
control_changed (gpointer control)
{
  const Watch *watch = g_object_get_data (control, WATCH_KEY);

  /* A control also changes while its dialog is built and taken down. */
  if (gtk_widget_get_mapped (control))
    watch->changed (control, watch->data);
}

gpointer
bl_control_watch (gpointer control, BlControlFunc changed, gpointer data)
{
  const char *signal = GTK_IS_DROP_DOWN (control)      ? "notify::selected"
                       : GTK_IS_CHECK_BUTTON (control) ? "toggled"
                       : GTK_IS_ENTRY (control)        ? "changed"
                                                       : "value-changed";

  g_object_set_data_full (control, WATCH_KEY, g_memdup2 (&(Watch){ changed, data }, sizeof (Watch)), g_free);
  g_signal_connect (control, signal, G_CALLBACK (control_changed), NULL);
  return control;
}

GtkBox *
bl_row_new (void)
{
  return GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
}

GtkWidget *
bl_row_add_button (GtkBox *row, const char *label, GCallback clicked, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  g_signal_connect_swapped (button, "clicked", clicked, data);
  gtk_box_append (row, button);
  return button;
}

GtkWidget *
bl_row_add_icon (GtkBox *row, const char *icon, const char *tooltip, GCallback clicked, gpointer data)
{
  GtkWidget *button = bl_row_add_button (row, "", clicked, data);

  gtk_button_set_icon_name (GTK_BUTTON (button), icon);
  bl_widget_describe (button, tooltip);
  return button;
}

void
bl_button_add_keys (GtkWidget *button, const char *keys)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_signal_action_new ("clicked")));
  gtk_widget_add_controller (button, shortcuts);
}

void
bl_row_add_history (GtkBox *row, GCallback undo, GCallback redo, gpointer data)
{
  bl_button_add_keys (bl_row_add_icon (row, "edit-undo-symbolic", _ ("Undo (Ctrl+Z)"), undo, data),
                      "<Control>z");
  bl_button_add_keys (bl_row_add_icon (row, "edit-redo-symbolic", _ ("Redo (Ctrl+Shift+Z)"), redo, data),
                      "<Control><Shift>z|<Control>y");
}

char *
bl_label_with_key (const char *label, const char *accelerator)
{
  guint key;
  GdkModifierType modifiers;

  gtk_accelerator_parse (accelerator, &key, &modifiers);

  g_autofree char *key_label = gtk_accelerator_get_label (key, modifiers);

  return g_strdup_printf ("%s (%s)", label, key_label);
}
