/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A folder for DOS: the player, a file for each level, card and tune, one for the effects, a file for DOSBox,
 * and perhaps a script. */
#include "core/bake/bake-script.h"
#include "exporters/budget/sound-load.h"
#include "exporters/dos/dos-resources.h"
#include "exporters/dos/dosbox.h"
#include "exporters/dos/level-writer.h"
#include "exporters/dos/stale-files.h"
#include "exporters/stock-players.h"
#include "exporters/target.h"

#include <glib/gi18n.h>

static void
add_level_costs (BlBudget *budget, const BlBake *bake, const BlDosFileHeader *header, gint64 resident_bytes,
                 gint64 data_room, BlTask *task)
{
  const char *level = bl_bake_get_name (bake);
  gint64 limit = bl_bake_get_display_plan (bake)->hardware->memory;
  gint64 used = resident_bytes + header->sound_bytes + bl_dos_level_bytes (header, false);
  gint64 used_when_safe = resident_bytes + header->sound_bytes + bl_dos_level_bytes (header, true);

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
                           .used = header->bytes[BL_DOS_TABLES],
                           .limit = BL_MAX_TABLES_SIZE });
  bl_budget_add (budget, level,
                 (BlCost){ .id = "data-segment",
                           .name = _ ("data segment"),
                           .unit = _ ("bytes"),
                           .used = bl_dos_level_data_bytes (header),
                           .limit = data_room });
  bl_budget_add (budget, level,
                 (BlCost){ .id = "stamps",
                           .name = _ ("tiles and pieces of sprites"),
                           .unit = _ ("blocks"),
                           .used = header->block_count,
                           .limit = BL_DOS_MAX_BLOCKS });
  if (used <= limit && used_when_safe > limit)
    bl_task_warn (
        task,
        _ ("Level “%s”: with PLAY /SAFE it needs %ld bytes of conventional memory, which few PCs have free"),
        level, (long) used_when_safe);
}

static void
add_sound_files (BlOutput *output, const GPtrArray *sounds)
{
  for (guint i = 0; i < sounds->len; i++)
    if (sounds->pdata[i] != NULL)
      {
        g_autoptr (GBytes) file = bl_dos_write_sound (sounds->pdata[i]);
        g_autofree char *name = g_strdup_printf (BL_DOS_TUNE_FILE_STEM "%u" BL_DOS_LEVEL_FILE_SUFFIX, i);

        bl_output_add (output, i == BL_EFFECTS_FILE ? BL_DOS_EFFECTS_FILE : name, file);
      }
}

static void
describe_sound (BlDosFileHeader *header, const BlBake *bake, const GPtrArray *sounds)
{
  BlSoundLoad load = bl_measure_sound_load (bl_bake_get_pack (bake)->header, sounds);

  header->has_effects = load.effects != 0;
  if (load.shortest_tick != 0)
    header->sound_bytes = BL_DOS_MIXER_BYTES + load.effects + load.tune_samples + load.streams;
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

  bl_output_add (output, BL_DOS_PROGRAM_FILE, player);
  bl_dosbox_add_configuration (output);
  add_sound_files (output, sounds);
  if (export->script != NULL)
    {
      g_autoptr (GBytes) script = bl_bake_script (export->script, BL_MACHINE_DOS, export->wants_checksums);

      bl_output_add (output, BL_DOS_SCRIPT_FILE, script);
      resident_bytes += bl_dos_whole_paragraphs (g_bytes_get_size (script));
    }
  for (guint i = 0; i < bakes->len; i++)
    {
      BlDosFileHeader header = { .pack_count = bakes->len, .first_pack = first_pack };

      describe_sound (&header, bakes->pdata[i], sounds);

      g_autoptr (GBytes) file = bl_dos_write_level (bakes->pdata[i], &header);
      g_autofree char *name = g_strdup_printf (BL_DOS_LEVEL_FILE_STEM "%u" BL_DOS_LEVEL_FILE_SUFFIX, i + 1);

      bl_output_add (output, name, file);
      add_level_costs (budget, bakes->pdata[i], &header, resident_bytes,
                       bl_dos_program_level_room (g_bytes_get_data (player, NULL)), task);
    }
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
