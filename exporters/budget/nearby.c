/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/nearby.h"

#include "core/engine/game/camera/strips.h"
#include "core/engine/pack/pack-colour-reloads.h"
#include "core/engine/pack/pack-sprite-backdrop.h"
#include "core/engine/pack/sectors.h"
#include "exporters/budget/work.h"

#define CYCLES_A_BACKDROP_ROW 200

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

static double
price_strips (const BlPack *pack, const BlPackPlayfield *playfield, gint32 y)
{
  int height = pack->header->view_height;
  BlStripCursor cursor;
  double cycles = 0;

  for (int top = -bl_strip_cursor_find (&cursor, pack, bl_pack_table (pack, playfield->line_scroll), y);
       top < height; top += cursor.strip->height, bl_strip_cursor_advance (&cursor))
    {
      int lines = MIN (top + cursor.strip->height, height) - MAX (top, 0);

      cycles += bl_a500_prices[BL_WORK_STRIP].price + 2 * bl_a500_prices[BL_WORK_STRIP_EDGE].price
                + (cursor.strip->factor_step != 0 ? lines * bl_a500_prices[BL_WORK_FLOOR_LINE].price : 0);
    }
  return cycles;
}

static double
price_backdrop (const BlPack *pack, gint32 y)
{
  const BlPackBackdrop *record = bl_pack_table (pack, pack->header->sprite_backdrop);
  const BlPackBackdropStrip *strips = bl_pack_table (pack, record->strips);
  gint32 top = (record->repeat_height != 0 ? y % record->repeat_height : y) - record->first_row;
  int rows = 0;

  for (const BlPackBackdropStrip *strip = strips; strip->top != INT16_MAX; strip++)
    rows += MAX (MIN (strip->end, top + pack->header->view_height) - MAX (strip->top, top), 0);
  return rows * CYCLES_A_BACKDROP_ROW;
}

static double
price_reloads (const BlPack *pack, const BlPackPlayfield *playfield, gint32 y)
{
  const BlPackColourReloads *record = bl_pack_table (pack, playfield->colour_reloads);
  int in_view = 0;

  for (const BlPackColourReload *reload = bl_pack_table (pack, record->reloads);
       reload->time / 2 < y + pack->header->view_height; reload++)
    in_view += reload->time / 2 > y;
  return in_view
         * (bl_a500_prices[BL_WORK_LISTED_MOVE].price + bl_a500_prices[BL_WORK_COPPER_INSTRUCTION].price);
}

guint
bl_nearby_line_cycles (const BlPack *pack, guint playfield, gint32 y)
{
  const BlPackPlayfield *layout = &pack->playfields[playfield];

  return (guint) ((layout->line_scroll != 0 ? price_strips (pack, layout, y) : 0)
                  + (playfield == 0 && pack->header->sprite_backdrop != 0 ? price_backdrop (pack, y) : 0)
                  + (layout->colour_reloads != 0 ? price_reloads (pack, layout, y) : 0));
}
