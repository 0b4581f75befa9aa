/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/preferences-dialog.h"

#include "exporters/preferences.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PATH_CHARACTERS 36

typedef struct
{
  BlPreference which;
  const char *heading;
  const char *label;
  const char *chooser_title;
  const char *placeholder;
  const char *note;
} Row;

static const Row rows[] = {
  { BL_PREFERENCE_FS_UAE, N_ ("Running on the Amiga"), N_ ("_FS-UAE program"),
    N_ ("Choose the FS-UAE Program"), "fs-uae" },
  { BL_PREFERENCE_KICKSTART, NULL, N_ ("_Kickstart ROM"), N_ ("Choose a Kickstart ROM"), "AROS",
    N_ ("Without a ROM of your own, the free AROS ROM that comes with FS-UAE is used.") },
  { BL_PREFERENCE_DOSBOX, N_ ("Running on DOS"), N_ ("_DOSBox program"), N_ ("Choose the DOSBox Program"),
    "dosbox" },
};

typedef struct
{
  BlForm *form;
  BlPreferences *preferences;
  GtkEditable *entries[G_N_ELEMENTS (rows)];
} Dialog;

static void
free_dialog (gpointer data)
{
  g_key_file_unref (((Dialog *) data)->preferences);
  g_free (data);
}

static void
check (Dialog *dialog)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (rows) && error == NULL; i++)
    if (*gtk_editable_get_text (dialog->entries[i]) != '\0')
      bl_preference_check (rows[i].which, gtk_editable_get_text (dialog->entries[i]), &error);
  bl_form_set_problem (dialog->form, error == NULL ? NULL : error->message);
}

static gboolean
keep (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const char *text = gtk_editable_get_text (dialog->entries[i]);
      gboolean is_path =
          rows[i].which == BL_PREFERENCE_KICKSTART ? *text != '\0' : strchr (text, '/') != NULL;
      g_autofree char *value = is_path ? g_canonicalize_filename (text, NULL) : g_strdup (text);

      bl_preferences_set (dialog->preferences, rows[i].which, value);
    }
  if (!bl_preferences_save (dialog->preferences, &error))
    bl_dialog_tell (form, _ ("The preferences were not saved"), error->message);
  return error == NULL;
}

static void
file_chosen (gpointer form, const char *path, gpointer entry)
{
  if (g_utf8_validate (path, -1, NULL))
    gtk_editable_set_text (entry, path);
  else
    bl_dialog_tell (form, _ ("That place cannot be used"), _ ("Its name is not in UTF-8."));
}

static void
choose_file (GtkWidget *button, GtkEditable *entry)
{
  const char *path = gtk_editable_get_text (entry);
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_OPEN, gtk_widget_get_tooltip_text (button), _ ("_Choose"),
                            g_path_is_absolute (path) ? path : NULL };

  bl_dialog_choose_file (gtk_widget_get_root (button), &request, file_chosen, entry);
}

static GtkEditable *
add_row (Dialog *dialog, const Row *row)
{
  GtkGrid *fields = bl_form_get_fields (dialog->form);
  g_autofree char *value = bl_preferences_get (dialog->preferences, row->which);

  if (row->heading != NULL)
    bl_fields_add_heading (fields, _ (row->heading));

  GtkEditable *entry = bl_fields_add_entry (fields, _ (row->label), value != NULL ? value : "");
  GtkWidget *button = gtk_button_new_from_icon_name ("document-open-symbolic");

  g_object_set (entry, "placeholder-text", row->placeholder, "width-chars", PATH_CHARACTERS, NULL);
  bl_widget_describe (button, _ (row->chooser_title));
  gtk_grid_attach_next_to (fields, button, GTK_WIDGET (entry), GTK_POS_RIGHT, 1, 1);
  if (row->note != NULL)
    bl_fields_add_note (fields, _ (row->note));
  g_signal_connect (button, "clicked", G_CALLBACK (choose_file), entry);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (check), dialog);
  return entry;
}

void
bl_preferences_dialog (BlWindow *window)
{
  g_autoptr (GError) error = NULL;
  BlPreferences *preferences = bl_preferences_load (&error);

  if (preferences == NULL)
    {
      bl_dialog_tell (window, _ ("The preferences cannot be read"), error->message);
      return;
    }

  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->preferences = preferences;
  dialog->form = bl_form_new (window, _ ("Preferences"), _ ("_OK"));
  bl_form_on_accept (dialog->form, keep, dialog, free_dialog);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    dialog->entries[i] = add_row (dialog, &rows[i]);
  check (dialog);
  gtk_window_present (GTK_WINDOW (dialog->form));
}
