/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A folder for DOS: the player, a file for each level, card and tune, one for the effects, one for shared
 * art, a file for DOSBox, and perhaps a script. */
#include "core/bake/bake-script.h"
#include "exporters/dos/dos-resources.h"
#include "exporters/dos/dosbox.h"
#include "exporters/dos/level-writer.h"
#include "exporters/dos/program-name.h"
#include "exporters/dos/stale-files.h"
#include "exporters/stock-players.h"
#include "exporters/target.h"

#include <glib/gi18n.h>

static void
add_level_costs (BlBudget *budget, const BlDosGame *game, guint number, const BlBake *bake,
                 gint64 resident_bytes, gint64 data_room, BlTask *task)
{
  const char *level = bl_bake_get_name (bake);
  const BlLevelFileHeader *header = bl_packed_game_header (game->packed, number);
  const BlDosPreface *preface = &game->prefaces[number];
  gint64 limit = bl_bake_get_display_plan (bake)->hardware->memory;
  gint64 used = resident_bytes + bl_dos_game_measure_level (game, number, FALSE);
  gint64 used_when_safe = resident_bytes + bl_dos_game_measure_level (game, number, TRUE);

  bl_budget_add (budget, level,
                 (BlCost){ .id = "conventional-memory",
                           .name = _ ("conventional memory"),
                           .unit = _ ("bytes"),
                           .used = used,
                           .limit = limit });
  bl_budget_add (budget, level,
                 (BlCost){ .id = "tables",
                           .name = _ ("table memory"),
                           .unit = _ ("bytes"),
                           .used = header->tables_bytes,
                           .limit = BL_MAX_TABLES_SIZE });
  bl_budget_add (budget, level,
                 (BlCost){ .id = "data-segment",
                           .name = _ ("data segment"),
                           .unit = _ ("bytes"),
                           .used = bl_dos_level_data_bytes (header, preface),
                           .limit = data_room });
  bl_budget_add (budget, level,
                 (BlCost){ .id = "stamps",
                           .name = _ ("tiles and pieces of sprites"),
                           .unit = _ ("blocks"),
                           .used = preface->block_count,
                           .limit = BL_DOS_MAX_BLOCKS });
  if (used <= limit && used_when_safe > limit)
    bl_task_warn (
        task,
        _ ("Level “%s”: with PLAY /SAFE it needs %ld bytes of conventional memory, which few PCs have free"),
        level, (long) used_when_safe);
}

static gboolean
fits (const BlDosGame *game, gint64 room)
{
  for (guint i = 0; i < game->pack_count; i++)
    if (bl_dos_game_measure_level (game, i, FALSE) > room)
      return FALSE;
  return TRUE;
}

static BlDosGame *
pack_game (const GPtrArray *bakes, const GPtrArray *sounds, guint first_pack, gint64 room, BlTask *task)
{
  BlDosGame *game = bl_dos_game_new (bakes, sounds, first_pack, TRUE);

  if (fits (game, room) || bl_packed_game_header (game->packed, 0)->kept[0].file == 0)
    return game;
  bl_dos_game_free (game);
  game = bl_dos_game_new (bakes, sounds, first_pack, FALSE);
  if (fits (game, room))
    bl_warn_of_game_over_on_disk (task);
  return game;
}

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  guint first_pack;
  g_autoptr (GPtrArray) bakes = bl_export_bake_packs (export, BL_MACHINE_DOS, &first_pack, task, error);
  g_autoptr (GPtrArray) sounds = bakes == NULL ? NULL : bl_export_bake_sounds (export, bakes, task, error);

  if (sounds == NULL)
    return FALSE;

  g_autofree char *player_path =
      g_strconcat ("/org/blitloom/dos/",
                   bl_choose_stock_player (BL_MACHINE_DOS, bl_export_find_features (export, bakes)
                                                               | bl_export_find_saving (export)),
                   NULL);
  g_autoptr (GBytes) player =
      g_resource_lookup_data (bl_dos_get_resource (), player_path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  gint64 resident_bytes = bl_dos_program_bytes (g_bytes_get_data (player, NULL));

  g_autoptr (GBytes) named = bl_dos_name_player (player, export);

  bl_output_add (output, BL_DOS_PROGRAM_FILE, named);
  bl_dosbox_add_configuration (output);
  if (export->script != NULL)
    {
      g_autoptr (GBytes) script = bl_bake_script (export->script, BL_MACHINE_DOS, export->wants_checksums);

      bl_output_add (output, BL_DOS_SCRIPT_FILE, script);
      resident_bytes += bl_dos_whole_paragraphs (g_bytes_get_size (script));
    }

  g_autoptr (BlDosGame) game = pack_game (
      bakes, sounds, first_pack, bl_machine_hardware (BL_MACHINE_DOS)->memory - resident_bytes, task);

  bl_dos_game_add_files (game, output);
  for (guint i = 0; i < bakes->len; i++)
    add_level_costs (budget, game, i, bakes->pdata[i], resident_bytes,
                     bl_dos_program_level_room (g_bytes_get_data (player, NULL)), task);
  bl_budget_add (budget, NULL,
                 (BlCost){ .id = "level-files",
                           .name = _ ("level files"),
                           .unit = _ ("files"),
                           .used = bakes->len,
                           .limit = BL_DOS_MAX_LEVELS });
  return TRUE;
}

const BlTarget bl_dos_target = {
  .name = "dos",
  .label = N_ ("DOS program"),
  .machine = BL_MACHINE_DOS,
  .build = build,
  .emulator_command = bl_dosbox_command,
  .recognise = bl_dos_recognise_file,
  .tidy_folder = bl_dos_remove_stale_files,
  .options = (const BlOption *const[]){ &bl_test_keys_option, NULL },
};
