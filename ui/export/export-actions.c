/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that export the project, or run it in the current machine's emulator or a browser. */
#include "exporters/web/web-target.h"
#include "ui/export/emulator-run.h"
#include "ui/export/profile-dialog.h"
#include "ui/export/profile-export.h"
#include "ui/shell/actions/action.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  const BlTarget *target;
  BlExport export;
  char *path;
} Request;

static BlMachine
get_machine (BlWindow *window)
{
  return bl_editor_state_get_machine (bl_window_get_state (window));
}

static Request *
new_request (BlWindow *window, const BlTarget *target)
{
  Request *request = g_new0 (Request, 1);

  request->target = target;
  request->export.project = bl_shared_ref (bl_editor_state_get_project (bl_window_get_state (window)));
  request->export.level = BL_ALL_LEVELS;
  request->export.project_path = bl_editor_state_get_origin (bl_window_get_state (window));
  if (target == &bl_web_target)
    request->export.options = bl_web_options_for_machine (get_machine (window));
  return request;
}

static void
free_request (gpointer data)
{
  Request *request = data;

  bl_shared_unref (request->export.project);
  bl_shared_unref (request->export.options);
  g_free (request->path);
  g_free (request);
}

static gboolean
write_export (gpointer data, BlTask *task, GError **error)
{
  const Request *request = data;

  return bl_target_export (request->target, &request->export, request->path, task, error);
}

static void
note_exported (gpointer window, gpointer data, BlJob *job)
{
  g_autofree char *name = g_filename_display_name (((const Request *) data)->path);

  if (bl_job_get_error (job) == NULL)
    bl_status_line_say (bl_window_get_status_line (window), _ ("Exported to “%s”"), name);
}

static void
export_to (gpointer window, const char *path, gpointer target)
{
  static const BlJobKind kind = { write_export, note_exported, free_request };
  Request *request = new_request (window, target);

  request->path = g_strdup (path);
  bl_window_run_job (window, &kind, request, _ ("Exporting…"), _ ("The project was not exported"));
}

static void
choose_and_export (BlWindow *window, const BlTarget *target)
{
  gboolean is_folder = target->extension == NULL;
  g_autofree char *title = g_strdup_printf (_ ("Export: %s"), _ (target->label));
  g_autofree char *path =
      bl_editor_state_suggest_path (bl_window_get_state (window), is_folder ? "" : target->extension);
  BlFileRequest request = {
    is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE,
    title,
    _ ("_Export"),
    path,
  };

  bl_dialog_choose_file (window, &request, export_to, (gpointer) target);
}

static void
export_for_machine (BlWindow *window)
{
  choose_and_export (window, bl_target_for_machine (get_machine (window)));
}

static void
export_for_web (BlWindow *window)
{
  choose_and_export (window, &bl_web_target);
}

/* Returns FALSE if the preview is not in the level, or its hero is dying. */
static gboolean
find_start (BlPreview *preview, BlPoint *start)
{
  const BlWorld *world = bl_preview_get_world (preview);

  if (world == NULL || bl_preview_get_elsewhere (preview) != NULL || world->hurt_frames_left != 0)
    return FALSE;
  if (world->hero.actor != NULL)
    *start = (BlPoint){ world->hero.actor->body.x, world->hero.actor->body.y };
  else
    *start = (BlPoint){ world->camera.x.position, world->camera.y.position };
  return TRUE;
}

static void
run_level (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (BlProject) project = bl_shared_ref (bl_editor_state_get_project (state));
  BlProject *untitled = bl_shared_edit (&project);
  BlExport export = { untitled, (int) bl_editor_state_get_level_index (state) };
  BlPoint start;

  g_clear_pointer (&untitled->title, bl_shared_unref);
  if (find_start (bl_window_get_preview (window), &start))
    export.start = &start;
  bl_window_run_in_emulator (window, bl_target_for_machine (get_machine (window)), &export);
}

static void
run_game (BlWindow *window)
{
  BlExport export = { bl_editor_state_get_project (bl_window_get_state (window)), BL_ALL_LEVELS };

  bl_window_run_in_emulator (window, bl_target_for_machine (get_machine (window)), &export);
}

static void
run_in_browser (BlWindow *window)
{
  Request *request = new_request (window, &bl_web_target);

  bl_window_run_in_emulator (window, request->target, &request->export);
  free_request (request);
}

static void
export_all (BlWindow *window)
{
  const GPtrArray *profiles = bl_editor_state_get_project (bl_window_get_state (window))->profiles;

  if (profiles->len == 0)
    bl_profile_dialog (window);
  for (guint i = 0; i < profiles->len; i++)
    bl_window_export_profile (window, profiles->pdata[i]);
}

const BlAction bl_export_actions[] = {
  { "edit-profiles", .activate = bl_profile_dialog },
  { "export-profiles", { "<Control><Shift>e" }, export_all },
  { "export", { "<Control>e" }, export_for_machine },
  { "export-web", .activate = export_for_web },
  { "run", { "F5" }, run_level },
  { "run-game", { "<Shift>F5" }, run_game },
  { "run-web", { "<Control>F5" }, run_in_browser },
  { NULL },
};
