/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/amiga/game-files.h"

#include "core/bake/bake-script.h"
#include "core/bake/bake.h"
#include "core/bake/sound/sound-file.h"
#include "core/base/error.h"
#include "core/engine/amiga/video.h"
#include "exporters/amiga/amiga-resources.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/stock-players.h"

#include <glib/gi18n.h>
#include <stdlib.h>

GBytes *
bl_amiga_get_built_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/blitloom/amiga/", name, NULL);

  return g_resource_lookup_data (bl_amiga_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

gboolean
bl_amiga_make_player (BlHunk *hunk, BlFeatures features, GError **error)
{
  g_autoptr (GBytes) elf = bl_amiga_get_built_file (bl_choose_stock_player (BL_MACHINE_AMIGA, features));
  const char *problem = bl_hunk_from_elf (hunk, g_bytes_get_data (elf, NULL), g_bytes_get_size (elf));

  return problem == NULL
         || bl_fail (error, BL_ERROR_DAMAGED, _ ("The Amiga player was built wrongly: %s"), problem);
}

static char *
name_sound_file (guint number)
{
  return g_strdup_printf (BL_SOUND_FILE_STEM "%u", number);
}

static void
add_sound_files (BlOutput *files, const GPtrArray *sounds)
{
  for (guint number = 0; number < sounds->len; number++)
    if (sounds->pdata[number] != NULL)
      {
        g_autoptr (GBytes) file =
            bl_sound_file_export (sounds->pdata[number], bl_machine_hardware (BL_MACHINE_AMIGA));
        g_autofree char *name = name_sound_file (number);

        bl_output_add (files, name, file);
      }
}

/* Exec gives out memory in eights. */
static gint64
allocated (gint64 bytes)
{
  return (bytes + 7) / 8 * 8;
}

gint64
bl_adf_other_memory_limit (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes)
{
  return hardware->boot_memory - chip_bytes;
}

/* The program's small hunks fill the slow memory first, and then chip memory. A level's map is one piece, so
 * if the graphics leave it no room in chip memory, it must fit in the slow memory beside the whole program.
 */
gint64
bl_hunk_other_memory_limit (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes)
{
  gint64 block = hardware->block_memory;

  /* An A1200 has only chip memory. */
  if (hardware->chipset == BL_CHIPSET_AGA)
    return block - chip_bytes;
  return chip_bytes + map_bytes <= block ? 2 * block - chip_bytes : block;
}

static void
add_sound_memory (const BlOutput *files, guint number, gint64 *sample_bytes, gint64 *word_bytes)
{
  g_autofree char *name = name_sound_file (number);

  for (guint i = 0; i < files->len; i++)
    if (g_str_equal (g_array_index (files, BlOutputFile, i).name, name))
      {
        const BlSoundHeader *header = bl_sound_file_header (g_array_index (files, BlOutputFile, i).contents);

        *sample_bytes += allocated (GUINT32_FROM_BE (header->samples_size));
        *word_bytes += allocated (GUINT32_FROM_BE (header->words_size));
      }
}

typedef struct
{
  gint64 chip;
  gint64 map;
  gint64 other; /* with the map */
} LevelMemory;

static LevelMemory
measure_level (const BlPack *pack, const BlOutput *files)
{
  const BlPackHeader *header = pack->header;
  BlAmigaVideo video;
  gint64 samples = 0;
  gint64 words = 0;

  add_sound_memory (files, BL_EFFECTS_FILE, &samples, &words);
  for (guint tune = 0; tune < BL_MAX_LEVEL_TUNES && header->tunes[tune] != 0; tune++)
    add_sound_memory (files, header->tunes[tune], &samples, &words);

  /* Like the map, a sound's words are one piece. */
  gint64 map = allocated ((gint64) header->tables_size + header->grids_size) + words;

  return (LevelMemory){ allocated (sizeof (BlChipWorkspace)) + allocated (header->graphics_size)
                            + allocated (bl_amiga_video_measure (&video, pack)) + samples,
                        map, map + allocated (bl_world_measure (pack)) };
}

static gint64
measure_resident (const BlExport *export, gint64 program_bytes)
{
  g_autoptr (GBytes) script =
      export->script == NULL ? NULL
                             : bl_bake_script (export->script, BL_MACHINE_AMIGA, export->wants_checksums);

  return allocated (program_bytes) + (script == NULL ? 0 : allocated (g_bytes_get_size (script)));
}

typedef struct
{
  gboolean fits;
  guint slowed_levels; /* those that gave up their clean bitmap for that */
} Fit;

/* Makes room for the sounds and the player. The disk has the least memory. It decides for every target, so
 * that a level is equally fast in all. */
static gboolean
make_room (const BlExport *export, const GPtrArray *bakes, const BlOutput *sounds, Fit *fit, GError **error)
{
  BlHunk hunk;

  if (!bl_amiga_make_player (&hunk, bl_export_find_features (export, bakes), error))
    return FALSE;
  free (hunk.data);

  gint64 room = bl_export_find_hardware (export, BL_MACHINE_AMIGA)->boot_memory
                - measure_resident (export, (gint64) hunk.bytes_in_place);

  *fit = (Fit){ TRUE };
  for (guint i = 0; i < bakes->len; i++)
    {
      LevelMemory memory = measure_level (bl_bake_get_pack (bakes->pdata[i]), sounds);

      if (memory.chip + memory.other > room)
        {
          gint64 chip = memory.chip;

          bl_bake_save_memory (bakes->pdata[i]);
          memory = measure_level (bl_bake_get_pack (bakes->pdata[i]), sounds);
          fit->slowed_levels += memory.chip < chip;
        }
      fit->fits &= memory.chip + memory.other <= room;
    }
  return TRUE;
}

static gboolean
loses_colours (const GPtrArray *bakes)
{
  for (guint i = 0; i < bakes->len; i++)
    {
      const BlColourPlan *colours = bl_bake_get_colour_plan (bakes->pdata[i]);

      for (int bank = 0; bank < colours->bank_count; bank++)
        if (colours->banks[bank].map.loses_colours)
          return TRUE;
    }
  return FALSE;
}

/* Replaces the bakes with those for a player that has no code for sprites or colour reloads, if the game fits
 * only so, or if it then looks the same and keeps more clean bitmaps. A kit's own code may need any amount of
 * memory, so a kit has only to look the same. */
static void
try_smaller_player (const BlExport *export, GPtrArray *bakes, const BlOutput *sounds, Fit before,
                    BlTask *task)
{
  BlExport plain = *export;
  guint first_pack;
  Fit fit;

  plain.does_without_sprites = plain.does_without_reloads = TRUE;
  plain.bakes = NULL;

  g_autoptr (GPtrArray) others = bl_export_bake_packs (&plain, BL_MACHINE_AMIGA, &first_pack, NULL, NULL);

  if (others == NULL || !make_room (&plain, others, sounds, &fit, NULL))
    return;

  gboolean looks_same = !loses_colours (others);
  gboolean is_roomier =
      fit.fits && (!before.fits || (looks_same && fit.slowed_levels < before.slowed_levels));

  if (export->is_kit ? !looks_same : !is_roomier)
    return;
  g_ptr_array_set_size (bakes, 0);
  g_ptr_array_extend_and_steal (bakes, g_steal_pointer (&others));
  if (!looks_same)
    bl_task_warn (
        task, "%s",
        _ ("The largest level leaves no memory for the code of hardware sprites and colour reloads, "
           "so each playfield and its actors share one set of colours. Make that level or its sounds "
           "smaller to get more colours"));
}

GPtrArray *
bl_amiga_add_game_files (const BlExport *export, BlOutput *files, BlTask *task, GError **error)
{
  guint first_pack;
  g_autoptr (GPtrArray) bakes = bl_export_bake_packs (export, BL_MACHINE_AMIGA, &first_pack, task, error);
  g_autoptr (GPtrArray) sounds = bakes == NULL ? NULL : bl_export_bake_sounds (export, bakes, task, error);
  g_autoptr (BlOutput) sound_files = bl_output_new ();
  Fit fit;

  if (sounds == NULL)
    return NULL;
  add_sound_files (sound_files, sounds);
  if (!make_room (export, bakes, sound_files, &fit, error))
    return NULL;
  if ((export->is_kit || !fit.fits || fit.slowed_levels > 0)
      && (bl_export_find_features (export, bakes) & BL_OPTIONAL_FEATURES) != 0)
    try_smaller_player (export, bakes, sound_files, fit, task);
  if (export->script != NULL)
    {
      g_autoptr (GBytes) script = bl_bake_script (export->script, BL_MACHINE_AMIGA, export->wants_checksums);

      bl_output_add (files, BL_SCRIPT_FILE, script);
    }
  for (guint i = 0; i < bakes->len; i++)
    {
      g_autoptr (GBytes) pack = bl_bake_to_bytes (bakes->pdata[i]);
      g_autofree char *name = g_strdup_printf (BL_LEVEL_FILE_STEM "%u", i + 1);

      bl_output_add (files, name, pack);
    }
  for (guint i = 0; i < sound_files->len; i++)
    {
      const BlOutputFile *file = &g_array_index (sound_files, BlOutputFile, i);

      bl_output_add (files, file->name, file->contents);
    }
  return g_steal_pointer (&bakes);
}

gboolean
bl_amiga_export_spares_code (const BlExport *export)
{
  g_autoptr (BlOutput) files = bl_output_new ();
  g_autoptr (GPtrArray) bakes = bl_amiga_add_game_files (export, files, NULL, NULL);

  return bakes != NULL && bl_bake_spares_code (bakes->pdata[0]);
}

void
bl_amiga_add_memory_costs (BlBudget *budget, const BlExport *export, const GPtrArray *bakes,
                           const BlOutput *files, gint64 program_bytes, BlOtherMemoryLimit limit)
{
  gint64 resident_bytes = measure_resident (export, program_bytes);

  for (guint i = 0; i < bakes->len; i++)
    {
      const char *level = bl_bake_get_name (bakes->pdata[i]);
      const BlHardware *hardware = bl_bake_get_display_plan (bakes->pdata[i])->hardware;
      LevelMemory memory = measure_level (bl_bake_get_pack (bakes->pdata[i]), files);
      const BlHardware *a1200 = bl_amiga_hardware (BL_CHIPSET_AGA, hardware->video);
      gboolean fits_a1200 = memory.chip <= a1200->memory
                            && resident_bytes + memory.other <= limit (a1200, memory.chip, memory.map);
      const char *advice =
          hardware != a1200 && fits_a1200 ? _ ("With --chipset aga, it has an A1200’s 2 MB") : NULL;

      bl_budget_add (budget, level,
                     (BlCost){ .id = "chip-memory",
                               .name = _ ("chip memory"),
                               .unit = _ ("bytes"),
                               .used = memory.chip,
                               .limit = hardware->memory,
                               .advice = advice });
      bl_budget_add (budget, level,
                     (BlCost){ .id = "other-memory",
                               .name = _ ("other memory"),
                               .unit = _ ("bytes"),
                               .used = resident_bytes + memory.other,
                               .limit = limit (hardware, MIN (memory.chip, hardware->memory), memory.map),
                               .advice = advice });
    }
}
