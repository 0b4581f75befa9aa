/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/project-opening.h"

#include "core/formats/file-io.h"
#include "core/formats/game-import/game-import.h"
#include "core/formats/import.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/reload.h"
#include "core/formats/signatures.h"
#include "core/formats/sound/sound-reader.h"
#include "ui/art/art-dialog.h"
#include "ui/project/new-project-dialog.h"
#include "ui/project/project-saving.h"
#include "ui/project/recent-files.h"
#include "ui/sounds/sound-loading.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  GStrv sounds; /* the files that came with it */
  BlProject *project;

  BlProperties *mappings; /* for a map: those of the project that it is opened from */
  gboolean is_map;
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_free (opening->path);
  g_strfreev (opening->sounds);
  bl_shared_unref (opening->project);
  bl_shared_unref (opening->mappings);
  g_free (opening);
}

static BlProject *
read_map (const Opening *opening, BlTask *task, GError **error)
{
  BlImportOptions options = { .mappings = opening->mappings };
  g_autoptr (GPtrArray) maps =
      bl_import_maps ((const char *const[]){ opening->path, NULL }, &options, task, error);
  BlProject *project = maps == NULL ? NULL : bl_project_add_maps (NULL, maps, &options, task, error);

  if (project != NULL)
    project->has_stock_effects = TRUE;
  return project;
}

static gboolean
read_project (gpointer data, BlTask *task, GError **error)
{
  Opening *opening = data;
  g_autoptr (GBytes) head = bl_file_read_head (opening->path, NULL);

  opening->is_map = head != NULL && !bl_project_recognise (head);
  opening->project =
      opening->is_map ? read_map (opening, task, error) : bl_import (opening->path, NULL, task, error);
  if (opening->project != NULL)
    bl_project_note_source_colours (opening->project);
  return opening->project != NULL;
}

static void
show_opened (gpointer owner, gpointer data, BlJob *job)
{
  Opening *opening = data;

  if (opening->project == NULL || bl_job_was_cancelled (job))
    return;

  /* Save must never write our format over an imported map. */
  BlWindow *window = bl_window_show_project (owner, opening->project, opening->path,
                                             g_str_has_suffix (opening->path, BL_PROJECT_EXTENSION));

  bl_status_line_show_warnings (bl_window_get_status_line (owner), NULL);
  bl_status_line_show_warnings (bl_window_get_status_line (window), bl_job_get_warnings (job));
  if (opening->is_map)
    bl_status_line_say (bl_window_get_status_line (window),
                        _ ("File ▸ Map Imported Names… says what is solid, and which object is the hero"));
  bl_recent_add (opening->path);
  bl_window_add_sounds (window, (const char *const *) opening->sounds, NULL);
}

static gboolean
is_picture (const char *path)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) contents = file == NULL ? NULL : g_mapped_file_get_bytes (file);

  return contents != NULL && g_bytes_get_size (contents) > 0 && bl_picture_recognise (contents);
}

static void
open_with_sounds (BlWindow *window, const char *path, const char *const *sounds)
{
  static const BlJobKind kind = { read_project, show_opened, free_opening };

  BlWindow *other = bl_window_find_with_file (window, path);

  /* Two windows on one file would save over each other's work. */
  if (other != NULL)
    {
      gtk_window_present (GTK_WINDOW (other));
      bl_window_add_sounds (other, sounds, NULL);
      return;
    }
  if (is_picture (path))
    {
      bl_window_ask_for_project_from (window, path, sounds);
      return;
    }

  Opening *opening = g_new0 (Opening, 1);

  opening->path = g_strdup (path);
  opening->sounds = g_strdupv ((GStrv) sounds);
  opening->mappings = bl_shared_ref (bl_editor_state_get_project (bl_window_get_state (window))->mappings);
  bl_window_run_job (window, &kind, opening, _ ("Opening…"), _ ("The file could not be opened"));
}

void
bl_window_open_files (BlWindow *window, const char *const *paths)
{
  g_autoptr (GPtrArray) sounds = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  for (; paths != NULL && *paths != NULL; paths++)
    g_ptr_array_add (bl_is_sound_file (*paths) ? sounds : others, (gpointer) *paths);
  if (others->len == 0)
    bl_window_add_sounds (window, (const char *const *) sounds->pdata, NULL);
  for (guint i = 0; i < others->len; i++)
    open_with_sounds (window, others->pdata[i],
                      i + 1 == others->len ? (const char *const *) sounds->pdata : NULL);
}

void
bl_window_open (BlWindow *window, const char *path)
{
  bl_window_open_files (window, (const char *const[]){ path, NULL });
}

static gboolean
files_dropped (BlWindow *window, const GValue *files)
{
  gboolean has_project = !bl_editor_state_is_blank (bl_window_get_state (window));
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (GSList *item = g_value_get_boxed (files); item != NULL; item = item->next)
    {
      const char *path = g_file_peek_path (item->data);

      if (path == NULL)
        bl_dialog_tell (window, _ ("That file cannot be used"), _ ("Save it on this computer first."));
      else if (has_project && is_picture (path) && !bl_is_sound_file (path))
        bl_window_load_art (window, path, bl_window_add_art, window);
      else
        g_ptr_array_add (paths, (gpointer) path);
    }
  bl_window_open_files (window, (const char *const *) paths->pdata);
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
  g_autofree char *nearby = bl_editor_state_suggest_path (bl_window_get_state (window), BL_PROJECT_EXTENSION);

  /* No filter: files are recognised by their contents, and those from an Amiga often have no extension. */
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open a Project, a Map or a Picture"),
                            _ ("_Open"), nearby };

  bl_dialog_choose_file (window, &request, open_chosen, NULL);
}
