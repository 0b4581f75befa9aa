/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/file-watch.h"

#include "core/formats/project/project-file.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define WATCH_KEY "bl-file-watch"

/* Polling the file's time is simpler than a monitor, and also works on a network drive. */
#define POLL_SECONDS 1
#define NANOSECONDS_A_SECOND G_GINT64_CONSTANT (1000000000)

typedef struct
{
  gint64 known; /* the file's time when the window last read or wrote it */
  gint64 asked; /* the file's time when the user was last told of a change */
  gboolean is_asking;
  guint timer;
} Watch;

typedef struct
{
  char *path;
  BlProject *project;
} Reload;

static Watch *
get_watch (gpointer window)
{
  return g_object_get_data (window, WATCH_KEY);
}

/* Returns the file's modification time, or 0 if there is no file. */
static gint64
find_time (BlWindow *window)
{
  const char *path = bl_editor_state_get_file (bl_window_get_state (window));
  GStatBuf status;

  if (path == NULL || g_stat (path, &status) != 0)
    return 0;
  return status.st_mtim.tv_sec * NANOSECONDS_A_SECOND + status.st_mtim.tv_nsec;
}

gboolean
bl_window_file_has_changed (BlWindow *window)
{
  gint64 time = find_time (window);

  /* While the window is busy, the change may be its own save. */
  return time != 0 && time != get_watch (window)->known
         && !bl_status_line_is_busy (bl_window_get_status_line (window));
}

static gboolean
read_again (gpointer data, BlTask *task, GError **error)
{
  Reload *reload = data;

  reload->project = bl_project_load (reload->path, task, error);
  return reload->project != NULL;
}

static void
show_again (gpointer window, gpointer data, BlJob *job)
{
  const Reload *reload = data;

  if (reload->project == NULL)
    return;
  bl_document_replace (bl_window_get_document (window), _ ("Reload"), reload->project);
  bl_document_mark_saved (bl_window_get_document (window), reload->project);
  get_watch (window)->known = get_watch (window)->asked;
}

static void
free_reload (gpointer data)
{
  Reload *reload = data;

  g_free (reload->path);
  bl_shared_unref (reload->project);
  g_free (reload);
}

static void
answered (gpointer window, BlAnswer answer, gpointer unused)
{
  static const BlJobKind kind = { read_again, show_again, free_reload };
  const char *path = bl_editor_state_get_file (bl_window_get_state (window));

  get_watch (window)->is_asking = FALSE;
  get_watch (window)->asked = find_time (window);
  if (answer == BL_ANSWER_ACCEPT)
    bl_window_run_job (window, &kind, g_memdup2 (&(Reload){ g_strdup (path) }, sizeof (Reload)),
                       _ ("Opening…"), _ ("The file could not be opened"));
  else
    bl_document_mark_saved (bl_window_get_document (window), NULL);
}

static gboolean
poll_file (gpointer window)
{
  Watch *watch = get_watch (window);

  if (watch->is_asking || !bl_window_file_has_changed (window) || watch->asked == find_time (window)
      || bl_document_is_editing (bl_window_get_document (window)))
    return G_SOURCE_CONTINUE;

  g_autofree char *name = bl_editor_state_dup_name (bl_window_get_state (window));
  g_autofree char *heading = g_strdup_printf (_ ("Another program has changed “%s”"), name);

  watch->is_asking = TRUE;
  bl_dialog_ask (window, &(BlQuestion){ heading, _ ("Reloading it can be undone."), _ ("_Reload") }, answered,
                 NULL);
  return G_SOURCE_CONTINUE;
}

static void
state_changed (BlWindow *window, BlChange what)
{
  if (what & BL_CHANGED_FILE)
    get_watch (window)->known = find_time (window);
}

static void
stop_polling (BlWindow *window)
{
  g_clear_handle_id (&get_watch (window)->timer, g_source_remove);
}

void
bl_window_watch_file (BlWindow *window)
{
  Watch watch = { .timer = g_timeout_add_seconds (POLL_SECONDS, poll_file, window) };

  g_object_set_data_full (G_OBJECT (window), WATCH_KEY, g_memdup2 (&watch, sizeof watch), g_free);
  g_signal_connect (window, "unrealize", G_CALLBACK (stop_polling), NULL);
  bl_editor_state_observe (bl_window_get_state (window), G_CALLBACK (state_changed), window);
}
