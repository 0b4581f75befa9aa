/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One AmigaDOS program: the player, and data hunks with the archive that a disk would have. */
#include "core/base/error.h"
#include "exporters/amiga/game-files.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/amiga/workbench-icon.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  g_autoptr (BlAmigaGame) game = bl_amiga_game_new (export, task, error);
  BlHunk hunk;

  if (game == NULL
      || !bl_amiga_make_player (
          &hunk, bl_export_find_features (export, game->bakes) | bl_export_find_saving (export), error))
    return FALSE;

  const char *problem = bl_hunk_add_data (&hunk, g_bytes_get_data (game->archive, NULL),
                                          g_bytes_get_size (game->archive), BL_ARCHIVE_HUNK_BYTES);
  g_autoptr (GBytes) program = g_bytes_new_with_free_func (hunk.data, hunk.bytes, free, hunk.data);

  if (problem != NULL)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("Cannot make the Amiga program: %s"), problem);
  bl_amiga_add_memory_costs (budget, game, (gint64) (hunk.bytes + hunk.bss_bytes),
                             bl_hunk_other_memory_limit);
  bl_output_add (output, "game", program);

  g_autoptr (GBytes) icon = bl_workbench_icon_new (export);

  bl_output_add (output, BL_ICON_SUFFIX, icon);
  return TRUE;
}

const BlTarget bl_hunk_target = {
  .name = "hunk",
  .label = N_ ("Amiga program"),
  .machine = BL_MACHINE_AMIGA,
  .extension = "",
  .build = build,
  .options = (const BlOption *const[]){ &bl_test_keys_option, NULL },
  .is_untouched_companion = bl_workbench_icon_is_untouched,
};
