/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for the game's name, for what it keeps between runs, and for the words that go with that. */
#include "core/model/game/rules/rule-owner.h"
#include "exporters/target.h"
#include "ui/game/game-dialogs.h"
#include "ui/game/game-draft.h"
#include "ui/widgets/controls.h"

#include <glib/gi18n.h>

typedef struct
{
  BlGameDraft draft;
  GtkEditable *name;
  GtkDropDown *counter; /* its first choice is none */
  GtkCheckButton *keeps_progress;
  GtkEditable *entries[BL_WORDS_COUNT]; /* from BL_WORDS_TITLE on */
} Dialog;

static void
refresh (gpointer control, gpointer data)
{
  Dialog *dialog = data;
  BlProject *project = dialog->draft.project;
  BlGameText *text = bl_project_edit_text (project);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (dialog->name)));
  gboolean has_best_score = gtk_drop_down_get_selected (dialog->counter) != 0;

  bl_set_string (&project->name, *name == '\0' ? NULL : name);
  bl_project_set_best_score_counter (project, has_best_score ? gtk_string_object_get_string (
                                                  gtk_drop_down_get_selected_item (dialog->counter))
                                                             : NULL);
  project->keeps_progress = gtk_check_button_get_active (dialog->keeps_progress);
  for (int i = BL_WORDS_TITLE; i < BL_WORDS_COUNT; i++)
    {
      bl_set_string (&text->words[i], gtk_editable_get_text (dialog->entries[i]));
      gtk_widget_set_sensitive (GTK_WIDGET (dialog->entries[i]),
                                i == BL_WORDS_BEST_SCORE
                                    ? has_best_score
                                    : project->keeps_progress
                                          && (i != BL_WORDS_TITLE || project->title == NULL));
    }
}

static void
add_name (Dialog *dialog, BlWindow *window)
{
  const char *name = dialog->draft.project->name;
  g_autoptr (BlProject) nameless = bl_project_new ();
  g_autofree char *file_name = bl_export_game_name (&(BlExport){
      .project = nameless, .project_path = bl_editor_state_get_file (bl_window_get_state (window)) });

  dialog->name = bl_control_watch (
      bl_fields_add_entry (dialog->draft.fields, _ ("_Name"), name != NULL ? name : ""), refresh, dialog);
  gtk_entry_set_placeholder_text (GTK_ENTRY (dialog->name), file_name);
  bl_fields_add_note (dialog->draft.fields,
                      _ ("It goes on the disk, the program and the page. Saves belong to "
                         "it, so a game with a new name starts without any."));
}

/* A counter that the rules no longer change stays on offer while it is chosen. */
static void
add_counter (Dialog *dialog)
{
  const char *chosen = dialog->draft.project->best_score_counter;
  g_autoptr (GPtrArray) names = bl_project_list_counters (dialog->draft.project);
  guint index = 0;

  if (g_strcmp0 (chosen, BL_BEST_SCORE_COUNTER) != 0
      && g_ptr_array_find_with_equal_func (names, BL_BEST_SCORE_COUNTER, g_str_equal, &index))
    g_ptr_array_remove_index (names, index);
  if (chosen != NULL && !g_ptr_array_find_with_equal_func (names, chosen, g_str_equal, &index))
    {
      index = names->len;
      g_ptr_array_add (names, g_strdup (chosen));
    }
  g_ptr_array_insert (names, 0, g_strdup (_ ("Not kept")));
  g_ptr_array_add (names, NULL);
  dialog->counter = bl_control_watch (bl_fields_add_choice (dialog->draft.fields, _ ("_Best score"),
                                                            (const char *const *) names->pdata,
                                                            chosen == NULL ? 0 : index + 1),
                                      refresh, dialog);
}

static void
add_entry (Dialog *dialog, BlWords words, const char *label)
{
  dialog->entries[words] =
      bl_control_watch (bl_game_draft_add_words (&dialog->draft, words, label), refresh, dialog);
}

void
bl_saving_dialog_open (BlWindow *window)
{
  Dialog *dialog =
      bl_game_draft_new (window, sizeof *dialog, _ ("Name and Saving"), _ ("Change Name and Saving"));
  GtkGrid *fields = dialog->draft.fields;

  add_name (dialog, window);
  bl_fields_add_heading (fields, _ ("Kept between runs"));
  add_counter (dialog);
  add_entry (dialog, BL_WORDS_BEST_SCORE, _ ("On the car_ds"));
  bl_fields_add_note (fields,
                      _ ("The counter “best” then holds that counter’s highest value, for rules and text."));
  dialog->keeps_progress =
      bl_control_watch (bl_fields_add_check (fields, _ ("Keep _progress, and offer to continue on the title"),
                                             dialog->draft.project->keeps_progress),
                        refresh, dialog);
  add_entry (dialog, BL_WORDS_CONTINUE, _ ("Con_tinue"));
  add_entry (dialog, BL_WORDS_NEW_GAME, _ ("New _game"));
  add_entry (dialog, BL_WORDS_TITLE, _ ("Title _without a picture"));
  gtk_entry_set_placeholder_text (GTK_ENTRY (dialog->entries[BL_WORDS_TITLE]), _ ("The name"));
  bl_fields_add_note (fields, _ ("An Amiga disk and the preview keep only the best score, until they stop."));
  refresh (NULL, dialog);
  gtk_window_present (GTK_WINDOW (dialog->draft.form));
}
