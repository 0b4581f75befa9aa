/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/project-files.h"

#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reimport/reimport.h"
#include "core/formats/reload.h"
#include "core/formats/tiled/tiled-file.h"
#include "ui/art/art-dialog.h"
#include "ui/project/file-watch.h"
#include "ui/project/new-dialog.h"
#include "ui/project/recent-files.h"

#include <glib/gi18n.h>

#define EXTENSION ".blitloom"

typedef struct
{
  char *path;
  BlProject *project;
  gboolean closes_window;
  BlProperties *mappings; /* for a Tiled map: those of the project that it is opened from */
  gboolean is_tiled;
} Transfer;

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_free (transfer->path);
  bl_shared_unref (transfer->project);
  bl_shared_unref (transfer->mappings);
  g_free (transfer);
}

static gboolean
read_project (gpointer data, BlTask *task, GError **error)
{
  Transfer *transfer = data;
  g_autoptr (GBytes) head = bl_file_read_head (transfer->path, NULL);

  transfer->is_tiled = head != NULL && bl_tiled_recognise (head);
  transfer->project = bl_import (
      transfer->path, &(BlImportOptions){ .mappings = transfer->is_tiled ? transfer->mappings : NULL }, task,
      error);
  if (transfer->project == NULL)
    return FALSE;
  bl_project_note_source_colours (transfer->project);
  if (transfer->is_tiled)
    bl_project_record_import (transfer->project, transfer->path, task);
  return TRUE;
}

BlWindow *
bl_window_show_project (BlWindow *window, const BlProject *project, const char *path, gboolean is_own_file)
{
  if (!bl_editor_state_is_blank (bl_window_get_state (window)))
    window = bl_window_new (gtk_window_get_application (GTK_WINDOW (window)));
  bl_editor_state_open (bl_window_get_state (window), project, path, is_own_file);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
show_opened (gpointer owner, gpointer data, BlJob *job)
{
  Transfer *transfer = data;

  if (transfer->project == NULL || bl_job_was_cancelled (job))
    return;

  /* Save must never write our format over an imported map. */
  BlWindow *window = bl_window_show_project (owner, transfer->project, transfer->path,
                                             g_str_has_suffix (transfer->path, EXTENSION));

  bl_status_line_show_warnings (bl_window_get_status_bar (owner), NULL);
  bl_status_line_show_warnings (bl_window_get_status_bar (window), bl_job_get_warnings (job));
  if (transfer->is_tiled)
    bl_status_line_say (bl_window_get_status_bar (window),
                        _ ("File ▸ Map Tiled Names… says what is solid, and which object is the hero"));
  bl_recent_add (transfer->path);
}

static gboolean
is_picture (const char *path)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) contents = file == NULL ? NULL : g_mapped_file_get_bytes (file);

  return contents != NULL && g_bytes_get_size (contents) > 0 && bl_picture_recognise (contents);
}

BlWindow *
bl_window_find_with_file (BlWindow *any, const char *path)
{
  for (GList *item = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (any)));
       item != NULL; item = item->next)
    {
      const char *file =
          BL_IS_WINDOW (item->data) ? bl_editor_state_get_file (bl_window_get_state (item->data)) : NULL;

      if (g_strcmp0 (file, path) == 0 || (file != NULL && path != NULL && bl_file_is_same (file, path)))
        return item->data;
    }
  return NULL;
}

void
bl_window_open (BlWindow *window, const char *path)
{
  static const BlJobKind kind = { read_project, show_opened, free_transfer };

  BlWindow *other = bl_window_find_with_file (window, path);

  /* Two windows on one file would save over each other's work. */
  if (other != NULL)
    {
      gtk_window_present (GTK_WINDOW (other));
      return;
    }
  if (is_picture (path))
    {
      bl_window_load_art (window, path, bl_window_ask_for_new_project, window);
      return;
    }

  Transfer *transfer = g_new0 (Transfer, 1);

  transfer->path = g_strdup (path);
  transfer->mappings = bl_shared_ref (bl_editor_state_get_project (bl_window_get_state (window))->mappings);
  bl_window_run_job (window, &kind, transfer, _ ("Opening…"), _ ("The file could not be opened"));
}

static gboolean
files_dropped (BlWindow *window, const GValue *files)
{
  gboolean has_project = !bl_editor_state_is_blank (bl_window_get_state (window));

  for (GSList *item = g_value_get_boxed (files); item != NULL; item = item->next)
    {
      const char *path = g_file_peek_path (item->data);

      if (path == NULL)
        bl_dialog_tell (window, _ ("That file cannot be used"), _ ("Save it on this computer first."));
      else if (has_project && is_picture (path))
        bl_window_load_art (window, path, bl_window_add_art, window);
      else
        bl_window_open (window, path);
    }
  return TRUE;
}

void
bl_window_accept_drops (BlWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (files_dropped), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

static void
open_chosen (gpointer window, const char *path, gpointer unused)
{
  bl_window_open (window, path);
}

void
bl_window_choose_and_open (BlWindow *window)
{
  g_autofree char *nearby = bl_editor_state_suggest_path (bl_window_get_state (window), EXTENSION);

  /* No filter: files are recognised by their contents, and those from an Amiga often have no extension. */
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open a Project, a Map or a Picture"),
                            _ ("_Open"), nearby };

  bl_dialog_choose_file (window, &request, open_chosen, NULL);
}

static gboolean
write_project (gpointer data, BlTask *task, GError **error)
{
  const Transfer *transfer = data;

  return bl_project_save (transfer->project, transfer->path, error);
}

static void
note_saved (gpointer window, gpointer data, BlJob *job)
{
  const Transfer *transfer = data;
  g_autofree char *name = g_filename_display_basename (transfer->path);

  if (bl_job_get_error (job) != NULL)
    return;
  bl_editor_state_set_file (bl_window_get_state (window), transfer->path);
  bl_recent_add (transfer->path);
  bl_document_mark_saved (bl_window_get_document (window), transfer->project);
  bl_status_line_say (bl_window_get_status_bar (window), _ ("Saved “%s”"), name);
  if (transfer->closes_window)
    gtk_window_close (window);
}

static void
save_to (gpointer window, const char *path, gpointer closes_window)
{
  static const BlJobKind kind = { write_project, note_saved, free_transfer };
  Transfer *transfer = g_new0 (Transfer, 1);

  transfer->path = g_strdup (path);
  transfer->project = bl_shared_ref (bl_editor_state_get_project (bl_window_get_state (window)));
  transfer->closes_window = GPOINTER_TO_INT (closes_window);
  bl_window_run_job (window, &kind, transfer, _ ("Saving…"), _ ("The project was not saved"));
}

/* The dialog has asked about replacing only the name as it was typed, so no other file may be replaced. */
static void
save_to_chosen (gpointer window, const char *path, gpointer closes_window)
{
  g_autofree char *extended = g_strconcat (path, EXTENSION, NULL);
  gboolean is_as_typed = g_str_has_suffix (path, EXTENSION) || g_file_test (extended, G_FILE_TEST_EXISTS);

  save_to (window, is_as_typed ? path : extended, closes_window);
}

static void
choose_and_save (BlWindow *window, gboolean closes_window)
{
  static const char *const patterns[] = { "*" EXTENSION, NULL };
  g_autofree char *path = bl_editor_state_suggest_path (bl_window_get_state (window), EXTENSION);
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
  if (!bl_document_is_modified (bl_window_get_document (window)))
    return FALSE;

  g_autofree char *name = bl_editor_state_dup_name (bl_window_get_state (window));
  g_autofree char *heading = g_strdup_printf (_ ("Save the changes to “%s”?"), name);
  BlQuestion question = { heading, _ ("Changes that are not saved will be lost."), _ ("_Save"),
                          _ ("_Discard") };

  bl_dialog_ask (window, &question, closing_answered, NULL);
  return TRUE;
}
