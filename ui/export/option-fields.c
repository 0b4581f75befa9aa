/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/export/option-fields.h"

#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define OPTION_KEY "bl-option"
#define COLUMN_SPACING 24

struct _BlOptionFields
{
  GtkBox parent_instance;
  const BlTarget *target;
  BlProperties *values;
  GPtrArray *controls;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (BlOptionFields, bl_option_fields, GTK_TYPE_BOX)

static void
update_controls (BlOptionFields *fields, gconstpointer except)
{
  const BlOption *const *options = fields->target->options;

  fields->is_updating = TRUE;
  for (guint i = 0; i < fields->controls->len; i++)
    {
      gpointer control = fields->controls->pdata[i];

      if (control == except)
        continue;
      if (GTK_IS_DROP_DOWN (control))
        gtk_drop_down_set_selected (control, bl_option_get_number (options, fields->values, options[i]));
      else if (GTK_IS_SPIN_BUTTON (control))
        gtk_spin_button_set_value (control, bl_option_get_number (options, fields->values, options[i]));
      else
        gtk_editable_set_text (control, bl_option_get (options, fields->values, options[i]));
    }
  fields->is_updating = FALSE;
}

static void
control_changed (gpointer control, GParamSpec *unused, BlOptionFields *fields)
{
  const BlOption *option = g_object_get_data (control, OPTION_KEY);
  const BlChoice *choice =
      option->choices == NULL ? NULL : &option->choices[gtk_drop_down_get_selected (control)];

  if (fields->is_updating)
    return;
  for (const char *const *pair = choice == NULL ? NULL : choice->implies; pair != NULL && *pair != NULL;
       pair += 2)
    bl_properties_remove (&fields->values, pair[0]);
  bl_properties_set (&fields->values, option->name, BL_PROPERTY_STRING,
                     choice == NULL ? gtk_editable_get_text (control) : choice->value);
  update_controls (fields, control);
  g_signal_emit_by_name (fields, "changed");
}

static gpointer
add_control (GtkGrid *grid, const BlOption *option)
{
  if (option->choices == NULL && option->most == 0)
    return bl_fields_add_entry (grid, _ (option->label), "");
  if (option->choices == NULL)
    return bl_fields_add_number (grid, _ (option->label), option->least, option->most, option->least);

  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const BlChoice *choice = option->choices; choice->value != NULL; choice++)
    g_ptr_array_add (labels, _ (choice->label));
  return bl_fields_add_choice (grid, _ (option->label), (const char *const *) labels->pdata, 0);
}

static void
make_controls (BlOptionFields *fields)
{
  const BlOption *const *options = fields->target->options;
  guint count = options == NULL ? 0 : g_strv_length ((GStrv) options);
  GtkGrid *grid = NULL;

  g_ptr_array_set_size (fields->controls, 0);
  while (gtk_widget_get_first_child (GTK_WIDGET (fields)) != NULL)
    gtk_box_remove (GTK_BOX (fields), gtk_widget_get_first_child (GTK_WIDGET (fields)));
  for (guint i = 0; i < count; i++)
    {
      if (i % ((count + 1) / 2) == 0)
        gtk_box_append (GTK_BOX (fields), GTK_WIDGET (grid = bl_fields_new ()));

      gpointer control = add_control (grid, options[i]);

      g_ptr_array_add (fields->controls, control);
      g_object_set_data (control, OPTION_KEY, (gpointer) options[i]);
      gtk_widget_set_tooltip_text (control, _ (options[i]->explanation));
      g_signal_connect (control, options[i]->choices == NULL ? "notify::text" : "notify::selected",
                        G_CALLBACK (control_changed), fields);
    }
}

void
bl_option_fields_show (BlOptionFields *fields, const BlTarget *target, const BlProperties *values)
{
  bl_shared_set (&fields->values, values);
  if (fields->target != target)
    {
      fields->target = target;
      make_controls (fields);
    }
  update_controls (fields, NULL);
}

const BlProperties *
bl_option_fields_get_values (BlOptionFields *fields)
{
  return fields->values;
}

static void
finalize (GObject *object)
{
  bl_shared_unref (BL_OPTION_FIELDS (object)->values);
  g_ptr_array_unref (BL_OPTION_FIELDS (object)->controls);
  G_OBJECT_CLASS (bl_option_fields_parent_class)->finalize (object);
}

static void
bl_option_fields_class_init (BlOptionFieldsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  g_signal_new ("changed", BL_TYPE_OPTION_FIELDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_option_fields_init (BlOptionFields *fields)
{
  fields->controls = g_ptr_array_new ();
}

BlOptionFields *
bl_option_fields_new (void)
{
  return g_object_new (BL_TYPE_OPTION_FIELDS, "spacing", COLUMN_SPACING, "homogeneous", TRUE, NULL);
}
