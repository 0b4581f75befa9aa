/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/controls.h"

#include "ui/widgets/widgets.h"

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
