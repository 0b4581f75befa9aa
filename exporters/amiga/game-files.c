/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/amiga/game-files.h"

#include "core/bake/bake-script.h"
#include "core/bake/bake.h"
#include "core/base/error.h"
#include "core/engine/amiga/video.h"
#include "exporters/amiga/amiga-resources.h"
#include "exporters/amiga/player/footprint.h"

#include <glib/gi18n.h>

GBytes *
bl_amiga_get_built_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/blitloom/amiga/", name, NULL);

  return g_resource_lookup_data (bl_amiga_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

gboolean
bl_amiga_make_player (BlHunk *hunk, gboolean is_plain, GError **error)
{
  g_autoptr (GBytes) elf = bl_amiga_get_built_file (is_plain ? "amiga-plain-player.elf" : "amiga-player.elf");
  const char *problem = bl_hunk_from_elf (hunk, g_bytes_get_data (elf, NULL), g_bytes_get_size (elf));

  return problem == NULL
         || bl_fail (error, BL_ERROR_DAMAGED, _ ("The Amiga player was built wrongly: %s"), problem);
}

GPtrArray *
bl_amiga_add_game_files (const BlExport *export, BlOutput *files, BlTask *task, GError **error)
{
  guint first_pack;
  GPtrArray *bakes = bl_export_bake_packs (export, BL_MACHINE_AMIGA, &first_pack, task, error);

  if (bakes == NULL)
    return NULL;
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
  return bakes;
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

void
bl_amiga_add_memory_costs (BlBudget *budget, const BlExport *export, const GPtrArray *bakes,
                           gint64 program_bytes, BlOtherMemoryLimit limit)
{
  g_autoptr (GBytes) script =
      export->script == NULL ? NULL
                             : bl_bake_script (export->script, BL_MACHINE_AMIGA, export->wants_checksums);
  gint64 resident_bytes =
      allocated (program_bytes) + (script == NULL ? 0 : allocated (g_bytes_get_size (script)));

  for (guint i = 0; i < bakes->len; i++)
    {
      const char *level = bl_bake_get_name (bakes->pdata[i]);
      const BlHardware *hardware = bl_bake_get_display_plan (bakes->pdata[i])->hardware;
      const BlPack *pack = bl_bake_get_pack (bakes->pdata[i]);
      const BlPackHeader *header = pack->header;
      BlAmigaVideo video;
      gint64 chip_bytes = allocated (sizeof (BlChipWorkspace)) + allocated (header->graphics_size)
                          + allocated (bl_amiga_video_measure (&video, pack));
      gint64 map_bytes = allocated ((gint64) header->tables_size + header->grids_size);

      bl_budget_add (budget, level,
                     (BlCost){ .id = "chip-memory",
                               .name = _ ("chip memory"),
                               .unit = _ ("bytes"),
                               .used = chip_bytes,
                               .limit = hardware->memory });
      bl_budget_add (budget, level,
                     (BlCost){ .id = "other-memory",
                               .name = _ ("other memory"),
                               .unit = _ ("bytes"),
                               .used = resident_bytes + map_bytes + allocated (bl_world_measure (pack)),
                               .limit = limit (hardware, MIN (chip_bytes, hardware->memory), map_bytes) });
    }
}
