/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns tiles that lie anywhere, and over each other, into the cells of a few layers. Cells keep their tiles
 * tied to the picture, so only what no cell can show is left to be drawn into new tiles. */
#include "core/formats/tiled/convert/convert.h"
#include "core/model/level/tile-placement.h"

#define MAX_GRIDS 8       /* for one layer */
#define MAX_IN_BUCKET 256 /* bounds the search for what a tile overlaps */

typedef struct
{
  BlRect bounds;
  int order; /* of its cell among those of the grid */
  guint grid;
} PlacedTile;

typedef struct
{
  GArray *tiles;        /* PlacedTile */
  gboolean has_undrawn; /* so whatever comes later here must be drawn with that */
} Bucket;

typedef struct
{
  const BlTiledConverter *converter;
  const BlLayer *layer;
  guint most_grids;
  int bucket_side;     /* no tile is larger, so each lies in four buckets at most */
  GHashTable *buckets; /* Bucket, by a guint64 of its column and row */
  GPtrArray *grids;
} Stack;

static void
free_bucket (gpointer bucket)
{
  g_array_unref (((Bucket *) bucket)->tiles);
  g_free (bucket);
}

static Bucket *
provide_bucket (Stack *stack, int column, int row)
{
  /* The row is added to the low half too, or g_int64_hash() would give many buckets the same hash. */
  guint64 key = (guint64) (guint32) row << 32 | (guint32) (column + row * BL_MAX_LEVEL_SIDE * 2);
  Bucket *bucket = g_hash_table_lookup (stack->buckets, &key);

  if (bucket == NULL)
    {
      bucket = g_memdup2 (&(Bucket){ g_array_new (FALSE, FALSE, sizeof (PlacedTile)) }, sizeof (Bucket));
      g_hash_table_insert (stack->buckets, g_memdup2 (&key, sizeof key), bucket);
    }
  return bucket;
}

static BlCell
get_cell (const BlTiledConverter *converter, guint32 gid)
{
  return bl_tiled_cell (bl_tiled_find_tileset (converter, gid), gid);
}

static BlRect
get_bounds (const BlTiledConverter *converter, BlTiledLooseTile loose)
{
  const BlTile *tile = bl_project_cell_tile (converter->project, get_cell (converter, loose.gid));

  return tile == NULL ? (BlRect){ 0 }
                      : (BlRect){ loose.corner.x, loose.corner.y, tile->box.width, tile->box.height };
}

/* Raises the tile's grid until it is drawn after all those of the bucket that it overlaps. */
static void
lift_over (const Bucket *bucket, PlacedTile *tile)
{
  if (bucket->has_undrawn || bucket->tiles->len == MAX_IN_BUCKET)
    tile->grid = MAX_GRIDS;
  for (guint i = 0; i < bucket->tiles->len; i++)
    {
      const PlacedTile *below = &g_array_index (bucket->tiles, PlacedTile, i);

      if (!bl_rect_is_empty (bl_rect_intersect (below->bounds, tile->bounds)))
        tile->grid = MAX (tile->grid, below->grid + (below->order >= tile->order));
    }
}

/* Puts the cell in the lowest grid from the tile's on that has its place free. */
static gboolean
set_cell (Stack *stack, PlacedTile *tile, BlPoint place, BlCell cell)
{
  const BlLevel *level = stack->converter->level;

  for (; tile->grid < stack->most_grids; tile->grid++)
    {
      if (tile->grid == stack->grids->len)
        g_ptr_array_add (stack->grids, bl_grid_new (level->width, level->height));
      if (bl_cell_is_empty (bl_grid_get (stack->grids->pdata[tile->grid], place.x, place.y)))
        {
          bl_grid_set (stack->grids->pdata[tile->grid], place.x, place.y, cell);
          return TRUE;
        }
    }
  return FALSE;
}

/* Returns FALSE if the tile must be drawn. */
static gboolean
place_tile (Stack *stack, BlTiledLooseTile loose)
{
  PlacedTile tile = { get_bounds (stack->converter, loose) };
  BlRect reach = bl_rect_to_cells (tile.bounds, stack->bucket_side, stack->bucket_side);
  BlObject object = { .x = tile.bounds.x,
                      .y = tile.bounds.y,
                      .height = tile.bounds.height,
                      .tile = get_cell (stack->converter, loose.gid),
                      .visible = TRUE };
  Bucket *buckets[4];
  int count = reach.width * reach.height;
  BlPoint place = { 0 };
  BlCell cell;
  gboolean is_placed =
      (loose.opacity == 1 || stack->layer->is_marker)
      && bl_tiled_find_cell (stack->converter, &object, stack->layer, stack->layer, &cell, &place);

  tile.order = place.y * BL_MAX_LEVEL_SIDE + place.x;
  for (int i = 0; i < count; i++)
    {
      buckets[i] = provide_bucket (stack, reach.x + i % reach.width, reach.y + i / reach.width);
      lift_over (buckets[i], &tile);
    }
  is_placed = is_placed && set_cell (stack, &tile, place, cell);
  for (int i = 0; i < count; i++)
    if (is_placed)
      g_array_append_val (buckets[i]->tiles, tile);
    else
      buckets[i]->has_undrawn = TRUE;
  return is_placed;
}

/* Starts the stack afresh. Returns the tiles that must be drawn. */
static GArray *
place_tiles (Stack *stack, const GArray *tiles)
{
  GArray *undrawn = g_array_new (FALSE, FALSE, sizeof (BlTiledLooseTile));

  g_hash_table_remove_all (stack->buckets);
  g_ptr_array_set_size (stack->grids, 0);
  for (guint i = 0; i < tiles->len; i++)
    if (!place_tile (stack, g_array_index (tiles, BlTiledLooseTile, i)))
      g_array_append_vals (undrawn, &g_array_index (tiles, BlTiledLooseTile, i), 1);
  return undrawn;
}

/* A layer's grid moves with its offset. If that leaves a part of some tile in the level but off the grid, the
 * tiles take the offset instead. */
static void
settle_offset (const BlTiledConverter *converter, GArray *tiles, BlLayer *layer)
{
  BlRect grid = bl_level_bounds (converter->level);
  BlRect seen = { -layer->offset_x, -layer->offset_y, grid.width, grid.height };
  gboolean is_off_grid = FALSE;

  for (guint i = 0; i < tiles->len && !is_off_grid; i++)
    {
      BlRect shown =
          bl_rect_intersect (get_bounds (converter, g_array_index (tiles, BlTiledLooseTile, i)), seen);
      BlRect on_grid = bl_rect_intersect (shown, grid);

      is_off_grid = on_grid.width * on_grid.height < shown.width * shown.height;
    }
  if (!is_off_grid)
    return;
  for (guint i = 0; i < tiles->len; i++)
    {
      g_array_index (tiles, BlTiledLooseTile, i).corner.x += layer->offset_x;
      g_array_index (tiles, BlTiledLooseTile, i).corner.y += layer->offset_y;
    }
  layer->offset_x = layer->offset_y = 0;
}

/* Drops the tiles that no tileset has or that miss the layer, and returns the longest side of the others. */
static int
weed_tiles (const BlTiledConverter *converter, GArray *tiles, const BlLayer *layer, guint *losses)
{
  const BlLevel *level = converter->level;
  int side = 1;
  guint kept = 0;

  for (guint i = 0; i < tiles->len; i++)
    {
      BlTiledLooseTile loose = g_array_index (tiles, BlTiledLooseTile, i);
      BlRect bounds = get_bounds (converter, loose);

      if (bl_rect_is_empty (bounds))
        bl_tiled_warn_of_unknown_tiles (
            converter, layer, 1,
            (loose.gid & BL_GID_TILE) - bl_tiled_find_tileset (converter, loose.gid)->tiled->first_gid,
            (BlPoint){ loose.corner.x / level->cell_width, loose.corner.y / level->cell_height });
      else if (bl_rect_is_empty (bl_rect_intersect (bounds, bl_level_bounds (level))))
        *losses |= BL_LOST_OVERHANG;
      else
        g_array_index (tiles, BlTiledLooseTile, kept++) = loose;
      side = MAX (side, MAX (bounds.width, bounds.height));
    }
  g_array_set_size (tiles, kept);
  return side;
}

GPtrArray *
bl_tiled_unstack (BlTiledConverter *converter, BlTiledLayer *tiled, BlLayer *layer, guint *losses)
{
  settle_offset (converter, tiled->loose_tiles, layer);

  const BlLevel *level = converter->level;
  gint64 cells = (gint64) level->width * level->height;
  guint spare = MIN (converter->notes->spare_layers, (BL_MAX_PROJECT_CELLS - converter->cell_count) / cells);
  g_autoptr (GHashTable) buckets = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, free_bucket);
  Stack stack = { converter,
                  layer,
                  MIN (spare + 1, MAX_GRIDS),
                  weed_tiles (converter, tiled->loose_tiles, layer, losses),
                  buckets,
                  bl_shared_list_new () };
  GArray *undrawn = place_tiles (&stack, tiled->loose_tiles);

  /* The drawn tiles need a grid too. */
  if (undrawn->len > 0 && stack.grids->len == stack.most_grids)
    {
      g_array_unref (undrawn);
      stack.most_grids--;
      undrawn = place_tiles (&stack, tiled->loose_tiles);
    }
  if (undrawn->len > 0 || stack.grids->len == 0)
    g_ptr_array_add (stack.grids, bl_grid_new (level->width, level->height));
  g_array_unref (tiled->loose_tiles);
  tiled->loose_tiles = undrawn;
  converter->notes->spare_layers -= stack.grids->len - 1;
  converter->cell_count += (stack.grids->len - 1) * cells;
  return stack.grids;
}
