/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cells/cell-changes.h"

#include "core/bake/cell-flags.h"
#include "core/base/error.h"
#include "core/engine/pack/pack-cells.h"

#include <glib/gi18n.h>

/* Rectangles are filed by squares of so many cells a side, so that a cell need not be tested against all. */
#define SQUARE_SIDE 64

void
bl_cell_changes_init (BlCellChanges *changes, const BlDisplayPlan *plan)
{
  *changes = (BlCellChanges){
    .plan = plan,
    .changes = g_array_new (FALSE, FALSE, sizeof (BlCellChange)),
    .known = bl_byte_store_new (),
    .unplaced = g_array_new (FALSE, FALSE, sizeof (BlCellChange)),
    .squares = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
    .layers = g_array_new (FALSE, FALSE, sizeof (guint)),
    .rules = g_hash_table_new (NULL, NULL),
    .named = g_hash_table_new (NULL, NULL),
  };
  bl_kit_names_init (&changes->names, plan->project);
  for (guint number = 1; number <= changes->names.tiles->len; number++)
    g_hash_table_insert (changes->named, bl_cell_tile_key (bl_cell_changes_get_tile (changes, number)),
                         GUINT_TO_POINTER (number));
}

void
bl_cell_changes_clear (BlCellChanges *changes)
{
  bl_kit_names_clear (&changes->names);
  g_clear_pointer (&changes->changes, g_array_unref);
  g_clear_pointer (&changes->known, bl_byte_store_free);
  g_clear_pointer (&changes->unplaced, g_array_unref);
  g_clear_pointer (&changes->squares, g_hash_table_unref);
  g_clear_pointer (&changes->layers, g_array_unref);
  g_clear_pointer (&changes->rules, g_hash_table_unref);
  g_clear_pointer (&changes->named, g_hash_table_unref);
}

static void
file_by_squares (BlCellChanges *changes, BlRect cells, guint number)
{
  BlRect squares = bl_rect_to_cells (cells, SQUARE_SIDE, SQUARE_SIDE);

  for (int i = 0; i < squares.width * squares.height; i++)
    {
      gpointer key =
          bl_cell_place_key ((BlPoint){ squares.x + i % squares.width, squares.y + i / squares.width });

      if (!g_hash_table_contains (changes->squares, key))
        g_hash_table_insert (changes->squares, key, g_array_new (FALSE, FALSE, sizeof (guint)));
      g_array_append_val (g_hash_table_lookup (changes->squares, key), number);
    }
}

static void
add_change (BlCellChanges *changes, guint list, guint tile, BlCellArea area)
{
  const BlLevel *level = changes->plan->level;
  BlCellChange change = { list, tile, area.kind };

  if (area.kind == BL_CELL_AREA_OWN_CELL)
    change.owner = (BlCell){ .tile = area.tile.tile, .tileset = area.tile.tileset };
  else if (area.kind == BL_CELL_AREA_RECTANGLE)
    change.cells = bl_rect_to_cells (bl_rect_intersect (area.pixels, bl_level_bounds (level)),
                                     level->cell_width, level->cell_height);
  else if (area.kind == BL_CELL_AREA_LEVEL)
    change.cells = (BlRect){ 0, 0, level->width, level->height };
  if (bl_byte_store_add (changes->known, &change, sizeof change) < changes->changes->len)
    return;
  if (area.kind == BL_CELL_AREA_OWN_CELL || area.kind == BL_CELL_AREA_ANYWHERE)
    g_array_append_val (changes->unplaced, change);
  file_by_squares (changes, change.cells, changes->changes->len);
  g_array_append_val (changes->changes, change);
}

GArray *
bl_cell_changes_find_rectangles (const BlCellChanges *changes, guint list, BlPoint place)
{
  const GArray *filed = g_hash_table_lookup (
      changes->squares, bl_cell_place_key ((BlPoint){ place.x / SQUARE_SIDE, place.y / SQUARE_SIDE }));
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; filed != NULL && i < filed->len; i++)
    {
      guint number = g_array_index (filed, guint, i);
      const BlCellChange *change = &g_array_index (changes->changes, BlCellChange, number);

      if (change->list == list && bl_rect_contains (change->cells, place.x, place.y))
        g_array_append_val (numbers, number);
    }
  return numbers;
}

static gboolean
is_on_ground (const BlDisplayPlan *plan, const BlLayer *layer)
{
  const BlPlannedPlayfield *ground = &plan->playfields[plan->actor_playfield];

  return bl_planned_playfield_is_plain (ground) && bl_display_plan_draws_layer (plan, ground, layer);
}

static gboolean
check_anywhere (const BlCellChanges *changes, guint tile, GError **error)
{
  const BlDisplayPlan *plan = changes->plan;

  if (plan->level->cell_width % BL_TILE_SIZE != 0 || plan->level->cell_height % BL_TILE_SIZE != 0)
    return bl_fail (
        error, BL_ERROR_UNSUPPORTED, "%s",
        _ ("an actor that moves can set or clear tiles only in cells whose sides are multiples of "
           "16. Give the rule to the tile or to a region"));
  return tile == 0 || bl_display_plan_tile_fills_cell (plan, bl_cell_changes_get_tile (changes, tile))
         || bl_fail (error, BL_ERROR_UNSUPPORTED,
                     _ ("an actor that moves can set only tiles that just fill a cell, and “%s” does not"),
                     g_array_index (changes->names.tiles, BlKitTile, tile - 1).name);
}

int
bl_cell_changes_add_tile (BlCellChanges *changes, const char *name, BlCellArea area, GError **error)
{
  const GArray *tiles = changes->names.tiles;
  guint tile = 0;

  for (guint i = tiles->len; name != NULL && i > 0; i--)
    if (g_str_equal (g_array_index (tiles, BlKitTile, i - 1).name, name))
      tile = i;
  if (name != NULL && tile == 0)
    bl_fail (error, BL_ERROR_NOT_FOUND, _ ("no tile has the name “%s”"), name);
  else if (tile > BL_COVER_NUMBER)
    bl_fail (error, BL_ERROR_LIMIT, _ ("more than %d tiles have names"), BL_COVER_NUMBER);
  else if (bl_cell_changes_find_replaced_layer (changes, (BlPoint){ -1, -1 }) < 0)
    bl_fail (error, BL_ERROR_UNSUPPORTED, "%s",
             _ ("tiles can be set only in a level with a tile layer that has no parallax or repeat"));
  else if (area.kind != BL_CELL_AREA_ANYWHERE || check_anywhere (changes, tile, error))
    {
      add_change (changes, BL_SWITCHES_OF_TILES, tile, area);
      return (int) tile;
    }
  return -1;
}

/* Of several layers with one name, it is the topmost that the machine has. */
static int
find_tile_layer (const BlDisplayPlan *plan, const char *name)
{
  int found = -1;

  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);

      if (layer->kind == BL_LAYER_TILES && g_str_equal (layer->name, name)
          && (found < 0 || bl_layer_is_for (layer, plan->machine)))
        found = (int) i;
    }
  return found;
}

int
bl_cell_changes_add_layer (BlCellChanges *changes, const char *name, BlCellArea area, GError **error)
{
  const BlDisplayPlan *plan = changes->plan;
  int index = find_tile_layer (plan, name);
  const BlLayer *layer = bl_level_get_layer (plan->level, index);

  if (!layer->is_marker && bl_layer_is_for (layer, plan->machine) && !is_on_ground (plan, layer))
    bl_fail (error, BL_ERROR_UNSUPPORTED,
             _ ("the layer “%s” cannot be shown or hidden, because it is not on the actors’ playfield, or "
                "that has parallax or repeats"),
             name);
  else if (bl_cell_changes_find_layer (changes, index) == 0 && changes->layers->len == BL_MAX_SWITCHED_LAYERS)
    bl_fail (error, BL_ERROR_LIMIT, _ ("rules can show and hide %d layers of a level at most"),
             BL_MAX_SWITCHED_LAYERS);
  else
    {
      if (bl_cell_changes_find_layer (changes, index) == 0)
        g_array_append_val (changes->layers, index);
      add_change (changes, bl_cell_changes_find_layer (changes, index), 0, area);
      return (int) bl_cell_changes_find_layer (changes, index);
    }
  return -1;
}

void
bl_cell_changes_add_rules (BlCellChanges *changes, BlCell tile, guint16 number)
{
  g_hash_table_insert (changes->rules, bl_cell_tile_key (tile), GUINT_TO_POINTER (number));
}

guint
bl_cell_changes_find_rules (const BlCellChanges *changes, BlCell cell)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (changes->rules, bl_cell_tile_key (cell)));
}

guint
bl_cell_changes_find_name (const BlCellChanges *changes, BlCell cell)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (changes->named, bl_cell_tile_key (cell)));
}

BlCell
bl_cell_changes_get_tile (const BlCellChanges *changes, guint number)
{
  return number == 0 ? (BlCell){ 0 } : g_array_index (changes->names.tiles, BlKitTile, number - 1).cell;
}

guint
bl_cell_changes_find_layer (const BlCellChanges *changes, guint index)
{
  for (guint i = 0; i < changes->layers->len; i++)
    if (g_array_index (changes->layers, guint, i) == index)
      return BL_SWITCHES_OF_LAYERS + i;
  return 0;
}

/* The highest rank is replaced. A layer that some machine lacks comes after those that all have, or the
 * machines would change different tiles. In an empty cell, a layer is best that adds nothing to the tile. */
static int
rank_for_replacing (const BlCellChanges *changes, guint index, BlPoint place)
{
  const BlDisplayPlan *plan = changes->plan;
  const BlLayer *layer = bl_level_get_layer (plan->level, index);

  if (!bl_layer_gives_flags (plan->level, layer, plan->machine))
    return 0;

  BlCell cell = bl_grid_get (layer->grid, place.x, place.y);
  gboolean is_drawn = is_on_ground (plan, layer);
  gboolean always_shows = !bl_layer_starts_hidden (layer) && bl_cell_changes_find_layer (changes, index) == 0;

  if ((is_drawn || layer->is_marker) && bl_cell_changes_find_rules (changes, cell) != 0)
    return 64;
  if (!is_drawn)
    return 0;
  if (bl_cell_changes_find_name (changes, cell) != 0)
    return 64;

  int rank = layer->left_out == 0 ? 32 : 1;

  if (cell.tileset != 0)
    return rank + 16;
  return rank + 8 * always_shows + 4 * (layer->offset_x == 0 && layer->offset_y == 0)
         + 2 * (layer->flags == 0);
}

int
bl_cell_changes_find_replaced_layer (const BlCellChanges *changes, BlPoint place)
{
  int best = -1;
  int best_rank = 1;

  for (guint i = 0; i < changes->plan->level->layers->len; i++)
    {
      int rank = rank_for_replacing (changes, i, place);

      if (rank >= best_rank)
        {
          best = (int) i;
          best_rank = rank;
        }
    }
  return best;
}

void
bl_cell_changes_follow_own_rules (const BlCellChanges *changes, BlCell owner, gboolean *tiles)
{
  g_autoptr (GArray) owners = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (BlCell)), owner);

  for (guint next = 0; next < owners->len; next++)
    for (guint i = 0; i < changes->unplaced->len; i++)
      {
        const BlCellChange *change = &g_array_index (changes->unplaced, BlCellChange, i);

        if (change->list != BL_SWITCHES_OF_TILES || change->kind != BL_CELL_AREA_OWN_CELL
            || tiles[change->tile]
            || bl_cell_tile_key (change->owner) != bl_cell_tile_key (g_array_index (owners, BlCell, next)))
          continue;

        BlCell set = bl_cell_changes_get_tile (changes, change->tile);

        tiles[change->tile] = TRUE;
        g_array_append_val (owners, set);
      }
}

gboolean *
bl_cell_changes_list_tiles_set_anywhere (const BlCellChanges *changes)
{
  gboolean *tiles = NULL;

  for (guint i = 0; i < changes->changes->len; i++)
    {
      const BlCellChange *change = &g_array_index (changes->changes, BlCellChange, i);

      if (change->list != BL_SWITCHES_OF_TILES || change->kind != BL_CELL_AREA_ANYWHERE)
        continue;
      if (tiles == NULL)
        tiles = g_new0 (gboolean, changes->names.tiles->len + 1);
      tiles[change->tile] = TRUE;
      bl_cell_changes_follow_own_rules (changes, bl_cell_changes_get_tile (changes, change->tile), tiles);
    }
  return tiles;
}
