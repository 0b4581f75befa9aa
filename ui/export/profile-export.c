/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/export/profile-export.h"
#include "core/base/error.h"
#include "exporters/target.h"

#include <glib/gi18n.h>

typedef struct
{
  BlProject *project;
  BlExportProfile *profile;
  const char *origin;
} Request;

static gboolean
write_profile (gpointer data, BlTask *task, GError **error)
{
  const Request *request = data;
  BlExport export = { request->project, BL_ALL_LEVELS, .project_path = request->origin };

  if (request->profile->output == NULL)
    return bl_fail (error, BL_ERROR_SETTING, _ ("Profile “%s” has no output"), request->profile->name);

  const BlTarget *target = bl_export_take_profile (&export, request->profile, error);

  return target != NULL && bl_target_export (target, &export, request->profile->output, task, error);
}

static void
note_exported (gpointer window, gpointer data, BlJob *job)
{
  if (bl_job_get_error (job) == NULL)
    bl_status_line_say (bl_window_get_status_line (window), _ ("Exported profile “%s”"),
                        ((const Request *) data)->profile->name);
}

static void
free_request (gpointer request)
{
  bl_shared_unref (((Request *) request)->project);
  bl_shared_unref (((Request *) request)->profile);
  g_free (request);
}

void
bl_window_export_profile (BlWindow *window, const BlExportProfile *profile)
{
  static const BlJobKind kind = { write_profile, note_exported, free_request };
  Request request = { bl_shared_ref (bl_editor_state_get_project (bl_window_get_state (window))),
                      bl_shared_ref (profile), bl_editor_state_get_origin (bl_window_get_state (window)) };

  bl_window_run_job (window, &kind, g_memdup2 (&request, sizeof request), _ ("Exporting…"),
                     _ ("The project was not exported"));
}
