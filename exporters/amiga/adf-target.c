/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A bootable floppy: our boot block, the packed player, and the game's archive. */
#include "core/bake/compress.h"
#include "exporters/amiga/fs-uae.h"
#include "exporters/amiga/game-files.h"
#include "exporters/amiga/release-name.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static void
add_disk (BlOutput *output, BlBudget *budget, const BlAmigaGame *game, const BlBootProgram *program,
          const char *label)
{
  g_autoptr (GBytes) boot_block = bl_amiga_get_built_file ("amiga-boot-block.bin");
  g_autoptr (GBytes) packed = bl_compress (program->data, program->bytes);
  BlBootDisk disk = { .label = label, .program = program, .keeps_game_over = game->keeps_game_over };

  disk.boot_block = g_bytes_get_data (boot_block, &disk.boot_bytes);
  disk.packed = g_bytes_get_data (packed, &disk.packed_bytes);
  disk.archive = g_bytes_get_data (game->archive, &disk.archive_bytes);

  gint64 blocks = (gint64) bl_boot_disk_blocks (&disk);

  bl_budget_add (budget, NULL,
                 (BlCost){ .id = "disk",
                           .name = _ ("disk space"),
                           .unit = _ ("blocks"),
                           .used = blocks,
                           .limit = BL_ADF_FREE_BLOCKS });
  if (blocks > BL_ADF_FREE_BLOCKS)
    return;

  guint8 *image = g_malloc (BL_ADF_BYTES);

  bl_boot_disk_write (&disk, image);

  g_autoptr (GBytes) contents = g_bytes_new_take (image, BL_ADF_BYTES);

  bl_output_add (output, "disk.adf", contents);
}

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  g_autoptr (BlAmigaGame) game = bl_amiga_game_new (export, task, error);
  g_autofree char *label = bl_amiga_release_name (export);
  BlBootProgram program;

  if (game == NULL
      || !bl_amiga_make_boot_player (&program, bl_export_find_features (export, game->bakes), error))
    return FALSE;
  bl_amiga_add_memory_costs (budget, game,
                             (gint64) program.memory_bytes + (game->keeps_game_over ? game->kept_bytes : 0),
                             bl_adf_other_memory_limit);
  if (game->kept_bytes != 0 && !game->keeps_game_over)
    bl_warn_of_game_over_on_disk (task);
  add_disk (output, budget, game, &program, label);
  free (program.data);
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
