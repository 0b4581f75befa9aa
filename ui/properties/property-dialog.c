/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/properties/property-dialog.h"
#include "core/edit/properties/fields.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

typedef struct
{
  BlWindow *window;
  BlForm *form;
  GArray *owners;
  GtkEditable *name;
  GtkDropDown *type;
} Dialog;

static void
free_dialog (gpointer data)
{
  g_array_unref (((Dialog *) data)->owners);
  g_free (data);
}

static char *
dup_name (const Dialog *dialog)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (dialog->name)));
}

static void
name_changed (Dialog *dialog)
{
  const BlProject *project = bl_document_get_project (bl_window_get_document (dialog->window));
  g_autofree char *name = dup_name (dialog);

  bl_form_set_problem (dialog->form,
                       bl_owner_why_not_add (g_array_index (dialog->owners, BlOwner, 0), project, name));
}

static gboolean
accepted (gpointer window, BlForm *form, gpointer data)
{
  Dialog *dialog = data;
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Add Property"));
  BlPropertyType type = gtk_drop_down_get_selected (dialog->type);
  g_autofree char *name = dup_name (dialog);

  for (guint i = 0; i < dialog->owners->len; i++)
    {
      BlOwner owner = g_array_index (dialog->owners, BlOwner, i);

      if (bl_owner_why_not_add (owner, project, name) == NULL)
        bl_properties_set (bl_owner_edit_properties (owner, project), name, type,
                           bl_property_first_value (type));
    }
  bl_document_commit (bl_window_get_document (window));
  return TRUE;
}

void
bl_property_dialog_open (BlWindow *window, GArray *owners)
{
  const char *const types[] = {
    [BL_PROPERTY_STRING] = _ ("Text"),          [BL_PROPERTY_INT] = _ ("Whole number"),
    [BL_PROPERTY_FLOAT] = _ ("Decimal number"), [BL_PROPERTY_BOOL] = _ ("Yes or no"),
    [BL_PROPERTY_COLOUR] = _ ("Colour"),        [BL_PROPERTY_FILE] = _ ("File"),
    [BL_PROPERTY_OBJECT] = _ ("Object"),        NULL,
  };
  Dialog *dialog = g_new (Dialog, 1);

  *dialog = (Dialog){ window, bl_form_new (window, _ ("Add Property"), _ ("_Add")), g_array_ref (owners) };
  dialog->name = bl_fields_add_entry (bl_form_get_fields (dialog->form), _ ("_Name"), "");
  dialog->type =
      bl_fields_add_choice (bl_form_get_fields (dialog->form), _ ("_Type"), types, BL_PROPERTY_STRING);
  g_signal_connect_swapped (dialog->name, "changed", G_CALLBACK (name_changed), dialog);
  bl_form_on_accept (dialog->form, accepted, dialog, free_dialog);
  name_changed (dialog);
  gtk_window_present (GTK_WINDOW (dialog->form));
}
