/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes each playfield as one map of square tiles, for --mode baked. */
#include "exporters/raw/tiles/tile-numbering.h"

#include <glib/gi18n.h>

/* A block that has pickups on it. */
typedef struct
{
  BlPoint place;
  int count;
  BlPoint cells[BL_MAX_BLOCK_PICKUPS];
  guint first_state; /* in the map's `states` */
} PickupBlock;

/* A map has indices in the list of tiles, and is written once its palette's tiles have their numbers. */
typedef struct
{
  BlDisplayPlan plan;
  BlPlannedPlayfield playfield;
  int columns;
  int rows;
  guint *tiles;
  GArray *pickups; /* PickupBlock */
  GArray *states;  /* guint: each such block's tile for each set of taken pickups */
  BlRawFile *file;
  BlRawFile *pickup_file; /* NULL unless it is the main one */
} Map;

typedef struct
{
  BlRaw *raw;
  BlTileNumbering numbering;
  GArray *maps; /* Map: those of the numbering's palette */
} Baker;

static void
clear_map (gpointer data)
{
  Map *map = data;

  g_free (map->tiles);
  g_array_unref (map->pickups);
  g_array_unref (map->states);
}

static gboolean
name_place (const Map *map, BlPoint place, GError **error)
{
  g_autofree char *layers = bl_display_plan_name_layers (&map->plan, &map->playfield);
  const BlLevel *level = map->plan.level;
  int side = map->plan.block_side;

  g_prefix_error (error, _ ("layer %s, cell %d, %d: "), layers, place.x * side / level->cell_width,
                  place.y * side / level->cell_height);
  return FALSE;
}

static gboolean
name_level (const Map *map, GError **error)
{
  g_prefix_error (error, _ ("Level “%s”: "), map->plan.level->name);
  return FALSE;
}

static gboolean
find_tile (Baker *baker, const Map *map, const BlFragmentStack *block, guint taken, guint *tile,
           GError **error)
{
  int index = bl_tile_numbering_find (&baker->numbering, &map->plan, block->fragments, taken, error);

  if (index < 0)
    return FALSE;
  bl_tile_list_get (baker->numbering.list, index)->uses++;
  *tile = index;
  return TRUE;
}

static gboolean
bake_pickups (Baker *baker, Map *map, const BlFragmentStack *block, BlPoint place, GError **error)
{
  PickupBlock pickups = { place, block->pickup_count, .first_state = map->states->len };

  if (!bl_block_check_pickups (&map->plan, block, error))
    return FALSE;
  memcpy (pickups.cells, block->pickups, sizeof pickups.cells);
  g_array_append_val (map->pickups, pickups);
  for (guint taken = 0; taken < 1u << block->pickup_count; taken++)
    {
      guint tile;

      if (!find_tile (baker, map, block, taken, &tile, error))
        return FALSE;
      g_array_append_val (map->states, tile);
    }
  return TRUE;
}

static gboolean
bake_row (Baker *baker, Map *map, int row, BlFragmentStack *blocks, GError **error)
{
  guint *tiles = &map->tiles[(gsize) row * map->columns];

  bl_tile_fragments_find (&map->plan, &map->playfield, (BlRect){ 0, row, map->columns, 1 }, blocks);
  for (int column = 0; column < map->columns; column++)
    if (!find_tile (baker, map, &blocks[column], 0, &tiles[column], error)
        || (blocks[column].pickup_count > 0
            && !bake_pickups (baker, map, &blocks[column], (BlPoint){ column, row }, error)))
      return name_place (map, (BlPoint){ column, row }, error);
  return TRUE;
}

/* Returns a map's tiles on one axis. A playfield that repeats has as many periods as make whole tiles. */
static int
count_blocks (int pixels, int period, int side)
{
  if (period == 0)
    return (pixels + side - 1) / side;
  return period / MIN (period & -period, side);
}

static gboolean
bake_map (Baker *baker, Map *map, GError **error)
{
  BlRect bounds = bl_level_bounds (map->plan.level);
  int side = map->plan.block_side;

  map->columns = count_blocks (bounds.width, map->playfield.repeat_width, side);
  map->rows = count_blocks (bounds.height, map->playfield.repeat_height, side);
  if (!bl_blocks_check_size (&map->plan, map->columns * side, map->rows * side, error))
    return FALSE;

  g_autoptr (GArray) blocks = bl_fragment_stacks_new (map->columns);

  map->tiles = g_new (guint, (gsize) map->columns * map->rows);
  for (int row = 0; row < map->rows; row++)
    if (!bl_task_advance (baker->raw->task, row, map->rows, error)
        || !bake_row (baker, map, row, (BlFragmentStack *) blocks->data, error))
      return FALSE;
  return TRUE;
}

static gboolean
has_hole (const BlTileList *list, guint tile, int width, int height)
{
  BlPixel pixels[BL_MAX_BLOCK_SIDE * BL_MAX_BLOCK_SIDE];

  bl_tile_list_draw (list, tile, pixels);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (pixels[y * list->width + x] & BL_PIXEL_TRANSPARENT)
        return TRUE;
  return FALSE;
}

/* The part of a tile past the level's edge must not cost the backdrop an entry. At 16×16 it does, because
 * users' code counts on the entries. */
static gboolean
shows_backdrop (const BlTileList *list, const Map *map)
{
  g_autofree guint8 *is_solid = g_new0 (guint8, list->tiles->len);
  BlRect bounds = bl_level_bounds (map->plan.level);
  int side = list->width;
  int right = side == BL_TILE_SIZE || map->playfield.repeat_width > 0 ? map->columns * side : bounds.width;
  int bottom = side == BL_TILE_SIZE || map->playfield.repeat_height > 0 ? map->rows * side : bounds.height;

  for (int row = 0; row < map->rows; row++)
    for (int column = 0; column < map->columns; column++)
      {
        guint tile = map->tiles[(gsize) row * map->columns + column];
        int width = MIN (right - column * side, side);
        int height = MIN (bottom - row * side, side);

        if (!is_solid[tile] && has_hole (list, tile, width, height))
          return TRUE;
        is_solid[tile] |= width == side && height == side;
      }
  return FALSE;
}

static gboolean
find_value (const Baker *baker, guint tile, guint16 *value, GError **error)
{
  return bl_raw_tile_value (baker->raw, bl_tile_list_get (baker->numbering.list, tile)->number, value, error);
}

static gboolean
write_pickups (const Baker *baker, const Map *map, GError **error)
{
  BlRawFile *file = map->pickup_file;

  for (guint i = 0; i < map->pickups->len; i++)
    {
      const PickupBlock *block = &g_array_index (map->pickups, PickupBlock, i);

      bl_raw_file_put_words (file, (const guint16[]){ block->place.x, block->place.y, block->count }, 3);
      for (int j = 0; j < block->count; j++)
        bl_raw_file_put_words (file, (const guint16[]){ block->cells[j].x, block->cells[j].y }, 2);
      for (guint taken = 0; taken < 1u << block->count; taken++)
        {
          guint16 value;

          if (!find_value (baker, g_array_index (map->states, guint, block->first_state + taken), &value,
                           error))
            return name_place (map, block->place, error);
          bl_raw_file_put (file, value, 2);
        }
    }
  bl_raw_file_put (file, BL_RAW_NONE, 2);
  return TRUE;
}

static gboolean
write_map (const Baker *baker, const Map *map, GError **error)
{
  BlRaw *raw = baker->raw;
  gsize count = (gsize) map->columns * map->rows;
  g_autofree guint16 *values = g_new (guint16, count);

  for (gsize i = 0; i < count; i++)
    if (!find_value (baker, map->tiles[i], &values[i], error))
      return name_place (map, (BlPoint){ (int) (i % map->columns), (int) (i / map->columns) }, error);
  bl_raw_put_grid (raw, map->file, values, map->columns, map->rows, raw->layout.cell_bytes);
  if (map->pickup_file == NULL)
    return TRUE;
  g_array_append_vals (raw->main_maps, &(BlRawMap){ map->file, map->columns, map->rows }, 1);
  return write_pickups (baker, map, error);
}

static gboolean
finish_bank (Baker *baker, GError **error)
{
  bl_tile_numbering_finish (&baker->numbering);
  for (guint i = 0; i < baker->maps->len; i++)
    if (!write_map (baker, &g_array_index (baker->maps, Map, i), error))
      return name_level (&g_array_index (baker->maps, Map, i), error);
  g_array_set_size (baker->maps, 0);
  return TRUE;
}

/* Each palette has a bank, and its playfields come one after another. */
static gboolean
use_palette (Baker *baker, guint palette, GError **error)
{
  if (palette == baker->numbering.list->palette)
    return TRUE;
  if (!finish_bank (baker, error))
    return FALSE;
  bl_tile_numbering_clear (&baker->numbering);
  bl_tile_numbering_init (&baker->numbering, baker->raw, palette);
  return TRUE;
}

static Map *
add_map (Baker *baker, guint level, BlPlannedPlayfield playfield, const char *name, BlRawFile *pickup_file)
{
  Map map = {
    .plan = bl_raw_plan_level (baker->raw, level),
    .playfield = playfield,
    .pickups = g_array_new (FALSE, FALSE, sizeof (PickupBlock)),
    .states = g_array_new (FALSE, FALSE, sizeof (guint)),
    .file = bl_raw_add_file (baker->raw, g_strconcat (name, ".map", NULL)),
    .pickup_file = pickup_file,
  };

  map.playfield.has_pickups = pickup_file != NULL;
  g_array_append_val (baker->maps, map);
  return &g_array_index (baker->maps, Map, baker->maps->len - 1);
}

static gboolean
bake_level (Baker *baker, guint number, GError **error)
{
  BlRaw *raw = baker->raw;
  guint main_index;
  g_autoptr (GArray) playfields = bl_raw_list_playfields (raw, number, &main_index);
  BlRawFile *pickup_file = bl_raw_add_file (raw, g_strdup_printf ("level%u.alt", number));

  bl_constants_add (raw->constants, playfields->len, "LEVEL%u_PLAYFIELDS", number);
  bl_constants_add (raw->constants, main_index + 1, "LEVEL%u_MAIN_PLAYFIELD", number);
  for (guint i = 0; i < playfields->len; i++)
    {
      BlPlannedPlayfield playfield = g_array_index (playfields, BlPlannedPlayfield, i);
      guint palette = bl_raw_find_palette (raw, number, playfield.first);
      g_autofree char *name = bl_raw_playfield_name (number, i, main_index);

      if (!use_palette (baker, palette, error))
        return FALSE;

      Map *map = add_map (baker, number, playfield, name, i == main_index ? pickup_file : NULL);

      if (!bake_map (baker, map, error))
        return name_level (map, error);
      if (i == 0 && shows_backdrop (baker->numbering.list, map))
        bl_raw_palette (raw, palette)->shows_backdrop = TRUE;
      bl_constants_add (raw->constants, map->columns, "%s_MAP_COLUMNS", name);
      bl_constants_add (raw->constants, map->rows, "%s_MAP_ROWS", name);
      bl_raw_name_playfield (raw, name, playfield);
    }
  return TRUE;
}

gboolean
bl_raw_write_baked_maps (BlRaw *raw, GError **error)
{
  g_autoptr (GArray) maps = g_array_new (FALSE, FALSE, sizeof (Map));
  Baker baker = { raw, .maps = maps };
  gboolean is_written = TRUE;

  g_array_set_clear_func (maps, clear_map);
  bl_tile_numbering_init (&baker.numbering, raw, 0);
  for (guint number = 1; number <= raw->level_count && is_written; number++)
    is_written = bake_level (&baker, number, error);
  is_written = is_written && finish_bank (&baker, error);
  bl_tile_numbering_clear (&baker.numbering);
  return is_written;
}
