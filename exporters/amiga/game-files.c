/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/amiga/game-files.h"

#include "core/bake/bake-script.h"
#include "core/bake/bake.h"
#include "core/bake/sound/sound-file.h"
#include "core/base/error.h"
#include "core/engine/amiga/video.h"
#include "exporters/amiga/amiga-resources.h"
#include "exporters/amiga/archive.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/amiga/release-name.h"
#include "exporters/stock-players.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* AROS puts walls of so many bytes round each allocation. They all count as other memory. */
#define WALL_BYTES ((gint64) 104)
#define LEVEL_ALLOCATIONS 5 /* with the workspace */

#define TRACK_BUFFER_BYTES ((gint64) BL_TRACK_BUFFERS * BL_TRACK_BYTES)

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

gboolean
bl_amiga_make_boot_player (BlBootProgram *program, BlFeatures features, GError **error)
{
  BlHunk hunk;

  if (!bl_amiga_make_player (&hunk, features, error))
    return FALSE;
  if (!bl_boot_program_from_hunk (program, &hunk))
    g_error ("There is no memory for the Amiga player");
  free (hunk.data);
  return TRUE;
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

typedef struct
{
  gint64 chip;
  gint64 map;
  gint64 other; /* with the map */
} LevelMemory;

static void
add_sound_memory (const GPtrArray *sounds, guint number, LevelMemory *memory)
{
  if (number >= sounds->len || sounds->pdata[number] == NULL)
    return;

  const BlSoundHeader *header = bl_sound_file_header (sounds->pdata[number]);

  memory->chip += allocated (header->samples_size);
  /* Like the map, a sound's words are one piece. */
  memory->map += allocated (header->words_size);
  memory->other += 2 * WALL_BYTES;
}

static gint64
measure_video (const BlPack *pack)
{
  BlAmigaVideo video;

  return allocated (bl_amiga_video_measure (&video, pack));
}

/* Until the game is packed, a level has no table of its shared art. */
static LevelMemory
measure_level (const BlAmigaGame *game, guint number)
{
  const BlPack *pack = bl_bake_get_pack (game->bakes->pdata[number]);
  const BlPackHeader *header = pack->header;
  gint64 art =
      game->packed == NULL ? header->graphics_size : bl_packed_game_header (game->packed, number)->art_bytes;
  LevelMemory memory = {
    allocated (sizeof (BlChipWorkspace)) + allocated (art) + MAX (measure_video (pack), TRACK_BUFFER_BYTES),
    allocated ((gint64) header->tables_size + header->grids_size),
  };

  add_sound_memory (game->sounds, BL_EFFECTS_FILE, &memory);
  for (guint tune = 0; tune < BL_MAX_LEVEL_TUNES && header->tunes[tune] != 0; tune++)
    add_sound_memory (game->sounds, header->tunes[tune], &memory);
  memory.other += memory.map + allocated (bl_world_measure (pack)) + LEVEL_ALLOCATIONS * WALL_BYTES;
  return memory;
}

/* Until there is an archive, this takes the longest directory that it can have: two pieces for each pack, the
 * sounds, the version, the script, the shared art and the end. */
static gint64
measure_resident (const BlAmigaGame *game, gint64 program_bytes)
{
  gint64 directory = game->archive != NULL
                         ? bl_amiga_archive_directory_bytes (game->archive)
                         : (2 * game->bakes->len + game->sounds->len + 4) * (gint64) sizeof (BlArchivePiece);

  return allocated (program_bytes) + directory + 2 * WALL_BYTES
         + (game->script == NULL ? 0 : allocated ((gint64) g_bytes_get_size (game->script)) + WALL_BYTES);
}

/* Finds the memory that a disk's player leaves for its levels. */
static gboolean
measure_room (const BlExport *export, const BlAmigaGame *game, gint64 *room, GError **error)
{
  BlBootProgram program;

  if (!bl_amiga_make_boot_player (&program, bl_export_find_features (export, game->bakes), error))
    return FALSE;
  free (program.data);
  *room = bl_export_find_hardware (export, BL_MACHINE_AMIGA)->boot_memory
          - measure_resident (game, (gint64) program.memory_bytes);
  return TRUE;
}

/* While a level loads, its scratch memory and the drive's tracks have the place of a level's video. */
static guint32
measure_scratch (const GPtrArray *bakes)
{
  gint64 video = G_MAXINT32;

  for (guint i = 0; i < bakes->len; i++)
    if (!bl_bake_get_pack (bakes->pdata[i])->header->is_card)
      video = MIN (video, measure_video (bl_bake_get_pack (bakes->pdata[i])));
  return MAX (video - TRACK_BUFFER_BYTES - WALL_BYTES, 0);
}

static void
pack_game (BlAmigaGame *game, gboolean shares_art)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_level_parts_free);
  BlPackingOptions options = { .hardware = bl_machine_hardware (BL_MACHINE_AMIGA),
                               .scratch_bytes = shares_art ? measure_scratch (game->bakes) : 0,
                               .keeps_game_over = TRUE };

  for (guint i = 0; i < game->bakes->len; i++)
    g_ptr_array_add (levels, bl_level_parts_new (game->bakes->pdata[i]));
  g_clear_pointer (&game->packed, bl_packed_game_free);
  game->packed = bl_packed_game_new (levels, game->sounds, &options);
  game->kept_bytes = 0;
  for (guint i = 0; i < BL_KEPT_FILES; i++)
    {
      gint64 bytes = bl_packed_game_header (game->packed, 0)->kept[i].bytes;

      game->kept_bytes += bytes == 0 ? 0 : allocated (bytes) + WALL_BYTES;
    }
}

/* Returns what the fullest level leaves of the room, or less than 0 if it or its chip memory does not fit. */
static gint64
measure_spare (const BlExport *export, const BlAmigaGame *game, gint64 room)
{
  gint64 spare = room;

  for (guint i = 0; i < game->bakes->len; i++)
    {
      LevelMemory memory = measure_level (game, i);

      if (memory.chip > bl_export_find_hardware (export, BL_MACHINE_AMIGA)->memory)
        return -1;
      spare = MIN (spare, room - memory.chip - memory.other);
    }
  return spare;
}

/* Returns whether the game-over card and its tune fit in the spare memory. Packing takes time, so it is done
 * only if they would not fit as they are. */
static gboolean
has_room_to_keep (const BlAmigaGame *game, gint64 spare)
{
  guint number = bl_bake_get_pack (game->bakes->pdata[0])->header->game_over_pack;

  if (number >= game->bakes->len)
    return TRUE;

  const BlPackHeader *card = bl_bake_get_pack (game->bakes->pdata[number])->header;
  LevelMemory memory = measure_level (game, number);
  BlAmigaGame trial = { game->bakes, game->sounds };

  if (!card->is_card || spare >= memory.chip + memory.other)
    return TRUE;
  pack_game (&trial, FALSE);
  bl_packed_game_free (trial.packed);
  return spare >= trial.kept_bytes;
}

typedef struct
{
  gboolean fits;
  gboolean keeps_game_over;
  guint slowed_levels; /* those that gave up their clean bitmap for that */
} Fit;

/* Makes room for the sounds and the player. The disk has the least memory. It decides for every target, so
 * that a level is equally fast in all. */
static gboolean
make_room (const BlExport *export, const BlAmigaGame *game, Fit *fit, GError **error)
{
  gint64 room;

  if (!measure_room (export, game, &room, error))
    return FALSE;
  *fit = (Fit){ TRUE };
  for (guint i = 0; i < game->bakes->len; i++)
    {
      LevelMemory memory = measure_level (game, i);

      if (memory.chip + memory.other > room)
        {
          gint64 chip = memory.chip;

          bl_bake_save_memory (game->bakes->pdata[i]);
          memory = measure_level (game, i);
          fit->slowed_levels += memory.chip < chip;
        }
      fit->fits &= memory.chip + memory.other <= room;
    }
  fit->keeps_game_over = fit->fits && has_room_to_keep (game, measure_spare (export, game, room));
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
 * only so, or if it then looks the same and keeps more clean bitmaps, or the game-over card. A kit's own code
 * may need any amount of memory, so a kit has only to look the same. */
static void
try_smaller_player (const BlExport *export, BlAmigaGame *game, Fit before, BlTask *task)
{
  BlExport plain = *export;
  guint first_pack;
  Fit fit;

  plain.spares_code = TRUE;
  plain.bakes = NULL;

  g_autoptr (GPtrArray) others = bl_export_bake_packs (&plain, BL_MACHINE_AMIGA, &first_pack, NULL, NULL);

  if (others == NULL || !make_room (&plain, &(BlAmigaGame){ others, game->sounds, game->script }, &fit, NULL))
    return;

  gboolean looks_same = !loses_colours (others);
  gboolean gains =
      fit.slowed_levels < before.slowed_levels
      || (fit.slowed_levels == before.slowed_levels && fit.keeps_game_over && !before.keeps_game_over);
  gboolean is_roomier = fit.fits && (!before.fits || (looks_same && gains));

  if (export->is_kit ? !looks_same : !is_roomier)
    return;
  g_ptr_array_set_size (game->bakes, 0);
  g_ptr_array_extend_and_steal (game->bakes, g_steal_pointer (&others));
  if (!looks_same)
    bl_task_warn (
        task, "%s",
        _ ("The largest level leaves no memory for the code of hardware sprites and colour reloads, "
           "so each playfield and its actors share one set of colours. Make that level or its sounds "
           "smaller to get more colours"));
}

BlAmigaGame *
bl_amiga_game_bake (const BlExport *export, BlTask *task, GError **error)
{
  g_autoptr (BlAmigaGame) game = g_new0 (BlAmigaGame, 1);
  guint first_pack;
  Fit fit;

  if ((game->bakes = bl_export_bake_packs (export, BL_MACHINE_AMIGA, &first_pack, task, error)) == NULL
      || (game->sounds = bl_export_bake_sounds (export, game->bakes, task, error)) == NULL)
    return NULL;
  if (export->script != NULL)
    game->script = bl_bake_script (export->script, BL_MACHINE_AMIGA, export->wants_checksums);
  if (!make_room (export, game, &fit, error))
    return NULL;
  if ((export->is_kit || !fit.keeps_game_over || fit.slowed_levels > 0)
      && (bl_export_find_features (export, game->bakes) & BL_OPTIONAL_FEATURES) != 0)
    try_smaller_player (export, game, fit, task);
  return g_steal_pointer (&game);
}

BlAmigaGame *
bl_amiga_game_new (const BlExport *export, BlTask *task, GError **error)
{
  g_autoptr (BlAmigaGame) game = bl_amiga_game_bake (export, task, error);
  g_autoptr (GBytes) version = bl_amiga_version_text (export);
  gint64 room;

  if (game == NULL || !measure_room (export, game, &room, error))
    return NULL;

  gint64 unshared_spare = measure_spare (export, game, room);

  pack_game (game, TRUE);

  /* The tables of shared art must cost a game neither its fit nor its kept files. */
  gint64 wanted = unshared_spare >= game->kept_bytes ? game->kept_bytes : 0;

  if (unshared_spare >= 0 && measure_spare (export, game, room) < wanted)
    pack_game (game, FALSE);
  game->keeps_game_over = measure_spare (export, game, room) >= game->kept_bytes;
  game->archive = bl_amiga_archive_new (game->packed, game->bakes, version, game->script);
  return g_steal_pointer (&game);
}

void
bl_amiga_game_free (BlAmigaGame *game)
{
  g_clear_pointer (&game->bakes, g_ptr_array_unref);
  g_clear_pointer (&game->sounds, g_ptr_array_unref);
  g_clear_pointer (&game->packed, bl_packed_game_free);
  g_bytes_unref (game->script);
  g_bytes_unref (game->archive);
  g_free (game);
}

void
bl_amiga_add_memory_costs (BlBudget *budget, const BlAmigaGame *game, gint64 program_bytes,
                           BlOtherMemoryLimit limit)
{
  gint64 resident_bytes = measure_resident (game, program_bytes);

  for (guint i = 0; i < game->bakes->len; i++)
    {
      const char *level = bl_bake_get_name (game->bakes->pdata[i]);
      const BlHardware *hardware = bl_bake_get_display_plan (game->bakes->pdata[i])->hardware;
      LevelMemory memory = measure_level (game, i);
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
