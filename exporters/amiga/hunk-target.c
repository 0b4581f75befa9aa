/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One AmigaDOS program: the player, and data hunks with the files that a disk would have. */
#include "core/base/error.h"
#include "exporters/amiga/game-files.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/amiga/release-name.h"
#include "exporters/amiga/workbench-icon.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static GByteArray *
make_archive (const BlOutput *files)
{
  static const guint8 blank[sizeof (BlArchivedFile)];
  GByteArray *archive = g_byte_array_new ();

  for (guint i = 0; i < files->len; i++)
    {
      const BlOutputFile *file = &g_array_index (files, BlOutputFile, i);
      gsize bytes = g_bytes_get_size (file->contents);
      BlArchivedFile record = { GUINT32_TO_BE (bytes) };

      g_strlcpy (record.name, file->name, sizeof record.name);
      g_byte_array_append (archive, (const guint8 *) &record, sizeof record);
      g_byte_array_append (archive, g_bytes_get_data (file->contents, NULL), bytes);
    }
  g_byte_array_append (archive, blank, sizeof blank);
  /* A hunk holds whole longwords. */
  return g_byte_array_append (archive, blank, -archive->len % sizeof (guint32));
}

/* The program's small hunks fill the slow memory first, and then chip memory. A level's map is one piece, so
 * if the graphics leave it no room in chip memory, it must fit in the slow memory beside the whole program.
 */
static gint64
other_memory_limit (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes)
{
  gint64 block = hardware->block_memory;

  /* An A1200 has only chip memory. */
  if (hardware->chipset == BL_CHIPSET_AGA)
    return block - chip_bytes;
  return chip_bytes + map_bytes <= block ? 2 * block - chip_bytes : block;
}

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  g_autoptr (BlOutput) files = bl_output_new ();
  g_autoptr (GBytes) version = bl_amiga_version_text (export);

  /* It comes first, so that no hunk ends inside it. */
  bl_output_add (files, "version", version);

  g_autoptr (GPtrArray) bakes = bl_amiga_add_game_files (export, files, task, error);
  BlHunk hunk;

  if (bakes == NULL || !bl_amiga_make_player (&hunk, bl_export_find_features (export, bakes), error))
    return FALSE;

  g_autoptr (GByteArray) archive = make_archive (files);
  const char *problem = bl_hunk_add_data (&hunk, archive->data, archive->len, BL_ARCHIVE_HUNK_BYTES);
  g_autoptr (GBytes) program = g_bytes_new_with_free_func (hunk.data, hunk.bytes, free, hunk.data);

  if (problem != NULL)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("Cannot make the Amiga program: %s"), problem);
  bl_amiga_add_memory_costs (budget, export, bakes, files, (gint64) (hunk.bytes + hunk.bss_bytes),
                             other_memory_limit);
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
