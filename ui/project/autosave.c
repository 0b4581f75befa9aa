/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/autosave.h"

#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define AUTOSAVE_KEY "bl-autosave"
#define LEAST_PAUSE_MILLISECONDS 3000

/* The pause is this many times as long as the last write took, so a large project is written less often. */
#define PAUSE_FACTOR 30

typedef struct
{
  BlRecovery *recovery;
  BlProject *written; /* the snapshot that was last saved, or is being saved */
  guint timer;
  guint pause;
  gboolean is_writing;
  gboolean has_failed;
} Autosave;

typedef struct
{
  BlRecovery *recovery;
  BlProject *project;
  char *origin;
  gboolean is_own_file;
  gint64 started;
} Copy;

static void state_changed (BlWindow *window, BlChange what);

static Autosave *
get_autosave (gpointer window)
{
  return g_object_get_data (window, AUTOSAVE_KEY);
}

static void
note_outcome (BlWindow *window, const GError *error)
{
  Autosave *autosave = get_autosave (window);

  if (error != NULL && !autosave->has_failed)
    bl_dialog_tell (window, _ ("Your changes cannot be autosaved"), error->message);
  autosave->has_failed = error != NULL;
}

static gboolean
write_copy (gpointer data, BlTask *task, GError **error)
{
  const Copy *copy = data;

  return bl_recovery_write (copy->recovery, copy->project, copy->origin, copy->is_own_file, error);
}

static void
copy_written (gpointer window, gpointer copy, BlJob *job)
{
  Autosave *autosave = get_autosave (window);
  gint64 milliseconds = (g_get_monotonic_time () - ((Copy *) copy)->started) / G_TIME_SPAN_MILLISECOND;

  if (autosave == NULL)
    return;
  autosave->is_writing = FALSE;
  autosave->pause = MAX (milliseconds * PAUSE_FACTOR, LEAST_PAUSE_MILLISECONDS);
  note_outcome (window, bl_job_get_error (job));
  state_changed (window, BL_CHANGED_PROJECT);
}

static void
free_copy (gpointer data)
{
  Copy *copy = data;

  bl_recovery_unref (copy->recovery);
  bl_shared_unref (copy->project);
  g_free (copy->origin);
  g_free (copy);
}

static void
start_copy (gpointer window)
{
  static const BlJobKind kind = { write_copy, copy_written, free_copy };
  Autosave *autosave = get_autosave (window);
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (GError) error = NULL;

  autosave->timer = 0;
  /* A tool holds on to the project that it is changing, so a snapshot must wait for its command's end. */
  if (bl_document_is_editing (bl_editor_state_get_document (state)))
    return;
  bl_shared_set (&autosave->written, bl_editor_state_get_project (state));
  if (autosave->recovery == NULL)
    autosave->recovery = bl_recovery_new (&error);
  if (error != NULL)
    {
      note_outcome (window, error);
      return;
    }

  Copy copy = {
    bl_recovery_ref (autosave->recovery),
    bl_shared_ref (autosave->written),
    g_strdup (bl_editor_state_get_origin (state)),
    bl_editor_state_get_file (state) != NULL,
    g_get_monotonic_time (),
  };
  g_autoptr (BlJob) job = bl_job_new (&kind, window, g_memdup2 (&copy, sizeof copy));

  autosave->is_writing = TRUE;
  bl_job_start (job);
}

static void
discard_copy (Autosave *autosave)
{
  if (autosave->recovery != NULL)
    bl_recovery_discard (autosave->recovery);
  g_clear_pointer (&autosave->recovery, bl_recovery_unref);
  g_clear_handle_id (&autosave->timer, g_source_remove);
  bl_shared_set (&autosave->written, NULL);
}

static void
state_changed (BlWindow *window, BlChange what)
{
  Autosave *autosave = get_autosave (window);
  BlDocument *document = bl_window_get_document (window);

  if (autosave == NULL || !(what & BL_CHANGED_PROJECT))
    return;
  if (!bl_document_is_modified (document))
    discard_copy (autosave);
  else if (autosave->timer == 0 && !autosave->is_writing
           && autosave->written != bl_document_get_project (document))
    autosave->timer = g_timeout_add_once (autosave->pause, start_copy, window);
}

/* A window closes only once its work is saved or given up. */
static void
stop_autosaving (GObject *window)
{
  g_autofree Autosave *autosave = g_object_steal_data (window, AUTOSAVE_KEY);

  if (autosave != NULL)
    discard_copy (autosave);
}

void
bl_window_start_autosaving (BlWindow *window)
{
  g_object_set_data (G_OBJECT (window), AUTOSAVE_KEY,
                     g_memdup2 (&(Autosave){ .pause = LEAST_PAUSE_MILLISECONDS }, sizeof (Autosave)));
  g_signal_connect (window, "unrealize", G_CALLBACK (stop_autosaving), NULL);
  bl_editor_state_observe (bl_window_get_state (window), G_CALLBACK (state_changed), window);
}

void
bl_window_adopt_recovery (BlWindow *window, BlRecovery *recovery)
{
  Autosave *autosave = get_autosave (window);

  discard_copy (autosave);
  autosave->recovery = bl_recovery_ref (recovery);
}
