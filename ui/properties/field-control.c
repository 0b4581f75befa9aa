/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/properties/field-control.h"

#include "ui/widgets/text-box.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BINDING_KEY "bl-field"
#define CHARACTERS 5

typedef struct
{
  BlFieldFunc changed;
  gpointer owner;
  guint index;
  BlPropertyType type;
  char *value;
  GPtrArray *values;
  gboolean is_showing;
} Binding;

static void
free_binding (gpointer data)
{
  Binding *binding = data;

  g_free (binding->value);
  g_clear_pointer (&binding->values, g_ptr_array_unref);
  g_free (binding);
}

/* Returns NULL if the text is not a value of the field's type. */
static char *
read_value (gpointer control, const Binding *binding)
{
  if (GTK_IS_DROP_DOWN (control))
    return g_strdup (binding->values->pdata[gtk_drop_down_get_selected (control)]);
  if (GTK_IS_TEXT_VIEW (control))
    return bl_text_box_dup_text (control);
  if (GTK_IS_CHECK_BUTTON (control))
    return g_strdup (gtk_check_button_get_active (control) ? "true" : "false");
  if (GTK_IS_SPIN_BUTTON (control))
    return g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (control));
  return bl_property_parse (binding->type, gtk_editable_get_text (control));
}

static void
take_value (gpointer control)
{
  Binding *binding = g_object_get_data (control, BINDING_KEY);

  if (binding->is_showing || !gtk_widget_get_mapped (control))
    return;

  g_autofree char *value = read_value (control, binding);

  bl_widget_set_css_class (control, "error", value == NULL);
  if (value == NULL || g_str_equal (value, binding->value))
    return;
  bl_set_string (&binding->value, value);
  binding->changed (binding->owner, binding->index, value);
}

/* The wheel should scroll the panel, and not change whichever number passes under the pointer. */
static void
ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller), GTK_PHASE_NONE);
    }
}

static GtkWidget *
make_entry (const BlField *field)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", CHARACTERS, "max-width-chars", CHARACTERS,
                    "placeholder-text", field->type == BL_PROPERTY_COLOUR ? "#rrggbb" : NULL, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect (entry, "activate", G_CALLBACK (take_value), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (take_value), entry);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

static GtkWidget *
make_control (const BlField *field)
{
  GtkWidget *control;

  if (field->choices != NULL)
    {
      control = gtk_drop_down_new (NULL, NULL);
      bl_drop_down_prepare (GTK_DROP_DOWN (control), field->label);
      g_signal_connect (control, "notify::selected", G_CALLBACK (take_value), NULL);
    }
  else if (field->type == BL_PROPERTY_BOOL)
    {
      control = gtk_check_button_new ();
      g_signal_connect (control, "toggled", G_CALLBACK (take_value), NULL);
    }
  else if (field->type == BL_PROPERTY_INT)
    {
      control = gtk_spin_button_new_with_range (field->least, field->most, 1);
      g_object_set (control, "width-chars", CHARACTERS, "max-width-chars", CHARACTERS, NULL);
      ignore_wheel (control);
      g_signal_connect (control, "value-changed", G_CALLBACK (take_value), NULL);
    }
  else if (field->is_long)
    {
      control = bl_text_box_new (G_CALLBACK (take_value), NULL);
      gtk_widget_add_css_class (control, "long-text");
    }
  else
    control = make_entry (field);
  return control;
}

GtkWidget *
bl_field_control_new (const BlField *field, BlFieldFunc changed, gpointer owner, guint index)
{
  GtkWidget *control = make_control (field);
  Binding binding = { changed, owner, index, field->type };

  g_object_set_data_full (G_OBJECT (control), BINDING_KEY, g_memdup2 (&binding, sizeof binding),
                          free_binding);
  gtk_widget_set_tooltip_text (control, field->explanation);
  bl_field_control_show (control, field);
  return control;
}

void
bl_field_control_show (GtkWidget *control, const BlField *field)
{
  Binding *binding = g_object_get_data (G_OBJECT (control), BINDING_KEY);
  guint choice = 0;

  /* Leaves alone what is being typed. */
  if (field->choices == NULL && g_strcmp0 (binding->value, field->value) == 0)
    return;
  bl_set_string (&binding->value, field->value);
  binding->is_showing = TRUE;
  if (field->choices != NULL)
    {
      g_clear_pointer (&binding->values, g_ptr_array_unref);
      binding->values = g_ptr_array_ref (field->values);
      g_ptr_array_find_with_equal_func (field->values, field->value, g_str_equal, &choice);
      bl_drop_down_set_names (GTK_DROP_DOWN (control), field->choices, choice);
    }
  else if (GTK_IS_TEXT_VIEW (control))
    bl_text_box_show (control, field->value);
  else if (GTK_IS_CHECK_BUTTON (control))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), g_str_equal (field->value, "true"));
  else if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), g_ascii_strtod (field->value, NULL));
  else
    gtk_editable_set_text (GTK_EDITABLE (control), field->value);
  gtk_widget_remove_css_class (control, "error");
  binding->is_showing = FALSE;
}
