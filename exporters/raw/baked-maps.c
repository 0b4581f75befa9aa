/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes each playfield as one map of 16×16 tiles, for --mode baked. */
#include "exporters/raw/tile-numbering.h"

#include <glib/gi18n.h>

typedef struct
{
  BlTileNumbering *numbering;
  const BlDisplayPlan *plan;
  BlPlannedPlayfield playfield;
  gboolean is_rearmost;
  gboolean is_main;
  BlRawFile *pickups;
} Map;

static gboolean
find_value (const Map *map, const BlFragmentStack *block, guint taken, guint16 *value, GError **error)
{
  BlTileBank *bank = map->numbering->bank;
  int number = bl_tile_numbering_find (map->numbering, map->plan, block->fragments, taken, error);

  if (number < 0)
    return FALSE;
  g_array_index (bank->uses, guint, number)++;
  return bl_raw_tile_value (map->numbering->raw, number, value, error);
}

static gboolean
put_pickups (const Map *map, const BlFragmentStack *block, BlPoint place, GError **error)
{
  if (!bl_block_check_pickups (block, error))
    return FALSE;
  bl_raw_file_put_words (map->pickups, (const guint16[]){ place.x, place.y, block->pickup_count }, 3);
  for (int i = 0; i < block->pickup_count; i++)
    bl_raw_file_put_words (map->pickups, (const guint16[]){ block->pickups[i].x, block->pickups[i].y }, 2);
  for (guint taken = 0; taken < 1u << block->pickup_count; taken++)
    {
      guint16 value;

      if (!find_value (map, block, taken, &value, error))
        return FALSE;
      bl_raw_file_put (map->pickups, value, 2);
    }
  return TRUE;
}

static gboolean
bake_row (const Map *map, int row, BlFragmentStack *blocks, int columns, guint16 *values, GError **error)
{
  const BlLevel *level = map->plan->level;

  bl_tile_fragments_find (map->plan, &map->playfield, (BlRect){ 0, row, columns, 1 }, blocks);
  for (int column = 0; column < columns; column++)
    if (!find_value (map, &blocks[column], 0, &values[column], error)
        || (blocks[column].pickup_count > 0
            && !put_pickups (map, &blocks[column], (BlPoint){ column, row }, error)))
      {
        g_autofree char *layers = bl_display_plan_name_layers (map->plan, &map->playfield);

        g_prefix_error (error, _ ("layer %s, cell %d, %d: "), layers,
                        column * BL_TILE_SIZE / level->cell_width, row * BL_TILE_SIZE / level->cell_height);
        return FALSE;
      }
  return TRUE;
}

/* Returns a map's tiles on one axis. A playfield that repeats has as many periods as make whole tiles. */
static int
count_blocks (int pixels, int period)
{
  if (period == 0)
    return (pixels + BL_TILE_SIZE - 1) / BL_TILE_SIZE;
  return period / MIN (period & -period, BL_TILE_SIZE);
}

static void
note_holes (const Map *map, const guint16 *values, gsize count)
{
  BlRaw *raw = map->numbering->raw;
  const BlTileBank *bank = map->numbering->bank;
  g_autofree guint8 *is_seen = g_new0 (guint8, bank->uses->len);

  for (gsize i = 0; i < count; i++)
    is_seen[values[i] - raw->layout.first_id] = TRUE;
  for (guint i = 0; i < bank->pixels->len; i++)
    if (is_seen[i / BL_TILE_PIXELS] && (g_array_index (bank->pixels, BlPixel, i) & BL_PIXEL_TRANSPARENT))
      raw->shows_backdrop = TRUE;
}

static gboolean
write_map (const Map *map, const char *name, GError **error)
{
  BlRaw *raw = map->numbering->raw;
  BlRect bounds = bl_level_bounds (map->plan->level);
  int columns = count_blocks (bounds.width, map->playfield.repeat_width);
  int rows = count_blocks (bounds.height, map->playfield.repeat_height);
  gboolean is_baked = TRUE;

  if (!bl_blocks_check_size (columns * BL_TILE_SIZE, rows * BL_TILE_SIZE, error))
    return FALSE;

  g_autofree guint16 *values = g_new (guint16, (gsize) columns * rows);
  g_autoptr (GArray) blocks = bl_fragment_stacks_new (columns);

  for (int row = 0; row < rows && is_baked; row++)
    is_baked = bl_task_advance (raw->task, row, rows, error)
               && bake_row (map, row, (BlFragmentStack *) blocks->data, columns,
                            &values[(gsize) row * columns], error);
  if (!is_baked)
    return FALSE;
  if (map->is_rearmost)
    note_holes (map, values, (gsize) columns * rows);

  BlRawFile *file = bl_raw_add_file (raw, g_strconcat (name, ".map", NULL));

  bl_raw_put_grid (raw, file, values, columns, rows, raw->layout.cell_bytes);
  if (map->is_main)
    g_array_append_vals (raw->main_maps, &(BlRawMap){ file, columns, rows }, 1);
  bl_constants_add (raw->constants, columns, "%s_MAP_COLUMNS", name);
  bl_constants_add (raw->constants, rows, "%s_MAP_ROWS", name);
  bl_raw_name_playfield (raw, name, map->playfield);
  return TRUE;
}

/* Returns the playfields that have something to draw, back to front. There is always at least one. */
static GArray *
list_playfields (const BlDisplayPlan *plan)
{
  GArray *playfields = g_array_new (FALSE, FALSE, sizeof (BlPlannedPlayfield));

  for (guint i = 0; i < plan->level->playfields->len; i++)
    {
      BlPlannedPlayfield playfield = bl_plan_playfield (plan->level, i);
      gboolean is_drawn = playfields->len == 0 && i + 1 == plan->level->playfields->len;

      /* The files' names depend on the ground, and they go by the parallax before it is rounded. */
      playfield.follows_camera = bl_playfield_follows_camera (bl_level_get_playfield (plan->level, i));
      for (guint j = 0; j < plan->level->layers->len; j++)
        is_drawn =
            is_drawn || bl_display_plan_draws_layer (plan, &playfield, bl_level_get_layer (plan->level, j));
      if (is_drawn)
        g_array_append_val (playfields, playfield);
    }
  return playfields;
}

static gboolean
write_level (BlTileNumbering *numbering, guint number, GError **error)
{
  BlRaw *raw = numbering->raw;
  BlDisplayPlan plan = { raw->project, bl_raw_level (raw, number), raw->machine, raw->hardware };
  g_autoptr (GArray) playfields = list_playfields (&plan);
  guint main_index =
      bl_choose_ground (&g_array_index (playfields, BlPlannedPlayfield, 0), (int) playfields->len);
  Map map = { numbering, &plan, .pickups = bl_raw_add_file (raw, g_strdup_printf ("level%u.alt", number)) };

  bl_constants_add (raw->constants, playfields->len, "LEVEL%u_PLAYFIELDS", number);
  bl_constants_add (raw->constants, main_index + 1, "LEVEL%u_MAIN_PLAYFIELD", number);
  for (guint i = 0; i < playfields->len; i++)
    {
      g_autofree char *name =
          i == main_index ? g_strdup_printf ("level%u", number) : g_strdup_printf ("l%u-p%u", number, i + 1);

      map.playfield = g_array_index (playfields, BlPlannedPlayfield, i);
      map.is_main = map.playfield.has_pickups = i == main_index;
      map.is_rearmost = i == 0;
      if (!write_map (&map, name, error))
        {
          g_prefix_error (error, _ ("Level “%s”: "), plan.level->name);
          return FALSE;
        }
    }
  bl_raw_file_put (map.pickups, BL_RAW_NONE, 2);
  return TRUE;
}

gboolean
bl_raw_write_baked_maps (BlRaw *raw, GError **error)
{
  g_auto (BlTileNumbering) numbering;

  bl_tile_numbering_init (&numbering, raw);
  for (guint number = 1; number <= raw->level_count; number++)
    if (!write_level (&numbering, number, error))
      return FALSE;
  return TRUE;
}
