/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/tiles/tile-fragments.h"

#include "core/base/error.h"
#include "core/model/level/tile-placement.h"

#include <glib/gi18n.h>

#define MAX_BLOCKS (1 << 26)

G_STATIC_ASSERT (sizeof (BlTileFragment) == 16);

typedef struct
{
  const BlProject *project;
  const BlPlannedPlayfield *playfield;
  BlRect area; /* in blocks */
  BlFragmentStack *blocks;
  GArray *traced; /* if not NULL, it gets the fragments in place of the stacks */
  const BlLayer *layer;
  guint layer_index;
  BlRect source; /* the level's pixels that are being laid on the blocks */
  BlPoint shift; /* from the level to the playfield: not 0 where that repeats */
  int side_bits; /* a block's side is 1 << this */
} Search;

static void
clear_block (gpointer block)
{
  g_array_unref (((BlFragmentStack *) block)->fragments);
}

GArray *
bl_fragment_stacks_new (int count)
{
  GArray *blocks = g_array_sized_new (FALSE, FALSE, sizeof (BlFragmentStack), count);

  g_array_set_clear_func (blocks, clear_block);
  for (int i = 0; i < count; i++)
    g_array_append_vals (
        blocks, &(BlFragmentStack){ .fragments = g_array_new (FALSE, FALSE, sizeof (BlTileFragment)) }, 1);
  return blocks;
}

gboolean
bl_blocks_check_size (const BlDisplayPlan *plan, int width, int height, GError **error)
{
  int side = bl_display_plan_block_side (plan);
  BlRect all = bl_rect_to_cells ((BlRect){ 0, 0, width, height }, side, side);

  return ((gint64) all.width * all.height <= MAX_BLOCKS && MAX (all.width, all.height) <= G_MAXINT16)
         || bl_fail (error, BL_ERROR_LIMIT, _ ("At %d×%d pixels it is too large to bake"), width, height);
}

gboolean
bl_block_check_pickups (const BlDisplayPlan *plan, const BlFragmentStack *block, GError **error)
{
  int side = bl_display_plan_block_side (plan);

  return block->pickup_count <= BL_MAX_BLOCK_PICKUPS
         || bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("more than %d pickups lie on one %d×%d block there"),
                     BL_MAX_BLOCK_PICKUPS, side, side);
}

static int
count_side_bits (const BlDisplayPlan *plan)
{
  return (int) g_bit_storage (bl_display_plan_block_side (plan)) - 1;
}

static BlRect
to_pixels (BlRect blocks, int side)
{
  return (BlRect){ blocks.x * side, blocks.y * side, blocks.width * side, blocks.height * side };
}

static guint16
pickup_bit (BlFragmentStack *block, BlPoint cell)
{
  int index = 0;

  while (index < MIN (block->pickup_count, BL_MAX_BLOCK_PICKUPS)
         && (block->pickups[index].x != cell.x || block->pickups[index].y != cell.y))
    index++;
  block->pickup_count = MAX (block->pickup_count, index + 1);
  if (index < BL_MAX_BLOCK_PICKUPS)
    block->pickups[index] = cell;
  return 1 << index;
}

static void
cut_into_fragments (const BlPlacement *placement, gpointer data)
{
  const Search *search = data;
  gboolean is_actor = search->layer->kind == BL_LAYER_OBJECTS;
  guint16 flags = is_actor ? placement->cell.flags
                           : bl_project_cell_flags (search->project, search->layer, placement->cell);
  gboolean is_pickup = search->playfield->has_pickups && (flags & BL_FLAG_PICKUP);
  BlPoint cell = { placement->column, placement->row };
  BlRect shown = bl_rect_intersect (bl_placement_get_shown (placement), search->source);
  int bits = search->side_bits;

  if (bl_rect_is_empty (shown))
    return;
  shown.x += search->shift.x;
  shown.y += search->shift.y;
  for (int row = shown.y >> bits; row <= (shown.y + shown.height - 1) >> bits; row++)
    for (int column = shown.x >> bits; column <= (shown.x + shown.width - 1) >> bits; column++)
      {
        BlFragmentStack *block =
            &search->blocks[(row - search->area.y) * search->area.width + column - search->area.x];
        BlRect square = to_pixels ((BlRect){ column, row, 1, 1 }, 1 << bits);
        BlRect part = bl_rect_intersect (shown, square);
        BlTileFragment fragment = {
          .tile = placement->cell.tile,
          .tileset = placement->cell.tileset,
          .flips = placement->cell.flips,
          .x = placement->bounds.x + search->shift.x - square.x,
          .y = placement->bounds.y + placement->bounds.height + search->shift.y - square.y,
          .left = part.x - square.x,
          .top = part.y - square.y,
          .width = part.width,
          .height = part.height,
          .marks = (flags & BL_FLAG_CLOSE ? BL_PIXEL_MASKED : 0) | (is_actor ? BL_FRAGMENT_OF_ACTOR : 0),
          .pickup = is_pickup ? pickup_bit (block, cell) : 0,
        };

        if (search->traced != NULL)
          g_array_append_vals (search->traced, &(BlTracedFragment){ fragment, search->layer_index, cell }, 1);
        else
          g_array_append_val (block->fragments, fragment);
        if (is_pickup || placement->tile->frames != NULL)
          {
            block->error_layer = search->layer;
            block->error_cell = cell;
          }
      }
}

static void
lay_layers (Search *search, const BlDisplayPlan *plan)
{
  for (guint i = 0; i < plan->level->layers->len && !bl_rect_is_empty (search->source); i++)
    {
      search->layer = bl_level_get_layer (plan->level, i);
      search->layer_index = i;
      if (bl_display_plan_draws_layer (plan, search->playfield, search->layer)
          && (search->traced != NULL || plan->survey == NULL || !bl_layer_starts_hidden (search->layer)))
        bl_layer_foreach_placement (plan->project, plan->level, search->layer, search->source,
                                    cut_into_fragments, search);
    }
}

static void
lay_still_actors (Search *search, const GPtrArray *actors)
{
  for (guint i = 0; actors != NULL && i < actors->len; i++)
    {
      const BlStillActor *still = actors->pdata[i];

      if (bl_rect_is_empty (bl_rect_intersect (still->bounds, search->source)))
        continue;
      search->layer = still->layer;
      search->layer_index = BL_TRACED_TO_ACTOR;
      cut_into_fragments (&(BlPlacement){ .tile = bl_project_cell_tile (search->project, still->cell),
                                          .cell = still->cell,
                                          .column = still->touched.x,
                                          .row = still->touched.y,
                                          .bounds = still->bounds },
                          search);
    }
}

static void
lay_all (Search *search, const BlDisplayPlan *plan)
{
  const BlPlannedPlayfield *playfield = search->playfield;
  BlRect pixels = to_pixels (search->area, bl_display_plan_block_side (plan));
  BlRect period = { 0, 0, playfield->repeat_width > 0 ? playfield->repeat_width : G_MAXINT / 2,
                    playfield->repeat_height > 0 ? playfield->repeat_height : G_MAXINT / 2 };
  BlRect copies = bl_rect_to_cells (pixels, period.width, period.height);
  BlRect level = bl_level_bounds (plan->level);
  BlRect painted = { 0, 0, playfield->repeat_width > 0 ? period.width : level.width,
                     playfield->repeat_height > 0 ? period.height : level.height };

  search->side_bits = count_side_bits (plan);
  for (int down = copies.y; down < copies.y + copies.height; down++)
    for (int across = copies.x; across < copies.x + copies.width; across++)
      {
        search->shift = (BlPoint){ across * period.width, down * period.height };
        search->source =
            bl_rect_intersect (painted, (BlRect){ pixels.x - search->shift.x, pixels.y - search->shift.y,
                                                  pixels.width, pixels.height });
        lay_layers (search, plan);
      }
  search->source = pixels;
  if (playfield == &plan->playfields[plan->actor_playfield])
    lay_still_actors (search, plan->still_actors);
}

void
bl_tile_fragments_find (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield, BlRect area,
                        BlFragmentStack *blocks)
{
  for (int i = 0; i < area.width * area.height; i++)
    {
      g_array_set_size (blocks[i].fragments, 0);
      blocks[i].pickup_count = 0;
    }
  lay_all (&(Search){ plan->project, playfield, area, blocks }, plan);
}

void
bl_tile_fragments_trace (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield, BlPoint block,
                         GArray *traced)
{
  lay_all (&(Search){ plan->project, playfield, { block.x, block.y, 1, 1 }, &(BlFragmentStack){ 0 }, traced },
           plan);
}

void
bl_tile_fragments_trace_cell (const BlDisplayPlan *plan, const BlPlannedPlayfield *playfield, BlPoint block,
                              guint layer, BlPoint place, BlCell cell, GArray *traced)
{
  BlRect square = to_pixels ((BlRect){ block.x, block.y, 1, 1 }, bl_display_plan_block_side (plan));
  Search search = {
    .project = plan->project,
    .playfield = playfield,
    .area = { block.x, block.y, 1, 1 },
    .blocks = &(BlFragmentStack){ 0 },
    .traced = traced,
    .layer = bl_level_get_layer (plan->level, layer),
    .layer_index = layer,
    .source = bl_rect_intersect (square, bl_level_bounds (plan->level)),
    .side_bits = count_side_bits (plan),
  };
  BlPlacement placement;

  if (bl_placement_init (&placement, plan->project, plan->level, search.layer, cell, place.x, place.y))
    cut_into_fragments (&placement, &search);
}

static void
draw_behind_close_terrain (const BlPlacement *placement, BlPixel *block, int side)
{
  BlPixel over[BL_MAX_BLOCK_SIDE * BL_MAX_BLOCK_SIDE];

  memcpy (over, block, sizeof *over * side * side);
  bl_placement_draw (placement, (BlRect){ 0, 0, side, side }, over, side, 0, 0);
  for (int i = 0; i < side * side; i++)
    if (!(block[i] & BL_PIXEL_MASKED))
      block[i] = over[i];
}

void
bl_tile_fragment_draw (const BlDisplayPlan *plan, const BlTileFragment *fragment, guint shown, BlPixel *block)
{
  const BlProject *project = plan->project;
  int side = bl_display_plan_block_side (plan);
  BlPlacement placement = { .cell = {
                                .tile = shown, .tileset = fragment->tileset, .flips = fragment->flips } };
  gboolean turned = (fragment->flips & BL_FLIP_DIAGONAL) != 0;

  placement.tileset = bl_project_cell_tileset (project, placement.cell);
  placement.tile = bl_project_cell_tile (project, placement.cell);

  BlRect box = placement.tile->box;
  int height = turned ? box.width : box.height;

  placement.bounds = (BlRect){ fragment->x, fragment->y - height, turned ? box.height : box.width, height };
  if (fragment->marks & BL_FRAGMENT_OF_ACTOR)
    {
      draw_behind_close_terrain (&placement, block, side);
      return;
    }
  /* What is painted over close terrain stays in front of the actors too, or they would show through it. */
  bl_placement_draw (&placement, (BlRect){ fragment->left, fragment->top, fragment->width, fragment->height },
                     &block[fragment->top * side + fragment->left], side, fragment->marks, BL_PIXEL_MASKED);
}

const GArray *
bl_tile_fragment_animation (const BlProject *project, const BlTileFragment *fragment)
{
  const GArray *frames =
      bl_project_cell_tile (project, (BlCell){ .tile = fragment->tile, .tileset = fragment->tileset })
          ->frames;

  return frames == NULL || frames->len == 0 ? NULL : frames;
}
