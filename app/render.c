/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `render` subcommand, which draws a whole level or a machine's screen to a PNG. */
#include "app/export-request.h"
#include "app/game-loader.h"
#include "core/base/error.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/write-guard.h"
#include "core/model/level/tile-placement.h"
#include "core/preview/simulator.h"

#include <glib/gi18n.h>

#define MAX_PIXELS ((gint64) BL_MAX_PICTURE_SIDE * BL_MAX_PICTURE_SIDE)

static GBytes *
render_level (const BlExport *export, GError **error)
{
  const BlLevel *level = bl_project_get_level (export->project, MAX (export->level, 0));
  BlRect bounds = bl_level_bounds (level);

  if ((gint64) bounds.width * bounds.height > MAX_PIXELS)
    {
      bl_fail (error, BL_ERROR_LIMIT,
               _ ("Level “%s” is %d×%d pixels, and a picture may have as many as %d×%d"), level->name,
               bounds.width, bounds.height, BL_MAX_PICTURE_SIDE, BL_MAX_PICTURE_SIDE);
      return NULL;
    }

  g_autoptr (BlImage) image = bl_level_draw (export->project, level, bounds);

  return bl_png_from_image (image, &export->project->palette);
}

static GBytes *
render_screen (const BlExport *export, BlMachine machine, BlTask *task, GError **error)
{
  g_auto (BlGameLoader) loader = { 0 };

  bl_game_loader_init (&loader, export, machine, task);

  const BlPack *first = bl_game_loader_load (0, &loader);

  if (!bl_game_loader_check (&loader, error))
    return NULL;

  g_autoptr (BlSimulator) simulator = bl_simulator_new (first, machine);

  bl_simulator_set_loader (simulator, bl_game_loader_load, &loader);
  if (export->script != NULL)
    bl_simulator_play (simulator, export->script);
  if (!bl_game_loader_check (&loader, error))
    return NULL;

  const BlPackHeader *header = bl_bake_get_pack (loader.bake)->header;

  return bl_png_from_colours (bl_simulator_scan_out (simulator), header->screen_width, header->screen_height);
}

static gboolean
render (GOptionContext *context, GStrv *arguments, BlTask *task, GError **error)
{
  g_auto (BlExportRequest) request = { 0 };
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The picture to write"), N_ ("OUT.png") },
    G_OPTION_ENTRY_NULL,
  };

  if (!bl_export_request_parse (&request, context, entries, arguments, error)
      || !bl_require_option (output, "-o", error) || !bl_refuse_same_file (request.path, output, error))
    return FALSE;
  if (request.script_path != NULL && request.target == NULL)
    return bl_usage_error (error, _ ("--script needs --target, to say which machine plays it"));
  if (!bl_export_request_load (&request, task, error))
    return FALSE;

  g_autoptr (GBytes) png = request.target == NULL
                               ? render_level (&request.export, error)
                               : render_screen (&request.export, request.target->machine, task, error);

  return png == NULL ? bl_export_request_fail (&request, error)
                     : bl_write_file (output, png, request.export.project, task, error);
}

const BlSubcommand bl_render_command = {
  .name = "render",
  .arguments = N_ ("PROJECT -o OUT.png"),
  .summary = N_ ("Draw a whole level or, with --target, the machine’s screen"),
  .example = "blitloom render cave.blitloom --target adf --script walk.txt -o screen.png",
  .run = render,
};
