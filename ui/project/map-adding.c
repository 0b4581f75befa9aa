/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/map-adding.h"

#include "core/edit/mapping/mapping.h"
#include "core/formats/game-import/game-import.h"
#include "ui/project/mapping-dialog.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GStrv paths;
  BlProperties *changed; /* the mappings from the dialog */
  BlProject *before;     /* the project when the job began */
  BlProject *after;
  BlProject *alone; /* the maps without the project, whose names the dialog lists */
  gboolean is_answered;
} Adding;

static void
free_adding (gpointer data)
{
  Adding *adding = data;

  g_strfreev (adding->paths);
  bl_shared_unref (adding->changed);
  bl_shared_unref (adding->before);
  bl_shared_unref (adding->after);
  bl_shared_unref (adding->alone);
  g_free (adding);
}

/* The maps are read again after the dialog, since what their names mean decides how they are converted. */
static gboolean
join (gpointer data, BlTask *task, GError **error)
{
  Adding *adding = data;
  g_autoptr (BlProperties) mappings = bl_mappings_with (adding->before->mappings, adding->changed);
  g_auto (GStrv) unmatched = NULL;
  BlImportOptions options = { .mappings = mappings, .unmatched = &unmatched };
  g_autoptr (GPtrArray) maps = bl_import_maps ((const char *const *) adding->paths, &options, task, error);

  if (maps == NULL
      || (adding->after = bl_project_add_maps (adding->before, maps, &options, task, error)) == NULL)
    return FALSE;
  for (GStrv subject = unmatched; *subject != NULL; subject++)
    if (bl_properties_find (adding->changed, *subject) != NULL)
      bl_task_warn (task, _ ("Nothing matches “%s”"), *subject);
  return adding->is_answered
         || (adding->alone = bl_project_add_maps (NULL, maps, &options, NULL, error)) != NULL;
}

static void finish (gpointer window, gpointer data, BlJob *job);

static void
start (BlWindow *window, const char *const *paths, const BlProperties *changed, gboolean is_answered)
{
  static const BlJobKind kind = { join, finish, free_adding };
  Adding *adding = g_new0 (Adding, 1);

  adding->paths = g_strdupv ((GStrv) paths);
  adding->changed = bl_shared_ref (changed);
  adding->before = bl_shared_ref (bl_document_get_project (bl_window_get_document (window)));
  adding->is_answered = is_answered;
  bl_window_run_job (window, &kind, adding, _ ("Reading maps…"), _ ("Nothing was added"));
}

static void
answered (BlWindow *window, const BlProperties *changed, gpointer paths)
{
  start (window, paths, changed, TRUE);
}

static void
commit (BlWindow *window, const Adding *adding, BlJob *job)
{
  guint first = adding->before->levels->len;
  guint count = adding->after->levels->len - first;

  bl_document_replace (bl_window_get_document (window),
                       adding->paths[1] == NULL ? _ ("Add Map") : _ ("Add Maps"), adding->after);
  bl_editor_state_set_level_index (bl_window_get_state (window), first);
  bl_status_line_say (bl_window_get_status_line (window),
                      ngettext ("Added %u level", "Added %u levels", count), count);
  bl_status_line_show_warnings (bl_window_get_status_line (window), bl_job_get_warnings (job));
}

static void
finish (gpointer window, gpointer data, BlJob *job)
{
  static const BlMappingQuestion question = {
    N_ ("Add Maps as Levels"), N_ ("_Add"),
    N_ ("Say what the maps’ own names mean. The project remembers this for the next map."), answered,
    (GDestroyNotify) g_strfreev
  };
  const Adding *adding = data;
  BlDocument *document = bl_window_get_document (window);

  if (bl_job_get_error (job) != NULL || bl_job_was_cancelled (job))
    return;
  if (adding->after->levels->len == adding->before->levels->len)
    bl_dialog_tell (
        window, _ ("Nothing was added"),
        _ ("The project has this map already. For a second level like it, use Level ▸ Duplicate."));
  else if (!adding->is_answered)
    bl_window_ask_for_mappings (window, &question, adding->alone, g_strdupv (adding->paths));
  /* The user has edited meanwhile, which the result would undo. */
  else if (bl_document_get_project (document) != adding->before || bl_document_is_editing (document))
    start (window, (const char *const *) adding->paths, adding->changed, TRUE);
  else
    commit (window, adding, job);
}

static void
chosen (gpointer window, const char *const *paths, gpointer unused)
{
  start (window, paths, NULL, FALSE);
}

void
bl_window_choose_and_add_maps (BlWindow *window)
{
  g_autofree char *nearby = bl_editor_state_suggest_path (bl_window_get_state (window), ".tmx");
  BlFileRequest request = { GTK_FILE_CHOOSER_ACTION_OPEN,
                            _ ("Add Tiled Maps, LDtk Projects or Pictures as Levels"), _ ("_Add"), nearby };

  bl_dialog_choose_files (window, &request, chosen, NULL);
}
