/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/export/profile-dialog.h"

#include "core/model/project/hardware-names.h"
#include "ui/export/emulator-run.h"
#include "ui/export/file-list.h"
#include "ui/export/option-fields.h"
#include "ui/export/profile-export.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* More options than this scroll, so that the dialog fits a screen of 768 lines. */
#define MOST_OPTIONS_HEIGHT 340

typedef struct
{
  BlWindow *window;
  BlForm *form;
  BlProject *project; /* with the profiles as they are edited */
  guint index;
  gboolean is_updating;
  GtkDropDown *chooser;
  GtkWidget *settings; /* all that needs a profile */
  GtkEditable *name;
  GtkDropDown *target;
  GtkDropDown *level;
  GtkSpinButton *depth;
  GtkDropDown *chipset; /* in these two, the first choice leaves it to the project */
  GtkDropDown *video;
  GtkButton *output;
  GtkWidget *run;
  BlOptionFields *options;
  BlFileList *files;
} Dialog;

static const BlExportProfile *
get_profile (const Dialog *dialog)
{
  return dialog->project->profiles->len == 0 ? NULL : dialog->project->profiles->pdata[dialog->index];
}

static BlProject *
edit_project (Dialog *dialog)
{
  return bl_shared_edit (&dialog->project);
}

static BlExportProfile *
edit_profile (Dialog *dialog)
{
  return bl_shared_edit (&edit_project (dialog)->profiles->pdata[dialog->index]);
}

/* A profile of a target that this version lacks shows the first, and keeps its own until it is changed. */
static guint
find_target (const BlExportProfile *profile)
{
  for (guint i = 0; bl_targets[i] != NULL; i++)
    if (g_str_equal (bl_targets[i]->name, profile->target))
      return i;
  return 0;
}

static void
show_consequences (Dialog *dialog)
{
  const GPtrArray *profiles = dialog->project->profiles;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean names_will_do = TRUE;

  for (guint i = 0; i < profiles->len; i++)
    {
      char *name = ((const BlExportProfile *) profiles->pdata[i])->name;

      g_ptr_array_add (names, name);
      names_will_do = names_will_do && *name != '\0' && g_hash_table_add (seen, name);
    }
  dialog->is_updating = TRUE;
  bl_drop_down_set_names (dialog->chooser, names, dialog->index);
  dialog->is_updating = FALSE;
  bl_form_set_problem (dialog->form, names_will_do ? NULL : _ ("Each profile needs a name of its own."));
  gtk_widget_set_sensitive (dialog->settings, profiles->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (dialog->files), profiles->len > 0);
  if (profiles->len == 0)
    return;

  const BlExportProfile *profile = get_profile (dialog);
  BlExport export = { dialog->project, .options = profile->options };
  gboolean is_amiga = bl_target_get_machine (bl_targets[find_target (profile)], &export) == BL_MACHINE_AMIGA;

  gtk_widget_set_sensitive (GTK_WIDGET (dialog->chipset), is_amiga);
  gtk_widget_set_sensitive (GTK_WIDGET (dialog->video), is_amiga);
  bl_file_list_show (dialog->files, dialog->project,
                     bl_editor_state_get_origin (bl_window_get_state (dialog->window)), profile);
}

static void
show_profile (Dialog *dialog)
{
  const BlExportProfile *profile = get_profile (dialog);

  dialog->is_updating = TRUE;
  if (profile != NULL)
    {
      g_autofree char *output =
          profile->output == NULL ? g_strdup (_ ("Choose…")) : g_filename_display_name (profile->output);

      gtk_editable_set_text (dialog->name, profile->name);
      gtk_drop_down_set_selected (dialog->target, find_target (profile));
      gtk_drop_down_set_selected (dialog->level,
                                  1 + bl_project_find_level (dialog->project, profile->level, NULL));
      gtk_spin_button_set_value (dialog->depth, profile->settings.depth);
      gtk_drop_down_set_selected (dialog->chipset, profile->settings.chipset);
      gtk_drop_down_set_selected (dialog->video, profile->settings.video);
      gtk_widget_set_sensitive (dialog->run, bl_target_can_run (bl_targets[find_target (profile)]));
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (dialog->output)), output);
      bl_option_fields_show (dialog->options, bl_targets[find_target (profile)], profile->options);
    }
  show_consequences (dialog);
}

static void
fields_changed (Dialog *dialog)
{
  if (dialog->is_updating)
    return;

  BlExportProfile *profile = edit_profile (dialog);
  guint level = gtk_drop_down_get_selected (dialog->level);

  bl_set_string (&profile->name, gtk_editable_get_text (dialog->name));
  bl_set_string (&profile->level, level == 0 ? "" : bl_project_get_level (dialog->project, level - 1)->name);
  profile->settings.depth = gtk_spin_button_get_value_as_int (dialog->depth);
  profile->settings.chipset = gtk_drop_down_get_selected (dialog->chipset);
  profile->settings.video = gtk_drop_down_get_selected (dialog->video);
  bl_shared_set (&profile->options, bl_option_fields_get_values (dialog->options));
  show_consequences (dialog);
}

static void
target_changed (Dialog *dialog)
{
  if (dialog->is_updating)
    return;

  BlExportProfile *profile = edit_profile (dialog);
  const BlTarget *target = bl_targets[gtk_drop_down_get_selected (dialog->target)];

  if (g_strcmp0 (target->extension, bl_targets[find_target (profile)]->extension) != 0)
    g_clear_pointer (&profile->output, g_free);
  bl_set_string (&profile->target, target->name);
  bl_shared_set (&profile->options, NULL);
  show_profile (dialog);
}

static void
profile_chosen (Dialog *dialog)
{
  if (dialog->is_updating)
    return;
  dialog->index = gtk_drop_down_get_selected (dialog->chooser);
  show_profile (dialog);
}

static void
add_profile (Dialog *dialog)
{
  gboolean is_amiga = bl_editor_state_get_machine (bl_window_get_state (dialog->window)) == BL_MACHINE_AMIGA;
  g_autofree char *name = NULL;

  for (int number = 1; name == NULL || bl_project_find_profile (dialog->project, name, NULL) != NULL;
       number++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Profile %d"), number);
    }
  dialog->index = dialog->project->profiles->len;
  g_ptr_array_add (edit_project (dialog)->profiles,
                   bl_export_profile_new (name, is_amiga ? "raw-amiga" : "raw-dos"));
  show_profile (dialog);
}

static void
remove_profile (Dialog *dialog)
{
  if (get_profile (dialog) == NULL)
    return;
  g_ptr_array_remove_index (edit_project (dialog)->profiles, dialog->index);
  dialog->index -= dialog->index > 0;
  show_profile (dialog);
}

static void
output_chosen (gpointer form, const char *path, gpointer dialog)
{
  bl_set_string (&edit_profile (dialog)->output, path);
  show_profile (dialog);
}

static void
ask_for_output (Dialog *dialog, BlPathFunc chosen)
{
  const BlExportProfile *profile = get_profile (dialog);
  const char *extension = bl_targets[find_target (profile)]->extension;
  g_autofree char *suggestion =
      bl_editor_state_suggest_path (bl_window_get_state (dialog->window), extension == NULL ? "" : extension);
  BlFileRequest request = {
    extension == NULL ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE,
    _ ("Where to Export"),
    _ ("_Choose"),
    profile->output == NULL ? suggestion : profile->output,
  };

  bl_dialog_choose_file (dialog->form, &request, chosen, dialog);
}

static void
choose_output (Dialog *dialog)
{
  ask_for_output (dialog, output_chosen);
}

static void
export_to_chosen (gpointer form, const char *path, gpointer data)
{
  Dialog *dialog = data;

  output_chosen (form, path, dialog);
  bl_window_export_profile (dialog->window, get_profile (dialog));
}

static void
export_now (Dialog *dialog)
{
  if (get_profile (dialog)->output == NULL)
    ask_for_output (dialog, export_to_chosen);
  else
    bl_window_export_profile (dialog->window, get_profile (dialog));
}

static void
run_now (Dialog *dialog)
{
  g_autoptr (GError) error = NULL;
  BlExport export = { dialog->project, BL_ALL_LEVELS };
  const BlTarget *target = bl_export_take_profile (&export, get_profile (dialog), &error);

  if (target == NULL)
    bl_dialog_tell (dialog->form, _ ("The project cannot be run"), error->message);
  else
    bl_window_run_in_emulator (dialog->window, target, &export);
}

static gboolean
save_profiles (gpointer window, BlForm *form, gpointer dialog)
{
  BlDocument *document = bl_window_get_document (window);
  BlProject *project = bl_document_begin (document, _ ("Edit Export Profiles"));

  g_ptr_array_unref (project->profiles);
  project->profiles = bl_shared_list_copy (((Dialog *) dialog)->project->profiles);
  bl_document_commit (document);
  return TRUE;
}

static void
free_dialog (gpointer dialog)
{
  bl_shared_unref (((Dialog *) dialog)->project);
  g_free (dialog);
}

static gpointer
new_button (const char *label, void (*clicked) (Dialog *), Dialog *dialog)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), dialog);
  return button;
}

static GtkWidget *
make_chooser (Dialog *dialog)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-bottom", 12, NULL);

  dialog->chooser = GTK_DROP_DOWN (gtk_drop_down_new_from_strings ((const char *const[]){ NULL }));
  bl_drop_down_prepare (dialog->chooser, _ ("Profile"));
  gtk_widget_set_hexpand (GTK_WIDGET (dialog->chooser), TRUE);
  g_signal_connect_swapped (dialog->chooser, "notify::selected", G_CALLBACK (profile_chosen), dialog);
  gtk_box_append (row, GTK_WIDGET (dialog->chooser));
  gtk_box_append (row, new_button (_ ("_New"), add_profile, dialog));
  gtk_box_append (row, new_button (_ ("_Remove"), remove_profile, dialog));
  return GTK_WIDGET (row);
}

static GtkDropDown *
add_hardware_choice (Dialog *dialog, GtkGrid *fields, const char *label, const char *const *names)
{
  GtkDropDown *choice = bl_fields_add_choice (
      fields, label, (const char *const[]){ _ ("The project’s"), names[0], names[1], NULL }, 0);

  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (fields_changed), dialog);
  return choice;
}

static void
make_common_fields (Dialog *dialog, GtkGrid *left, GtkGrid *right)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const BlTarget *const *target = bl_targets; *target != NULL; target++)
    g_ptr_array_add (targets, _ ((*target)->label));
  g_ptr_array_add (levels, _ ("All levels"));
  for (guint i = 0; i < dialog->project->levels->len; i++)
    g_ptr_array_add (levels, bl_project_get_level (dialog->project, i)->name);
  dialog->name = bl_fields_add_entry (left, _ ("Na_me"), "");
  dialog->target = bl_fields_add_choice (left, _ ("_Target"), (const char *const *) targets->pdata, 0);
  dialog->output = bl_fields_add (left, _ ("_Output"), new_button ("", choose_output, dialog));
  dialog->level = bl_fields_add_choice (left, _ ("_Level"), (const char *const *) levels->pdata, 0);
  dialog->chipset = add_hardware_choice (dialog, right, _ ("Chipset"), bl_chipset_names);
  dialog->video = add_hardware_choice (dialog, right, _ ("Video"), bl_video_names);
  dialog->depth =
      bl_fields_add_number (right, _ ("_Bitplanes"), 0, bl_machine_hardware (BL_MACHINE_DOS)->max_depth, 0);

  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  dialog->run = new_button (_ ("Run Now"), run_now, dialog);
  gtk_box_append (buttons, new_button (_ ("_Export Now"), export_now, dialog));
  gtk_box_append (buttons, dialog->run);
  bl_fields_add (right, NULL, buttons);
  bl_drop_down_prepare (dialog->level, _ ("Level"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (dialog->depth), _ ("0 leaves it to the colours"));
  gtk_widget_set_name (GTK_WIDGET (dialog->output), "profile-output");
  gtk_button_set_child (dialog->output, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START,
                                                      "max-width-chars", 1, NULL));
  g_signal_connect_swapped (dialog->name, "changed", G_CALLBACK (fields_changed), dialog);
  g_signal_connect_swapped (dialog->level, "notify::selected", G_CALLBACK (fields_changed), dialog);
  g_signal_connect_swapped (dialog->depth, "value-changed", G_CALLBACK (fields_changed), dialog);
  g_signal_connect_swapped (dialog->target, "notify::selected", G_CALLBACK (target_changed), dialog);
}

static GtkWidget *
make_settings (Dialog *dialog)
{
  GtkBox *all = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  GtkBox *common = g_object_new (GTK_TYPE_BOX, "spacing", 24, "homogeneous", TRUE, NULL);
  GtkGrid *left = bl_fields_new ();
  GtkGrid *right = bl_fields_new ();

  make_common_fields (dialog, left, right);
  dialog->options = bl_option_fields_new ();
  gtk_widget_set_margin_end (GTK_WIDGET (dialog->options), 6);
  g_signal_connect_swapped (dialog->options, "changed", G_CALLBACK (fields_changed), dialog);
  gtk_box_append (common, GTK_WIDGET (left));
  gtk_box_append (common, GTK_WIDGET (right));
  gtk_box_append (all, GTK_WIDGET (common));
  gtk_box_append (all, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (all, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", dialog->options, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
                                     "propagate-natural-height", TRUE, "max-content-height",
                                     MOST_OPTIONS_HEIGHT, "overlay-scrolling", FALSE, "vexpand", TRUE, NULL));
  return GTK_WIDGET (all);
}

/* Controls report changes as they are taken apart. */
static void
stop_listening (Dialog *dialog)
{
  dialog->is_updating = TRUE;
}

void
bl_profile_dialog (BlWindow *window)
{
  Dialog *dialog = g_new0 (Dialog, 1);
  GtkBox *body = g_object_new (GTK_TYPE_BOX, "spacing", 24, "vexpand", TRUE, NULL);

  dialog->window = window;
  dialog->project = bl_shared_ref (bl_editor_state_get_project (bl_window_get_state (window)));
  dialog->form = bl_form_new (window, _ ("Export Profiles"), _ ("_Apply"));
  dialog->settings = make_settings (dialog);
  dialog->files = bl_file_list_new ();
  gtk_box_append (body, dialog->settings);
  gtk_box_append (body, GTK_WIDGET (dialog->files));
  bl_fields_add (bl_form_get_fields (dialog->form), NULL, make_chooser (dialog));
  bl_fields_add (bl_form_get_fields (dialog->form), NULL, body);
  bl_form_on_accept (dialog->form, save_profiles, dialog, free_dialog);
  g_signal_connect_swapped (dialog->form, "unmap", G_CALLBACK (stop_listening), dialog);
  if (get_profile (dialog) == NULL)
    add_profile (dialog);
  else
    show_profile (dialog);
  gtk_window_present (GTK_WINDOW (dialog->form));
}
