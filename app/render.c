/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `render` subcommand, which draws a whole level or a machine's screen to a PNG, or records a play's
 * sound. */
#include "app/export-request.h"
#include "app/game-loader.h"
#include "core/base/error.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/sound/wav-writer.h"
#include "core/formats/write-guard.h"
#include "core/model/level/tile-placement.h"
#include "core/preview/simulator.h"
#include "exporters/targets.h"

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

/* Returns the machine at the end of the script. With a `player`, its sound goes into `recording`. */
static BlSimulator *
play (BlGameLoader *loader, const BlScript *script, BlSoundPlayer *player, GArray *recording, GError **error)
{
  const BlPack *first = bl_game_loader_load (0, loader);

  if (!bl_game_loader_check (loader, error))
    return NULL;

  g_autoptr (BlSimulator) simulator = player != NULL ? bl_simulator_new_without_display (first)
                                                     : bl_simulator_new (first, loader->game.machine);

  bl_simulator_set_loader (simulator, bl_game_loader_load, loader);
  bl_simulator_set_sound (simulator, player, recording);
  if (script != NULL)
    bl_simulator_play (simulator, script);
  return bl_game_loader_check (loader, error) ? g_steal_pointer (&simulator) : NULL;
}

static GBytes *
refuse_long_play (GError **error)
{
  bl_fail (error, BL_ERROR_LIMIT, _ ("The sound of a play must be shorter than %d minutes"),
           BL_MAX_RECORDED_MINUTES);
  return NULL;
}

static GBytes *
render_sound (const BlExport *export, BlMachine machine, BlTask *task, GError **error)
{
  guint rate = export->script->counts_steps ? BL_STEPS_A_SECOND
                                            : bl_export_find_hardware (export, machine)->frames_per_second;

  if (bl_script_count_frames (export->script) >= BL_MAX_RECORDED_MINUTES * 60 * rate)
    return refuse_long_play (error);

  g_autoptr (GPtrArray) files = bl_bake_sound_files (export->project, NULL, task, error);
  g_autoptr (BlSoundPlayer) player = bl_sound_player_new (machine);
  g_autoptr (GArray) recording = g_array_new (FALSE, FALSE, sizeof (gint16));
  g_auto (BlGameLoader) loader = { 0 };

  if (files == NULL)
    return NULL;
  bl_sound_player_set_files (player, files);
  bl_game_loader_init (&loader, export, machine, task);

  g_autoptr (BlSimulator) simulator = play (&loader, export->script, player, recording, error);

  if (simulator == NULL)
    return NULL;
  return recording->len >= BL_MAX_RECORDED_SAMPLES ? refuse_long_play (error)
                                                   : bl_wav_from_samples (recording, BL_HOST_SOUND_RATE);
}

static GBytes *
render_screen (const BlExport *export, BlMachine machine, BlTask *task, GError **error)
{
  g_auto (BlGameLoader) loader = { 0 };

  bl_game_loader_init (&loader, export, machine, task);
  bl_game_loader_match_picture (&loader, export);

  g_autoptr (BlSimulator) simulator = play (&loader, export->script, NULL, NULL, error);

  if (simulator == NULL)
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
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The picture to write, or with .wav the sound"),
      N_ ("OUT.png") },
    G_OPTION_ENTRY_NULL,
  };

  if (!bl_export_request_parse (&request, context, entries, arguments, error)
      || !bl_require_option (output, "-o", error) || !bl_refuse_same_file (request.path, output, error))
    return FALSE;

  g_autofree char *lower_case = g_ascii_strdown (output, -1);
  gboolean is_sound = g_str_has_suffix (lower_case, ".wav");

  if (is_sound && request.script_path == NULL)
    return bl_usage_error (error, _ ("Sound needs --script and --target, to say what is played and where"));
  if (request.script_path != NULL && request.target == NULL)
    return bl_usage_error (error, _ ("--script needs --target, to say which machine plays it"));
  if (!bl_export_request_load (&request, task, error))
    return FALSE;
  /* A kit has fewer hardware sprites, and so can have other colours than a disk. */
  request.export.is_kit = request.target == &bl_kit_target;

  g_autoptr (GBytes) file =
      request.target == NULL
          ? render_level (&request.export, error)
          : (is_sound ? render_sound : render_screen) (
              &request.export, bl_target_get_machine (request.target, &request.export), task, error);

  return file == NULL ? bl_export_request_fail (&request, error)
                      : bl_write_file (output, file, request.export.project, task, error);
}

const BlSubcommand bl_render_command = {
  .name = "render",
  .arguments = N_ ("PROJECT -o OUT.png|OUT.wav"),
  .summary = N_ ("Draw a whole level or, with --target, the machine’s screen, or record its sound"),
  .example = "blitloom render cave.blitloom --target adf --script walk.txt -o screen.png",
  .run = render,
};
