/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/export/emulator-run.h"

#include "exporters/emulator.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  const BlTarget *target;
  BlExport export;
  BlPoint start;
  BlEmulator *emulator;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  bl_shared_unref (request->export.project);
  bl_shared_unref (request->export.options);
  g_clear_pointer (&request->emulator, bl_emulator_free);
  g_free (request);
}

static gboolean
wait_for_emulator (gpointer emulator, BlTask *task, GError **error)
{
  return bl_emulator_wait (emulator, error);
}

static void
note_emulator_ended (gpointer window, gpointer emulator, BlJob *job)
{
  if (bl_job_get_error (job) != NULL)
    bl_dialog_tell (window, _ ("The emulator failed"), bl_job_get_error (job)->message);
}

static void
free_emulator (gpointer emulator)
{
  bl_emulator_free (emulator);
}

static gboolean
start_emulator (gpointer data, BlTask *task, GError **error)
{
  Request *request = data;

  request->emulator = bl_emulator_start (request->target, &request->export, task, error);
  return request->emulator != NULL;
}

/* The wait is not one of the window's jobs, which would hold up saving for as long as the game is played. */
static void
watch_emulator (gpointer window, gpointer data, BlJob *job)
{
  static const BlJobKind kind = { wait_for_emulator, note_emulator_ended, free_emulator };
  Request *request = data;

  if (request->emulator == NULL)
    return;

  g_autoptr (BlJob) wait = bl_job_new (&kind, window, g_steal_pointer (&request->emulator));

  bl_job_start (wait);
  bl_status_line_say (bl_window_get_status_line (window), "%s",
                      request->target->page != NULL ? _ ("The browser is starting")
                                                    : _ ("The emulator is starting"));
}

void
bl_window_run_in_emulator (BlWindow *window, const BlTarget *target, const BlExport *export)
{
  static const BlJobKind kind = { start_emulator, watch_emulator, free_request };
  Request *request = g_memdup2 (&(Request){ target, *export }, sizeof (Request));

  bl_shared_ref (export->project);
  bl_shared_ref (export->options);
  request->export.path = NULL;
  request->export.project_path = bl_editor_state_get_origin (bl_window_get_state (window));
  if (export->start != NULL)
    {
      request->start = *export->start;
      request->export.start = &request->start;
    }
  /* Its music would play against the emulator's. */
  bl_preview_wait (bl_window_get_preview (window));
  bl_window_run_job (window, &kind, request, _ ("Preparing to run…"), _ ("The project cannot be run"));
}
