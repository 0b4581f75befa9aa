/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/sector-index.h"

#include "core/engine/pack/sectors.h"

typedef struct
{
  guint sector;
  guint16 word;
} Entry;

void
bl_sector_index_init (BlSectorIndex *index, int width, int height)
{
  index->columns = ((width - 1) >> BL_SECTOR_SHIFT) + 1;
  index->rows = ((height - 1) >> BL_SECTOR_SHIFT) + 1;
  index->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
}

void
bl_sector_index_clear (BlSectorIndex *index)
{
  g_clear_pointer (&index->entries, g_array_unref);
}

BlSectors
bl_sector_index_add (BlSectorIndex *index, BlRect area, const guint16 *words, guint count)
{
  BlSectors sectors;

  bl_sectors_under (&sectors, area.x, area.y, area.x + area.width - 1, area.y + area.height - 1,
                    index->columns, index->rows);
  for (int row = sectors.top; row <= sectors.bottom; row++)
    for (int column = sectors.left; column <= sectors.right; column++)
      for (guint i = 0; i < count; i++)
        g_array_append_vals (index->entries, &(Entry){ row * index->columns + column, words[i] }, 1);
  return sectors;
}

guint32
bl_sector_index_add_to_pack (BlSectorIndex *index, BlPackBuilder *builder)
{
  gsize sectors = (gsize) index->columns * index->rows;
  guint32 offset = bl_pack_builder_add_grid (builder, 2 * (sectors + 1));
  guint32 start = bl_pack_builder_add_grid (builder, index->entries->len);
  g_autofree guint32 *places = g_new0 (guint32, sectors + 1);

  for (guint i = 0; i < index->entries->len; i++)
    places[g_array_index (index->entries, Entry, i).sector] += sizeof (guint16);
  for (gsize sector = 0; sector <= sectors; sector++)
    {
      guint32 size = places[sector];

      places[sector] = start;
      bl_pack_set_pair (bl_pack_builder_grid (builder, offset) + 2 * sector, start);
      start += size;
    }
  for (guint i = 0; i < index->entries->len; i++)
    {
      Entry entry = g_array_index (index->entries, Entry, i);

      *bl_pack_builder_grid (builder, places[entry.sector]) = entry.word;
      places[entry.sector] += sizeof (guint16);
    }
  return offset;
}
