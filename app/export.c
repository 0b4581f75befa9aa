/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/request.h"
#include "core/base/error.h"
#include "core/formats/file-io.h"
#include "core/formats/reload.h"
#include "core/formats/write-guard.h"
#include "exporters/depfile.h"

#include <glib/gi18n.h>

typedef struct
{
  BlRequest request;
  char *output;
  char *depfile;
  gboolean refreshes;
} Order;

static void
clear_order (Order *order)
{
  bl_request_clear (&order->request);
  g_free (order->output);
  g_free (order->depfile);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Order, clear_order)

/* The depfile is a target too: it is the one file that every export writes, so it can serve as a stamp. */
static GBytes *
make_depfile (const Order *order, const BlOutput *output, BlTask *task, GError **error)
{
  const BlRequest *request = &order->request;
  const BlProject *project = request->export.project;
  g_autoptr (GPtrArray) targets = bl_target_list_paths (request->target, output, order->output);

  g_ptr_array_add (targets, g_strdup (order->depfile));
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const char *source = bl_project_get_tileset (project, i)->source;

      /* Make would run the export for ever, for a file that never appears. */
      if (source != NULL && g_file_test (source, G_FILE_TEST_EXISTS))
        bl_task_note_input (task, source);
    }
  return bl_depfile_new ((const char *const *) targets->pdata, bl_task_get_inputs (task), error);
}

/* A depfile cannot list a picture that is gone, so a build that went on without it would not see it come
 * back. */
static gboolean
refresh (Order *order, BlTask *task, GError **error)
{
  BlProject *project = bl_shared_edit (&order->request.export.project);
  gboolean has_source = FALSE;

  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      if (tileset->source == NULL)
        continue;
      has_source = TRUE;

      g_autofree char *shown = g_filename_display_name (tileset->source);

      if (order->depfile != NULL && !g_file_test (tileset->source, G_FILE_TEST_EXISTS))
        return bl_fail (error, BL_ERROR_NOT_FOUND, _ ("The picture of tileset “%s” is missing: %s"),
                        tileset->name, shown);
    }
  if (!has_source)
    bl_task_warn (task,
                  _ ("--refresh has nothing to read, because no tileset has a picture file of its own"));
  bl_project_reload_sources (project, FALSE, task);
  return TRUE;
}

static gboolean
deliver (Order *order, BlTask *task, GError **error)
{
  BlRequest *request = &order->request;

  if (order->refreshes && !refresh (order, task, error))
    return bl_request_fail (request, error);
  request->export.path = order->output;

  g_autoptr (BlOutput) output = bl_target_build (request->target, &request->export, task, error);

  if (output == NULL)
    return bl_request_fail (request, error);

  g_autoptr (GBytes) depfile = order->depfile == NULL ? NULL : make_depfile (order, output, task, error);

  if (order->depfile != NULL
      && (depfile == NULL
          || !bl_write_check (order->depfile, depfile, BL_OVERWRITE_NAMED_FILE, request->export.project, task,
                              error)))
    return FALSE;
  return bl_target_write (request->target, &request->export, output, task, error)
         && (depfile == NULL || bl_file_replace (order->depfile, depfile, error));
}

static gboolean
check_order (const Order *order, GError **error)
{
  return bl_require_option (order->request.target, "--target", error)
         && bl_require_option (order->output, "-o", error)
         && bl_refuse_same_file (order->request.path, order->output, error)
         && (order->depfile == NULL || bl_refuse_same_file (order->request.path, order->depfile, error));
}

static gboolean
export_project (GOptionContext *context, GStrv *arguments, BlTask *task, GError **error)
{
  g_auto (Order) order = { .request.takes_options = TRUE };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &order.output, N_ ("The file or folder to write"),
      N_ ("OUT") },
    { "refresh", 0, 0, G_OPTION_ARG_NONE, &order.refreshes, N_ ("Read the source art again first"), NULL },
    { "depfile", 0, 0, G_OPTION_ARG_FILENAME, &order.depfile, N_ ("List the inputs here, for make or ninja"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!bl_request_parse (&order.request, context, entries, arguments, error))
    return FALSE;
  if (order.request.profile_name == NULL)
    return check_order (&order, error) && bl_request_load (&order.request, task, error)
           && deliver (&order, task, error);
  if (!bl_request_load (&order.request, task, error))
    return FALSE;
  if (order.output == NULL)
    order.output = g_strdup (order.request.profile_output);
  return check_order (&order, error) && deliver (&order, task, error);
}

const BlCommand bl_export_command = {
  .name = "export",
  .arguments = N_ ("PROJECT --target TARGET -o OUT"),
  .summary = N_ ("Write an Amiga disk, a DOS program or raw data"),
  .example = "blitloom export cave.blitloom --target adf -o cave.adf --screen 288x192",
  .run = export_project,
};
