/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/spare-bitplane.h"

#include "core/bake/actors/crowds.h"
#include "core/engine/amiga/bitmaps/ring.h"
#include "core/engine/base/half-brite.h"

/* A fifth bitplane takes bus cycles from the processor. */
#define MOST_DEPTH_IN_MOTION 4

/* Graphics and grids of this size leave room for the player and one bitmap, or for the three that Bobs need.
 */
#define MOST_BYTES (128 * 1024L)
#define MOST_BYTES_WITH_BOBS (64 * 1024L)

/* Levels of this size in all fit on a disk, and in one program. */
#define MOST_GAME_BYTES (400 * 1024L)

/* A frame has time for about 30 Bobs of one block, and an animated tile takes half as long as one. */
#define MOST_TILES_A_FRAME 36
#define TILES_A_BOB_BLOCK 2

/* With six bitplanes, a level's graphics, grids and bitmaps of this size leave room for the largest player.
 */
#define MOST_HALF_BRITE_BYTES (250 * 1024L)

/* A Bob of one block then takes about 23 lines. */
#define MOST_HALF_BRITE_TILES_A_FRAME 18

#define BLOCK_PLANE_BYTES (BL_TILE_PIXELS / 8)

static int
count_blocks (const BlByteStore *bobs, guint number)
{
  const BlPackBob *bob = bl_byte_store_get (bobs, number, NULL);
  BlRect blocks = bl_rect_to_cells ((BlRect){ 0, 0, bob->width, bob->height }, BL_TILE_SIZE, BL_TILE_SIZE);

  return blocks.width * blocks.height;
}

/* A Bob has a mask as large as itself, and so may each tile that can cover one. */
static gint64
count_bytes (const BlFlatPlayfield *flat, const BlByteStore *bobs, int depth)
{
  const BlDisplayPlan *plan = flat->plan;
  gboolean has_bobs = bl_byte_store_count (bobs) > 0;
  gint64 blocks = bl_byte_store_count (flat->baked.tiles);
  gint64 words = (gint64) flat->columns * flat->rows;

  for (guint i = 0; i < bl_byte_store_count (bobs); i++)
    blocks += count_blocks (bobs, i);
  if (plan->hero != NULL)
    words += (gint64) plan->level->width * plan->level->height;
  return blocks * (has_bobs ? 2 : 1) * depth * BLOCK_PLANE_BYTES + words * (gint64) sizeof (guint16);
}

static gboolean
is_small (const BlFlatPlayfield *flat, const BlByteStore *bobs, int depth, gint64 most_bytes)
{
  gint64 bytes = count_bytes (flat, bobs, depth);

  return bytes <= most_bytes && bytes * flat->plan->project->levels->len <= MOST_GAME_BYTES;
}

/* Counts as if the hero and every actor of the worst crowd were as large as the largest Bob. */
static gint64
most_bob_blocks (const BlDisplayPlan *plan, const BlActorCollector *collector)
{
  g_auto (BlCrowds) crowds = { 0 };
  gint64 actors = 0;
  int largest = 0;

  bl_crowds_init (&crowds, plan, collector);
  for (int i = 0; i < crowds.columns * crowds.rows; i++)
    actors = MAX (actors, crowds.awake[i]);
  for (guint i = 0; i < bl_byte_store_count (collector->bobs.bobs); i++)
    largest = MAX (largest, count_blocks (collector->bobs.bobs, i));
  return (actors + (plan->hero != NULL)) * largest;
}

static int
count_animated_blocks (const BlFlatPlayfield *flat, BlRect area)
{
  int count = 0;

  for (int row = area.y; row < MIN (area.y + area.height, flat->rows); row++)
    for (int column = area.x; column < MIN (area.x + area.width, flat->columns); column++)
      count += (flat->map[row * flat->columns + column] & BL_MAP_ANIMATED) != 0;
  return count;
}

static int
most_animated_blocks (const BlFlatPlayfield *flat)
{
  const BlDisplayPlan *plan = flat->plan;
  BlRect view = { 0, 0, plan->settings.screen_width / BL_TILE_SIZE + 1,
                  plan->view_height / BL_TILE_SIZE + 2 };
  int most = 0;

  for (view.y = 0; view.y < flat->rows; view.y++)
    for (view.x = 0; view.x < flat->columns; view.x++)
      {
        int count = count_animated_blocks (flat, view);

        most = MAX (most, count);
      }
  return most;
}

static gint64
most_tiles_a_frame (const BlFlatPlayfield *flat, const BlActorCollector *collector)
{
  return TILES_A_BOB_BLOCK * most_bob_blocks (flat->plan, collector) + most_animated_blocks (flat);
}

static gboolean
is_still (const BlFlatPlayfield *flat, const BlActorCollector *collector)
{
  return bl_byte_store_count (collector->bobs.bobs) + bl_byte_store_count (flat->baked.sequences) == 0;
}

gboolean
bl_can_spare_bitplane (const BlFlatPlayfield *flat, const BlActorCollector *collector, int depth)
{
  const BlByteStore *bobs = collector->bobs.bobs;

  if (!is_small (flat, bobs, depth, bl_byte_store_count (bobs) > 0 ? MOST_BYTES_WITH_BOBS : MOST_BYTES))
    return FALSE;
  if (is_still (flat, collector))
    return depth <= flat->plan->hardware->max_depth;
  return depth <= MOST_DEPTH_IN_MOTION && most_tiles_a_frame (flat, collector) <= MOST_TILES_A_FRAME;
}

gboolean
bl_can_afford_half_brite (const BlFlatPlayfield *flat, const BlActorCollector *collector)
{
  const BlDisplayPlan *plan = flat->plan;
  gint64 bitmap = (gint64) (plan->settings.screen_width / BL_TILE_SIZE + BL_RING_EXTRA_TILES)
                  * ((plan->view_height + BL_TILE_SIZE - 1) / BL_TILE_SIZE + BL_RING_EXTRA_TILES)
                  * BL_HALF_BRITE_DEPTH * BLOCK_PLANE_BYTES;
  gboolean has_one_bitmap = is_still (flat, collector);

  return is_small (flat, collector->bobs.bobs, BL_HALF_BRITE_DEPTH,
                   MOST_HALF_BRITE_BYTES - (has_one_bitmap ? 1 : 2) * bitmap)
         && (has_one_bitmap || most_tiles_a_frame (flat, collector) <= MOST_HALF_BRITE_TILES_A_FRAME);
}
