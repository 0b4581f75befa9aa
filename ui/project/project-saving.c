/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/project-saving.h"

#include "core/formats/project/project-file.h"
#include "ui/project/file-watch.h"
#include "ui/project/recent-files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  BlProject *project;
  gboolean closes_window;
} Saving;

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  bl_shared_unref (saving->project);
  g_free (saving);
}

static gboolean
write_project (gpointer data, BlTask *task, GError **error)
{
  const Saving *saving = data;

  return bl_project_save (saving->project, saving->path, error);
}

static void
note_saved (gpointer window, gpointer data, BlJob *job)
{
  const Saving *saving = data;
  g_autofree char *name = g_filename_display_basename (saving->path);

  if (bl_job_get_error (job) != NULL)
    return;
  bl_editor_state_set_file (bl_window_get_state (window), saving->path);
  bl_recent_add (saving->path);
  bl_document_mark_saved (bl_window_get_document (window), saving->project);
  bl_status_line_say (bl_window_get_status_line (window), _ ("Saved “%s”"), name);
  if (saving->closes_window)
    gtk_window_close (window);
}

static void
save_to (gpointer window, const char *path, gpointer closes_window)
{
  static const BlJobKind kind = { write_project, note_saved, free_saving };
  Saving *saving = g_new0 (Saving, 1);

  saving->path = g_strdup (path);
  saving->project = bl_shared_ref (bl_editor_state_get_project (bl_window_get_state (window)));
  saving->closes_window = GPOINTER_TO_INT (closes_window);
  bl_window_run_job (window, &kind, saving, _ ("Saving…"), _ ("The project was not saved"));
}

/* The dialog has asked about replacing only the name as it was typed, so no other file may be replaced. */
static void
save_to_chosen (gpointer window, const char *path, gpointer closes_window)
{
  g_autofree char *extended = g_strconcat (path, BL_PROJECT_EXTENSION, NULL);
  gboolean is_as_typed =
      g_str_has_suffix (path, BL_PROJECT_EXTENSION) || g_file_test (extended, G_FILE_TEST_EXISTS);

  save_to (window, is_as_typed ? path : extended, closes_window);
}

static void
choose_and_save (BlWindow *window, gboolean closes_window)
{
  static const char *const patterns[] = { "*" BL_PROJECT_EXTENSION, NULL };
  g_autofree char *path = bl_editor_state_suggest_path (bl_window_get_state (window), BL_PROJECT_EXTENSION);
  BlFileRequest request = {
    GTK_FILE_CHOOSER_ACTION_SAVE,
    _ ("Save the Project"),
    _ ("_Save"),
    path,
    _ ("Blitloom projects"),
    patterns,
  };

  bl_dialog_choose_file (window, &request, save_to_chosen, GINT_TO_POINTER (closes_window));
}

static void
overwriting_answered (gpointer window, BlAnswer answer, gpointer closes_window)
{
  if (answer == BL_ANSWER_ACCEPT)
    choose_and_save (window, GPOINTER_TO_INT (closes_window));
  else if (answer == BL_ANSWER_DISCARD)
    save_to (window, bl_editor_state_get_file (bl_window_get_state (window)), closes_window);
}

static void
save (BlWindow *window, gboolean closes_window)
{
  const char *path = bl_editor_state_get_file (bl_window_get_state (window));

  if (path == NULL)
    choose_and_save (window, closes_window);
  else if (bl_window_file_has_changed (window))
    bl_dialog_ask (window,
                   &(BlQuestion){ _ ("Another program has changed the file"),
                                  _ ("Saving over it would lose those changes."), _ ("Save _As…"),
                                  _ ("_Overwrite") },
                   overwriting_answered, GINT_TO_POINTER (closes_window));
  else
    save_to (window, path, GINT_TO_POINTER (closes_window));
}

void
bl_window_save (BlWindow *window)
{
  save (window, FALSE);
}

void
bl_window_save_as (BlWindow *window)
{
  choose_and_save (window, FALSE);
}

static void
closing_answered (gpointer window, BlAnswer answer, gpointer unused)
{
  if (answer == BL_ANSWER_ACCEPT)
    save (window, TRUE);
  else if (answer == BL_ANSWER_DISCARD)
    gtk_window_destroy (window);
}

gboolean
bl_window_ask_before_closing (BlWindow *window)
{
  bl_widget_finish_typing (window);
  if (!bl_document_is_modified (bl_window_get_document (window)))
    return FALSE;

  g_autofree char *name = bl_editor_state_dup_name (bl_window_get_state (window));
  g_autofree char *heading = g_strdup_printf (_ ("Save the changes to “%s”?"), name);
  BlQuestion question = { heading, _ ("Changes that are not saved will be lost."), _ ("_Save"),
                          _ ("_Discard") };

  bl_dialog_ask (window, &question, closing_answered, NULL);
  return TRUE;
}
