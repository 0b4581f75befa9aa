/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/packed/level-parts.h"

#include "core/engine/pack/pack-sprites.h"

static void
add_cuts (GArray *cuts, guint32 first, guint count, guint bytes)
{
  for (guint i = 0; i <= count; i++)
    g_array_append_vals (cuts, &(guint32){ first + i * bytes }, 1);
}

static void
cut_at_pictures (GArray *cuts, const BlPackBob *pictures, guint count)
{
  for (guint i = 0; i < count; i++)
    g_array_append_vals (cuts, (const guint32[]){ pictures[i].image, pictures[i].mask }, 2);
}

static int
compare_cuts (gconstpointer a, gconstpointer b)
{
  return (*(const guint32 *) a > *(const guint32 *) b) - (*(const guint32 *) a < *(const guint32 *) b);
}

/* What lies between the known pictures, such as a backdrop, becomes a unit too. */
static GArray *
list_units (const BlPack *pack)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (guint32));
  GArray *units = g_array_new (FALSE, FALSE, sizeof (BlArtUnit));
  const BlPackSprites *sprites = bl_pack_sprites (pack);

  add_cuts (cuts, 0, 1, pack->header->graphics_size);
  for (guint i = 0; i < pack->header->playfield_count; i++)
    {
      const BlPackPlayfield *playfield = &pack->playfields[i];

      add_cuts (cuts, playfield->tiles, playfield->tile_count, playfield->tile_bytes);
      add_cuts (cuts, playfield->masks, playfield->masked_count, playfield->mask_bytes);
    }
  cut_at_pictures (cuts, bl_pack_table (pack, pack->header->bobs), pack->header->bob_count);
  if (sprites != NULL)
    cut_at_pictures (cuts, bl_pack_table (pack, sprites->pictures), sprites->picture_count);
  g_array_sort (cuts, compare_cuts);
  for (const guint32 *cut = (gpointer) cuts->data; *cut < pack->header->graphics_size; cut++)
    if (cut[1] != cut[0])
      g_array_append_vals (units, &(BlArtUnit){ cut[0], cut[1] - cut[0] }, 1);
  return units;
}

BlLevelParts *
bl_level_parts_new (const BlBake *bake)
{
  const BlPack *pack = bl_bake_get_pack (bake);
  const BlPackHeader *header = pack->header;
  g_autoptr (GBytes) bytes = bl_bake_to_bytes (bake);
  BlLevelParts parts = {
    .header = header,
    .preface = g_bytes_new_from_bytes (bytes, 0, sizeof *header),
    .tables = g_bytes_new_from_bytes (bytes, 0, header->tables_size),
    .grids = g_bytes_new_from_bytes (bytes, header->tables_size, header->grids_size),
    .graphics =
        g_bytes_new_from_bytes (bytes, header->tables_size + header->grids_size, header->graphics_size),
    .units = list_units (pack),
  };

  return g_memdup2 (&parts, sizeof parts);
}

void
bl_level_parts_free (BlLevelParts *parts)
{
  g_bytes_unref (parts->preface);
  g_bytes_unref (parts->tables);
  g_bytes_unref (parts->grids);
  g_bytes_unref (parts->graphics);
  g_array_unref (parts->units);
  g_free (parts);
}
