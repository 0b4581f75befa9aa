/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A bootable floppy: our boot block, the player, a pack for each level, and perhaps a script. */
#include "exporters/amiga/adf-writer.h"
#include "exporters/amiga/big-endian.h"
#include "exporters/amiga/fs-uae.h"
#include "exporters/amiga/game-files.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/amiga/release-name.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static gint64
count_blocks (const BlOutput *files)
{
  gint64 blocks = 0;

  for (guint i = 0; i < files->len; i++)
    blocks += bl_adf_file_blocks (g_bytes_get_size (g_array_index (files, BlOutputFile, i).contents));
  return blocks;
}

/* The first file is the player. */
static GBytes *
write_disk (const BlOutput *files, gsize player_memory, const char *label)
{
  guint8 *image = g_malloc (BL_ADF_BYTES);
  gsize boot_bytes;
  g_autofree guint8 *boot =
      g_bytes_unref_to_data (bl_amiga_get_built_file ("amiga-boot-block.bin"), &boot_bytes);
  BlAdf adf;

  bl_adf_start (&adf, image, label);
  for (guint i = 0; i < files->len; i++)
    {
      const BlOutputFile *file = &g_array_index (files, BlOutputFile, i);
      guint32 block = bl_adf_add_file (&adf, file->name, g_bytes_get_data (file->contents, NULL),
                                       g_bytes_get_size (file->contents));

      if (i == 0)
        bl_put_be32 (boot + BL_BOOT_PLAYER_BLOCK, block);
    }
  bl_put_be32 (boot + BL_BOOT_PLAYER_MEMORY, player_memory);
  bl_adf_finish (&adf, boot, boot_bytes);
  return g_bytes_new_take (image, BL_ADF_BYTES);
}

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  g_autoptr (BlOutput) files = bl_output_new ();
  g_autoptr (BlOutput) levels = bl_output_new ();
  g_autoptr (GPtrArray) bakes = bl_amiga_add_game_files (export, levels, task, error);
  BlHunk hunk;

  if (bakes == NULL || !bl_amiga_make_player (&hunk, bl_export_find_features (export, bakes), error))
    return FALSE;

  g_autoptr (GBytes) player = g_bytes_new_with_free_func (hunk.data, hunk.bytes, free, hunk.data);
  /* The boot block runs it where it lies in the file. */
  gsize player_memory = hunk.bytes_in_place;

  bl_output_add (files, "player", player);
  for (guint i = 0; i < levels->len; i++)
    bl_output_add (files, g_array_index (levels, BlOutputFile, i).name,
                   g_array_index (levels, BlOutputFile, i).contents);
  bl_amiga_add_memory_costs (budget, export, bakes, files, (gint64) player_memory, bl_adf_other_memory_limit);

  gint64 blocks = count_blocks (files);

  bl_budget_add (budget, NULL,
                 (BlCost){ .id = "disk",
                           .name = _ ("disk space"),
                           .unit = _ ("blocks"),
                           .used = blocks,
                           .limit = BL_ADF_FREE_BLOCKS });
  if (blocks <= BL_ADF_FREE_BLOCKS)
    {
      g_autofree char *label = bl_amiga_release_name (export);
      g_autoptr (GBytes) disk = write_disk (files, player_memory, label);

      bl_output_add (output, "disk.adf", disk);
    }
  return TRUE;
}

const BlTarget bl_adf_target = {
  .name = "adf",
  .label = N_ ("Amiga disk"),
  .machine = BL_MACHINE_AMIGA,
  .extension = ".adf",
  .build = build,
  .emulator_command = bl_fs_uae_command,
  .options = (const BlOption *const[]){ &bl_test_keys_option, NULL },
};
