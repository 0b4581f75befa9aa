/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/save-ids.h"

/* The result is odd, since 0 stands for no id. */
static guint32
finish (GChecksum *checksum)
{
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_get_digest (checksum, digest, &size);
  return (guint32) digest[0] << 24 | digest[1] << 16 | digest[2] << 8 | digest[3] | 1;
}

static void
add_string (GChecksum *checksum, const char *string)
{
  g_checksum_update (checksum, (const guchar *) string, (gssize) strlen (string) + 1);
}

/* Progress holds places, and numbers of actors, cells and animations. The header is left out, since it has
 * only such things as the test keys, and so are the graphics. */
static void
add_level (GChecksum *checksum, const BlBake *bake)
{
  const BlPack *pack = bl_bake_get_pack (bake);
  const BlPackHeader *header = pack->header;
  const GPtrArray *counters = bl_bake_get_counters (bake);

  g_checksum_update (checksum, (const guchar *) (header + 1),
                     (gssize) (header->tables_size - sizeof *header));
  g_checksum_update (checksum, pack->grids, header->grids_size);
  for (guint i = 0; i < counters->len; i++)
    add_string (checksum, counters->pdata[i]);
}

void
bl_bakes_identify_saves (const GPtrArray *bakes, const char *game_name)
{
  g_autoptr (GChecksum) game = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GChecksum) levels = g_checksum_new (G_CHECKSUM_SHA256);

  add_string (game, game_name);
  for (guint i = 0; i < bakes->len; i++)
    if (!bl_bake_get_pack (bakes->pdata[i])->header->is_card)
      add_level (levels, bakes->pdata[i]);
  for (guint i = 0; i < bakes->len; i++)
    bl_bake_set_save_ids (bakes->pdata[i], finish (game), finish (levels));
}
