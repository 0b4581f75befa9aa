/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One AmigaDOS program: the player, and data hunks with the files that a disk would have. */
#include "core/base/error.h"
#include "exporters/amiga/archive-writer.h"
#include "exporters/amiga/game-files.h"
#include "exporters/amiga/release-name.h"
#include "exporters/amiga/workbench-icon.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static const char *
add_archive (BlHunk *hunk, const BlOutput *files)
{
  g_autofree BlAmigaFile *list = g_new (BlAmigaFile, files->len);

  for (guint i = 0; i < files->len; i++)
    {
      const BlOutputFile *file = &g_array_index (files, BlOutputFile, i);

      list[i].name = file->name;
      list[i].data = g_bytes_get_data (file->contents, &list[i].bytes);
    }
  return bl_hunk_add_archive (hunk, list, files->len);
}

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  g_autoptr (BlOutput) files = bl_output_new ();
  g_autoptr (GBytes) version = bl_amiga_version_text (export);

  bl_output_add (files, BL_VERSION_FILE, version);

  g_autoptr (GPtrArray) bakes = bl_amiga_add_game_files (export, files, task, error);
  BlHunk hunk;

  if (bakes == NULL
      || !bl_amiga_make_player (
          &hunk, bl_export_find_features (export, bakes) | bl_export_find_saving (export), error))
    return FALSE;

  const char *problem = add_archive (&hunk, files);
  g_autoptr (GBytes) program = g_bytes_new_with_free_func (hunk.data, hunk.bytes, free, hunk.data);

  if (problem != NULL)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("Cannot make the Amiga program: %s"), problem);
  bl_amiga_add_memory_costs (budget, export, bakes, files, (gint64) (hunk.bytes + hunk.bss_bytes),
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
