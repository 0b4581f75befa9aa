/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/nearby.h"

#include "core/engine/pack/sectors.h"

typedef struct
{
  guint32 offset;
  guint columns;
  guint rows;
  gsize entry_bytes;
  int margin; /* in pixels around the view */
} Index;

static BlNearby
count (const BlPack *pack, Index index, BlScroll corner)
{
  BlSectors near;
  BlNearby nearby = { 0 };

  if (index.columns == 0)
    return nearby;
  bl_sectors_under (&near, corner.x - index.margin, corner.y - index.margin,
                    corner.x + pack->header->screen_width - 1 + index.margin,
                    corner.y + pack->header->view_height - 1 + index.margin, index.columns, index.rows);
  for (int row = near.top; row <= near.bottom; row++, nearby.rows++)
    {
      BlSectorList list = bl_sector_list (pack, index.offset, index.columns, row, near.left, near.right);

      nearby.entries += (list.end - list.next) / index.entry_bytes;
    }
  return nearby;
}

BlNearby
bl_nearby_animated_runs (const BlPack *pack, guint playfield, BlScroll scroll)
{
  const BlPackPlayfield *layout = &pack->playfields[playfield];

  return count (pack,
                (Index){ layout->animated, layout->sector_columns, layout->sector_rows,
                         sizeof (BlPackAnimatedRun), BL_TILE_SIZE },
                scroll);
}

BlNearby
bl_nearby_actors (const BlPack *pack, BlScroll camera)
{
  const BlPackActorList *placed = bl_pack_table (pack, pack->header->actor_list);

  if (pack->header->actor_list == 0)
    return (BlNearby){ 0 };
  return count (pack, (Index){ placed->index, placed->sector_columns, placed->sector_rows, sizeof (guint16) },
                camera);
}
