/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/tools/tool-options.h"

#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define NUMBER_CHARACTERS 3
#define SPACING 6
#define STATE_KEY "bl-state"
#define NAME_KEY "bl-name"

static BlEditorState *
state_of (gpointer control)
{
  return g_object_get_data (control, STATE_KEY);
}

static const char *
name_of (gpointer control)
{
  return g_object_get_data (control, NAME_KEY);
}

static void
show_value (gpointer control, BlChange what)
{
  if (!(what & BL_CHANGED_OPTIONS))
    return;

  int value = bl_editor_state_get_number (state_of (control), name_of (control));

  if (GTK_IS_CHECK_BUTTON (control))
    gtk_check_button_set_active (control, value != 0);
  else if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (control, value);
  else if (gtk_spin_button_get_value_as_int (control) != value)
    gtk_spin_button_set_value (control, value);
}

static void
take_value (gpointer control)
{
  int value = GTK_IS_CHECK_BUTTON (control) ? gtk_check_button_get_active (control)
              : GTK_IS_DROP_DOWN (control)  ? (int) gtk_drop_down_get_selected (control)
                                            : gtk_spin_button_get_value_as_int (control);

  bl_editor_state_set_number (state_of (control), name_of (control), value);
}

static void
add_control (GtkBox *options, BlEditorState *state, const char *name, GtkWidget *control, const char *signal)
{
  g_object_set_data_full (G_OBJECT (control), NAME_KEY, g_strdup (name), g_free);
  gtk_widget_set_name (control, name);
  gtk_widget_set_focus_on_click (control, GTK_IS_SPIN_BUTTON (control));
  g_object_set_data_full (G_OBJECT (control), STATE_KEY, g_object_ref (state), g_object_unref);
  bl_editor_state_observe (state, G_CALLBACK (show_value), control);
  g_signal_connect (control, signal, G_CALLBACK (take_value), NULL);
  gtk_box_append (options, control);
}

static void
add_label (GtkBox *options, const char *label, GtkWidget *control, const char *tooltip)
{
  if (label != NULL)
    gtk_box_append (options, g_object_new (GTK_TYPE_LABEL, "label", label, "margin-start", SPACING,
                                           "mnemonic-widget", control, NULL));
  bl_widget_describe (control, tooltip);
}

GtkBox *
bl_options_new (void)
{
  GtkBox *options = bl_wrap_box_new ();

  gtk_widget_set_valign (GTK_WIDGET (options), GTK_ALIGN_CENTER);
  return options;
}

void
bl_options_add_switch (GtkBox *options, BlEditorState *state, const char *name, const char *label,
                       const char *tooltip)
{
  add_control (options, state, name,
               g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "tooltip-text", tooltip, NULL),
               "toggled");
}

void
bl_options_add_number (GtkBox *options, BlEditorState *state, const char *name, const char *label,
                       const char *tooltip, int least, int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  /* GTK would leave room for more digits than these have, and the bar is full on a small screen. */
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), NUMBER_CHARACTERS);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), NUMBER_CHARACTERS);
  add_label (options, label, spin, tooltip);
  add_control (options, state, name, spin, "value-changed");
}

void
bl_options_add_choice (GtkBox *options, BlEditorState *state, const char *name, const char *label,
                       const char *tooltip, const char *const *choices)
{
  GtkStringList *list = gtk_string_list_new (NULL);

  for (; *choices != NULL; choices++)
    gtk_string_list_append (list, _ (*choices));

  GtkWidget *drop_down = gtk_drop_down_new (G_LIST_MODEL (list), NULL);

  add_label (options, label, drop_down, tooltip);
  add_control (options, state, name, drop_down, "notify::selected");
}

void
bl_options_add_field (GtkBox *options, const char *label, const char *tooltip, GtkWidget *field)
{
  add_label (options, label, field, tooltip);
  gtk_box_append (options, field);
}

void
bl_options_add_button (GtkBox *options, const char *action, const char *label, const char *tooltip)
{
  gtk_box_append (options, g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                         "action-name", action, "focus-on-click", FALSE, NULL));
}

void
bl_options_add_icon (GtkBox *options, const char *action, const char *icon, const char *tooltip)
{
  bl_options_add_button (options, action, NULL, tooltip);
  gtk_button_set_icon_name (GTK_BUTTON (gtk_widget_get_last_child (GTK_WIDGET (options))), icon);
}
