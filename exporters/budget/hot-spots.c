/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/hot-spots.h"

#include "core/bake/tiles/flatten.h"
#include "core/engine/pack/sectors.h"
#include "exporters/budget/memory-parts.h"

#define SECTOR_SIDE (1 << BL_SECTOR_SHIFT)

static void
add_unique_blocks (GArray *spots, const BlFlatPlayfield *flat, BlRect level)
{
  const BlPlannedPlayfield *playfield = flat->playfield;
  BlRect period = { 0, 0, playfield->repeat_width > 0 ? playfield->repeat_width : level.width,
                    playfield->repeat_height > 0 ? playfield->repeat_height : level.height };
  BlRect blocks =
      bl_rect_intersect (bl_rect_to_cells (bl_rect_intersect (period, level), BL_TILE_SIZE, BL_TILE_SIZE),
                         (BlRect){ 0, 0, flat->columns, flat->rows });
  g_autofree guint32 *uses = g_new0 (guint32, G_MAXUINT16 + 1);

  for (int row = 0; row < blocks.height; row++)
    for (int column = 0; column < blocks.width; column++)
      uses[flat->map[(gsize) row * flat->columns + column]]++;
  for (int row = 0; row < blocks.height; row++)
    for (int column = 0; column < blocks.width; column++)
      if (uses[flat->map[(gsize) row * flat->columns + column]] == 1)
        g_array_append_vals (
            spots,
            &(BlHotSpot){ { column * BL_TILE_SIZE, row * BL_TILE_SIZE, BL_TILE_SIZE, BL_TILE_SIZE },
                          1,
                          playfield->first },
            1);
}

GArray *
bl_find_unique_blocks (const BlBake *bake)
{
  const BlDisplayPlan *plan = bl_bake_get_display_plan (bake);
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (BlHotSpot));

  for (int i = 0; i < plan->playfield_count; i++)
    add_unique_blocks (spots, bl_bake_get_flat (bake, i), bl_level_bounds (plan->level));
  return spots;
}

/* `marks` has a number for each actor, and none of them is `mark` yet. */
static guint
count_actors (const BlPack *pack, const BlPackActorList *pool, BlSectors sectors, guint *marks, guint mark)
{
  guint count = 0;

  for (int row = sectors.top; row <= sectors.bottom; row++)
    for (BlSectorList list =
             bl_sector_list (pack, pool->index, pool->sector_columns, row, sectors.left, sectors.right);
         list.next != list.end; list.next += sizeof (guint16))
      {
        count += marks[bl_far_read16 (list.next)] != mark;
        marks[bl_far_read16 (list.next)] = mark;
      }
  return count;
}

GArray *
bl_find_crowds (const BlPack *pack)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (BlHotSpot));
  const BlPackActorList *pool = bl_pack_table (pack, pack->header->actor_list);

  if (pack->header->actor_list == 0)
    return spots;

  g_autofree guint *marks = g_new0 (guint, pool->actor_count);

  for (int row = 0; row < pool->sector_rows; row++)
    for (int column = 0; column < pool->sector_columns; column++)
      {
        BlSectorList own = bl_sector_list (pack, pool->index, pool->sector_columns, row, column, column);
        BlHotSpot spot = { { column * SECTOR_SIDE, row * SECTOR_SIDE, SECTOR_SIDE, SECTOR_SIDE } };
        int left = spot.pixels.x + (SECTOR_SIDE - pack->header->screen_width) / 2;
        int top = spot.pixels.y + (SECTOR_SIDE - pack->header->view_height) / 2;
        BlSectors screen;

        if (own.next == own.end)
          continue;
        bl_sectors_under (&screen, left, top, left + pack->header->screen_width - 1,
                          top + pack->header->view_height - 1, pool->sector_columns, pool->sector_rows);
        spot.count = count_actors (pack, pool, screen, marks, spots->len + 1);
        g_array_append_val (spots, spot);
      }
  return spots;
}

/* Returns 0 if the playfield cannot be flattened without the layer. */
static guint
count_tiles_of (const BlBake *bake, int playfield, guint layer, BlTask *task)
{
  BlDisplayPlan plan = *bl_bake_get_display_plan (bake);
  g_autoptr (BlLevel) level = bl_shared_copy (plan.level);
  g_autoptr (BlByteStore) clocks = bl_byte_store_new ();
  guint with = bl_byte_store_count (bl_bake_get_flat (bake, playfield)->baked.tiles);

  bl_level_edit_layer (level, layer)->is_marker = TRUE;
  plan.level = level;

  g_autoptr (BlTileTimings) timings = bl_tile_timings_new (BL_STEPS_A_SECOND);
  g_autoptr (BlFlatPlayfield) flat = bl_flat_playfield_new (&plan, playfield, clocks, timings, task, NULL);

  return flat == NULL ? 0 : with - MIN (with, bl_byte_store_count (flat->baked.tiles));
}

gboolean
bl_find_costliest_layer (const BlBake *bake, BlLayerCost *costliest, BlTask *task, GError **error)
{
  const BlDisplayPlan *plan = bl_bake_get_display_plan (bake);

  *costliest = (BlLayerCost){ NULL };
  for (guint i = 0; i < plan->level->layers->len; i++)
    for (int playfield = 0; playfield < plan->playfield_count; playfield++)
      {
        BlLayerCost cost = { bl_level_get_layer (plan->level, i) };

        if (bl_measure_bitmap (bl_bake_get_pack (bake), playfield) == 0
            && bl_display_plan_draws_layer (plan, &plan->playfields[playfield], cost.layer))
          cost.tiles = count_tiles_of (bake, playfield, i, task);
        if (!bl_task_advance (task, i + 1, plan->level->layers->len, error))
          return FALSE;
        if (cost.tiles > costliest->tiles)
          *costliest = cost;
      }
  return TRUE;
}
