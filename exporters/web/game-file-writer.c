/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/web/game-file-writer.h"

#include "core/bake/bake-script.h"
#include "core/bake/bake.h"
#include "core/bake/display/video-standard.h"
#include "core/bake/sound/sound-file.h"
#include "core/engine/soft/game-file.h"
#include "exporters/amiga/game-files.h"

/* Of this machine, only the byte order is used. */
#define LITTLE_ENDIAN_MACHINE BL_MACHINE_DOS

/* An Amiga's export bakes again if it lacks the memory for sprites. */
static GPtrArray *
bake_as_for_machine (const BlExport *export, BlMachine machine, BlTask *task, GError **error)
{
  BlExport shown = *export;
  guint first_pack;

  if (machine != BL_MACHINE_AMIGA)
    return bl_export_bake_packs (export, machine, &first_pack, task, error);
  if (export->shown_video != 0)
    shown.settings.video = export->shown_video;

  g_autoptr (BlAmigaGame) game = bl_amiga_game_bake (&shown, task, error);

  return game == NULL ? NULL : g_ptr_array_ref (game->bakes);
}

/* Takes the contents. */
static BlGamePart
append_part (GByteArray *file, GBytes *contents)
{
  static const guint8 padding[BL_GAME_FILE_ALIGNMENT] = { 0 };
  g_autoptr (GBytes) owned = contents;
  gsize size = g_bytes_get_size (owned);

  g_byte_array_append (file, padding, -file->len % BL_GAME_FILE_ALIGNMENT);

  BlGamePart part = { GUINT32_TO_LE (file->len), GUINT32_TO_LE (size) };

  g_byte_array_append (file, g_bytes_get_data (owned, NULL), size);
  return part;
}

static GBytes *
write_file (const BlExport *export, const BlHardware *hardware, const GPtrArray *bakes,
            const GPtrArray *sounds)
{
  const BlHardware *byte_order = bl_machine_hardware (LITTLE_ENDIAN_MACHINE);
  gsize header_size = sizeof (BlGameFile) + (bakes->len + sounds->len) * sizeof (BlGamePart);
  g_autofree BlGameFile *header = g_malloc0 (header_size);
  GByteArray *file = g_byte_array_set_size (g_byte_array_new (), header_size);

  for (guint i = 0; i < bakes->len; i++)
    header->parts[i] = append_part (file, bl_bake_to_bytes_in_order (bakes->pdata[i], byte_order));
  for (guint i = 0; i < sounds->len; i++)
    if (sounds->pdata[i] != NULL)
      header->parts[bakes->len + i] = append_part (file, bl_sound_file_export (sounds->pdata[i], byte_order));
  if (export->script != NULL)
    header->script =
        append_part (file, bl_bake_script (export->script, LITTLE_ENDIAN_MACHINE, export->wants_checksums));
  header->magic = GUINT32_TO_LE (BL_GAME_FILE_MAGIC);
  header->size = GUINT32_TO_LE (file->len);
  header->hardware = GUINT32_TO_LE (hardware - bl_hardware);
  header->first_pack = GUINT32_TO_LE (bl_bake_get_pack (bakes->pdata[0])->header->first_pack);
  header->pack_count = GUINT32_TO_LE (bakes->len);
  header->sound_count = GUINT32_TO_LE (sounds->len);
  memcpy (file->data, header, header_size);
  return g_byte_array_free_to_bytes (file);
}

GBytes *
bl_game_file_from_bakes (const BlExport *export, BlMachine machine, const GPtrArray *bakes, BlTask *task,
                         GError **error)
{
  g_autoptr (GPtrArray) sounds = bl_export_bake_sounds (export, bakes, task, error);
  const BlDisplayPlan *plan = bl_bake_get_display_plan (bakes->pdata[0]);

  return sounds == NULL ? NULL
                        : write_file (export, bl_shown_hardware (&plan->settings, machine), bakes, sounds);
}

GBytes *
bl_export_make_game_file (const BlExport *export, BlMachine machine, BlTask *task, GError **error)
{
  g_autoptr (GPtrArray) bakes = bake_as_for_machine (export, machine, task, error);

  /* The Amiga's export has given the sounds' warnings. */
  return bakes == NULL ? NULL
                       : bl_game_file_from_bakes (export, machine, bakes,
                                                  machine == BL_MACHINE_AMIGA ? NULL : task, error);
}
