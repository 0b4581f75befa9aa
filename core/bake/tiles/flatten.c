/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/tiles/flatten.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

/* Blocks are gathered in squares of this side, which stay in the processor's cache. */
#define BATCH_SIDE 32

static gboolean
flatten_block (BlFlatPlayfield *flat, BlPoint place, const BlFragmentStack *block, GError **error)
{
  if (!bl_block_check_pickups (flat->plan, block, error))
    return FALSE;

  int word = bl_baked_tiles_find (&flat->baked, flat->plan, block->fragments, 0, error);

  flat->map[(gsize) place.y * flat->columns + place.x] = word;
  if (block->pickup_count > 0)
    g_array_append_val (flat->pickup_blocks, place);
  return word >= 0;
}

static gboolean
flatten_batch (BlFlatPlayfield *flat, BlRect batch, BlFragmentStack *blocks, BlTask *task, GError **error)
{
  const BlLevel *level = flat->plan->level;
  g_autoptr (GError) failure = NULL;

  bl_tile_fragments_find (flat->plan, flat->playfield, batch, blocks);
  for (int i = 0; i < batch.width * batch.height; i++)
    if (!flatten_block (flat, (BlPoint){ batch.x + i % batch.width, batch.y + i / batch.width }, &blocks[i],
                        &failure))
      {
        if (g_error_matches (failure, BL_ERROR, BL_ERROR_UNSUPPORTED))
          {
            BlPoint cell = blocks[i].error_cell;

            g_prefix_error (&failure, _ ("layer “%s”, cell %d, %d: "), blocks[i].error_layer->name, cell.x,
                            cell.y);
            bl_task_point_at (task, (BlTaskPlace){ level,
                                                   blocks[i].error_layer->id,
                                                   { cell.x * level->cell_width, cell.y * level->cell_height,
                                                     level->cell_width, level->cell_height } });
          }
        g_propagate_error (error, g_steal_pointer (&failure));
        return FALSE;
      }
  return TRUE;
}

BlFlatPlayfield *
bl_flat_playfield_new (const BlDisplayPlan *plan, int index, BlByteStore *clocks, BlTileTimings *timings,
                       BlTask *task, GError **error)
{
  const BlPlannedPlayfield *playfield = &plan->playfields[index];
  BlRect all =
      bl_rect_to_cells ((BlRect){ 0, 0, playfield->width, playfield->height }, BL_TILE_SIZE, BL_TILE_SIZE);

  if (!bl_blocks_check_size (plan, playfield->width, playfield->height, error))
    return NULL;

  g_autoptr (BlFlatPlayfield) flat = g_new (BlFlatPlayfield, 1);
  g_autoptr (GArray) blocks = bl_fragment_stacks_new (BATCH_SIDE * BATCH_SIDE);

  *flat = (BlFlatPlayfield){ plan, playfield, all.width, all.height,
                             g_new (guint16, (gsize) all.width * all.height) };
  bl_baked_tiles_init (&flat->baked, clocks, timings);
  flat->pickup_blocks = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  flat->later_words = g_array_new (FALSE, FALSE, sizeof (BlLaterWord));
  flat->blocks_with_changing_clocks = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  for (int y = 0; y < all.height; y += BATCH_SIDE)
    for (int x = 0; x < all.width; x += BATCH_SIDE)
      if (!bl_task_advance (task, y, all.height, error)
          || !flatten_batch (flat, bl_rect_intersect (all, (BlRect){ x, y, BATCH_SIDE, BATCH_SIDE }),
                             &g_array_index (blocks, BlFragmentStack, 0), task, error))
        return NULL;
  return g_steal_pointer (&flat);
}

void
bl_flat_playfield_free (BlFlatPlayfield *flat)
{
  if (flat == NULL)
    return;
  g_array_unref (flat->pickup_blocks);
  g_array_unref (flat->later_words);
  g_array_unref (flat->blocks_with_changing_clocks);
  bl_baked_tiles_clear (&flat->baked);
  g_free (flat->map);
  g_free (flat);
}

void
bl_flat_playfield_update (BlFlatPlayfield *flat, BlRect area)
{
  g_autoptr (GArray) blocks = bl_fragment_stacks_new (area.width * area.height);

  bl_tile_fragments_find (flat->plan, flat->playfield, area, &g_array_index (blocks, BlFragmentStack, 0));
  for (int i = 0; i < area.width * area.height; i++)
    flat->map[(gsize) (area.y + i / area.width) * flat->columns + area.x + i % area.width] =
        bl_baked_tiles_find_still (&flat->baked, flat->plan,
                                   g_array_index (blocks, BlFragmentStack, i).fragments);
}
