/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cells/cell-switches.h"

#include "core/bake/byte-store.h"
#include "core/bake/cell-flags.h"
#include "core/base/error.h"
#include "core/engine/pack/pack-grids.h"

#include <glib/gi18n.h>

/* The engine counts a list's records in 16 bits. */
#define MAX_CELLS G_MAXUINT16

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const BlPoint *one = a;
  const BlPoint *other = b;

  return one->y != other->y ? one->y - other->y : one->x - other->x;
}

void
bl_places_sort (GArray *places)
{
  guint kept = 0;

  g_array_sort (places, compare_places);
  for (guint i = 0; i < places->len; i++)
    if (kept == 0
        || compare_places (&g_array_index (places, BlPoint, kept - 1), &g_array_index (places, BlPoint, i))
               != 0)
      g_array_index (places, BlPoint, kept++) = g_array_index (places, BlPoint, i);
  g_array_set_size (places, kept);
}

static void
free_switch (gpointer data)
{
  BlSwitch *each = data;

  g_clear_pointer (&each->choices, g_array_unref);
  g_array_unref (each->links);
  g_free (each);
}

static BlSwitch *
add_switch (BlSwitchList *list, BlPoint place, GArray *choices)
{
  BlSwitch *added = g_new (BlSwitch, 1);

  *added = (BlSwitch){ place, 0, choices == NULL ? 2 : choices->len + 1,
                       choices == NULL ? NULL : g_array_ref (choices),
                       g_array_new (FALSE, FALSE, sizeof (BlPackLink)) };
  g_ptr_array_add (list->switches, added);
  return added;
}

/* Adds a cell to a list that is not sorted yet. Returns FALSE once it has too many different ones. */
static gboolean
note_cell (GArray *cells, BlPoint place)
{
  g_array_append_val (cells, place);
  if (cells->len <= 2 * MAX_CELLS)
    return TRUE;
  bl_places_sort (cells);
  return cells->len <= MAX_CELLS;
}

/* Finds the pickups and the tiles with rules, or as many as show that there are too many. */
static void
scan_layer (BlCellSwitches *switches, const BlLayer *layer)
{
  const BlCellChanges *changes = switches->changes;
  const BlDisplayPlan *plan = changes->plan;
  gboolean has_rules = g_hash_table_size (changes->rules) > 0;

  for (int row = 0; (has_rules || plan->hero != NULL) && row < plan->level->height; row++)
    for (int column = 0, length; column < plan->level->width; column += length)
      {
        BlSpan span = bl_grid_span (layer->grid, column, row, &length);

        for (int i = 0; span.cells != NULL && i < length; i++)
          {
            BlCell cell = bl_span_get (span, i);
            BlPoint place = { column + i, row };

            if ((plan->hero != NULL && bl_project_cell_flags (plan->project, layer, cell) & BL_FLAG_PICKUP
                 && !note_cell (switches->lists[BL_SWITCHES_OF_PICKUPS].cells, place))
                || (has_rules && bl_cell_changes_find_rules (changes, cell) != 0
                    && !note_cell (switches->rule_cells, place)))
              return;
          }
      }
}

static void
scan_still_actor (BlCellSwitches *switches, const BlStillActor *still)
{
  for (int i = 0; i < still->touched.width * still->touched.height; i++)
    {
      BlPoint place = { still->touched.x + i % still->touched.width,
                        still->touched.y + i / still->touched.width };
      guint flags = GPOINTER_TO_UINT (g_hash_table_lookup (switches->actor_flags, bl_cell_place_key (place)));

      g_hash_table_insert (switches->actor_flags, bl_cell_place_key (place),
                           GUINT_TO_POINTER (flags | still->cell.flags));
      if (still->cell.flags & BL_FLAG_PICKUP)
        g_array_append_val (switches->lists[BL_SWITCHES_OF_PICKUPS].cells, place);
    }
}

static gboolean
add_pickups (BlCellSwitches *switches, GError **error)
{
  const BlDisplayPlan *plan = switches->changes->plan;
  BlSwitchList *list = &switches->lists[BL_SWITCHES_OF_PICKUPS];

  for (guint i = 0; i < plan->level->layers->len; i++)
    if (bl_layer_gives_flags (plan->level, bl_level_get_layer (plan->level, i), plan->machine))
      scan_layer (switches, bl_level_get_layer (plan->level, i));
  for (guint i = 0; plan->still_actors != NULL && i < plan->still_actors->len; i++)
    scan_still_actor (switches, plan->still_actors->pdata[i]);
  bl_places_sort (list->cells);
  if (list->cells->len > MAX_CELLS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("It has more than %d pickup cells"), MAX_CELLS);
  for (guint i = 0; i < list->cells->len; i++)
    {
      BlPoint place = g_array_index (list->cells, BlPoint, i);

      g_hash_table_insert (list->by_cell, bl_cell_place_key (place), add_switch (list, place, NULL));
    }
  return TRUE;
}

/* Returns the tiles that are painted in a cell. */
static GArray *
list_painted_tiles (const BlDisplayPlan *plan, BlPoint place)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (BlCell));

  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);
      BlCell cell =
          layer->kind == BL_LAYER_TILES ? bl_grid_get (layer->grid, place.x, place.y) : (BlCell){ 0 };

      if (cell.tileset != 0)
        g_array_append_val (tiles, cell);
    }
  return tiles;
}

static gboolean
can_show (const BlCellSwitches *switches, BlPoint place, BlCell tile)
{
  g_autoptr (GArray) tiles = list_painted_tiles (switches->changes->plan, place);
  const BlSwitch *set = bl_cell_switches_find (switches, BL_SWITCHES_OF_TILES, place);

  for (guint state = 1; set != NULL && state < set->state_count; state++)
    g_array_append_vals (tiles, (BlCell[]){ bl_cell_switches_get_choice (switches, set, state) }, 1);
  for (guint i = 0; i < tiles->len; i++)
    if (bl_cell_tile_key (g_array_index (tiles, BlCell, i)) == bl_cell_tile_key (tile))
      return TRUE;
  return FALSE;
}

/* Returns whether a change of the list can reach the cell without its neighbours. */
static gboolean
changes_alone (const BlCellSwitches *switches, guint list, BlPoint place, const gboolean *set_tiles)
{
  const BlCellChanges *changes = switches->changes;

  for (guint i = 0; i < changes->unplaced->len; i++)
    {
      const BlCellChange *change = &g_array_index (changes->unplaced, BlCellChange, i);
      guint name = bl_cell_changes_find_name (changes, change->owner);

      if (change->list == list
          && (change->kind == BL_CELL_AREA_ANYWHERE
              || (change->kind == BL_CELL_AREA_OWN_CELL
                  && ((set_tiles != NULL && name != 0 && set_tiles[name])
                      || can_show (switches, place, change->owner)))))
        return TRUE;
    }
  return FALSE;
}

/* The switches that stand for several cells: one for each set of rectangles that overlap. */
typedef struct
{
  BlByteStore *rectangles;
  GPtrArray *switches;
} Groups;

static void
clear_groups (Groups *groups)
{
  bl_byte_store_free (groups->rectangles);
  g_ptr_array_unref (groups->switches);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Groups, clear_groups)

/* Gives a cell the switch of those in the same rectangles or, if they are NULL, one of its own. */
static void
assign_switch (BlSwitchList *list, Groups *groups, BlPoint place, const GArray *rectangles, GArray *choices)
{
  guint group = rectangles == NULL ? G_MAXUINT
                                   : bl_byte_store_add (groups->rectangles, rectangles->data,
                                                        rectangles->len * sizeof (guint));
  BlSwitch *found =
      group < groups->switches->len ? groups->switches->pdata[group] : add_switch (list, place, choices);

  if (group == groups->switches->len)
    g_ptr_array_add (groups->switches, found);
  g_hash_table_insert (list->by_cell, bl_cell_place_key (place), found);
  g_array_append_val (list->cells, place);
}

/* Returns a flag for each tile's number, which says whether rules can set it in the cell. */
static gboolean *
find_set_tiles (const BlCellSwitches *switches, BlPoint place, const GArray *rectangles)
{
  const BlCellChanges *changes = switches->changes;
  guint count = changes->names.tiles->len + 1;
  gboolean *tiles = g_new0 (gboolean, count);
  g_autoptr (GArray) painted = list_painted_tiles (changes->plan, place);

  for (guint i = 0; i < painted->len; i++)
    bl_cell_changes_follow_own_rules (changes, g_array_index (painted, BlCell, i), tiles);
  for (guint i = 0; i < rectangles->len; i++)
    {
      guint tile = g_array_index (changes->changes, BlCellChange, g_array_index (rectangles, guint, i)).tile;

      tiles[tile] = TRUE;
      bl_cell_changes_follow_own_rules (changes, bl_cell_changes_get_tile (changes, tile), tiles);
    }
  return tiles;
}

static void
add_tile_switch (BlCellSwitches *switches, Groups *groups, BlPoint place)
{
  const BlCellChanges *changes = switches->changes;
  const BlDisplayPlan *plan = changes->plan;
  g_autoptr (GArray) rectangles = bl_cell_changes_find_rectangles (changes, BL_SWITCHES_OF_TILES, place);
  g_autofree gboolean *tiles = find_set_tiles (switches, place, rectangles);
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (guint16));
  const BlLayer *layer =
      bl_level_get_layer (plan->level, bl_cell_changes_find_replaced_layer (changes, place));
  gboolean is_reached = FALSE;
  gboolean has_pickup = FALSE;

  /* Backwards, so that 0 comes last: a pickup that is set needs it, to be taken. */
  for (guint tile = changes->names.tiles->len + 1; tile-- > 0;)
    {
      BlCell cell = bl_cell_changes_get_tile (changes, tile);
      gboolean is_pickup = (bl_project_cell_flags (plan->project, layer, cell) & BL_FLAG_PICKUP) != 0;

      is_reached |= tiles[tile];
      if (!tiles[tile] && (switches->set_anywhere == NULL || !switches->set_anywhere[tile])
          && (tile != 0 || !has_pickup))
        continue;
      has_pickup |= is_pickup;
      g_array_append_vals (choices, &(guint16){ tile | (is_pickup ? BL_CHOICE_IS_PICKUP : 0) }, 1);
      if (bl_cell_changes_find_rules (changes, cell) != 0)
        note_cell (switches->rule_cells, place);
    }
  if (is_reached)
    assign_switch (&switches->lists[BL_SWITCHES_OF_TILES], groups, place,
                   has_pickup || changes_alone (switches, BL_SWITCHES_OF_TILES, place, tiles) ? NULL
                                                                                              : rectangles,
                   choices);
}

/* Notes the cells of the rectangles in which tiles are set, until there are too many. Returns whether any
 * rule sets tiles. */
static gboolean
note_rectangles (const BlCellChanges *changes, GArray *cells)
{
  gboolean sets_tiles = FALSE;

  for (guint i = 0; i < changes->changes->len; i++)
    {
      const BlCellChange *change = &g_array_index (changes->changes, BlCellChange, i);
      BlRect area = change->cells;

      if (change->list != BL_SWITCHES_OF_TILES)
        continue;
      sets_tiles = TRUE;
      for (gint64 j = 0; j < (gint64) area.width * area.height; j++)
        if (!note_cell (cells, (BlPoint){ area.x + (int) (j % area.width), area.y + (int) (j / area.width) }))
          return TRUE;
    }
  return sets_tiles;
}

static gboolean
add_tiles (BlCellSwitches *switches, GError **error)
{
  g_autoptr (GArray) cells = g_array_copy (switches->rule_cells);
  g_auto (Groups) groups = { bl_byte_store_new (), g_ptr_array_new () };
  gboolean sets_tiles = note_rectangles (switches->changes, cells);

  bl_places_sort (cells);
  if (cells->len > MAX_CELLS)
    return bl_fail (error, BL_ERROR_LIMIT,
                    _ ("More than %d of its cells have rules, or tiles that rules can set"), MAX_CELLS);
  for (guint i = 0; sets_tiles && i < cells->len; i++)
    add_tile_switch (switches, &groups, g_array_index (cells, BlPoint, i));
  bl_places_sort (switches->rule_cells);
  return TRUE;
}

static gboolean
add_layer (BlCellSwitches *switches, guint number, GError **error)
{
  const BlCellChanges *changes = switches->changes;
  const BlLevel *level = changes->plan->level;
  guint index = g_array_index (changes->layers, guint, number - BL_SWITCHES_OF_LAYERS);
  const BlLayer *layer = bl_level_get_layer (level, index);
  BlSwitchList *list = &switches->lists[number];
  g_auto (Groups) groups = { bl_byte_store_new (), g_ptr_array_new () };

  for (BlPoint place = { 0 }; place.y < level->height; place.y++)
    for (place.x = 0; place.x < level->width; place.x++)
      {
        if (bl_cell_is_empty (bl_grid_get (layer->grid, place.x, place.y))
            && (bl_cell_switches_find (switches, BL_SWITCHES_OF_TILES, place) == NULL
                || bl_cell_changes_find_replaced_layer (changes, place) != (int) index))
          continue;

        g_autoptr (GArray) rectangles = bl_cell_changes_find_rectangles (changes, number, place);
        gboolean is_alone = changes_alone (switches, number, place, NULL);

        if (is_alone || rectangles->len > 0)
          assign_switch (list, &groups, place, is_alone ? NULL : rectangles, NULL);
        if (list->cells->len > MAX_CELLS)
          return bl_fail (error, BL_ERROR_LIMIT,
                          _ ("Rules can show or hide more than %d cells of its layer “%s”"), MAX_CELLS,
                          layer->name);
      }
  return TRUE;
}

gboolean
bl_cell_switches_init (BlCellSwitches *switches, const BlCellChanges *changes, GError **error)
{
  *switches = (BlCellSwitches){
    .changes = changes,
    .list_count = BL_SWITCHES_OF_LAYERS + changes->layers->len,
    .rule_cells = g_array_new (FALSE, FALSE, sizeof (BlPoint)),
    .set_anywhere = bl_cell_changes_list_tiles_set_anywhere (changes),
    .actor_flags = g_hash_table_new (NULL, NULL),
  };
  for (guint i = 0; i < switches->list_count; i++)
    switches->lists[i] =
        (BlSwitchList){ g_array_new (FALSE, FALSE, sizeof (BlPoint)),
                        g_ptr_array_new_with_free_func (free_switch), g_hash_table_new (NULL, NULL) };
  if (!add_pickups (switches, error) || !add_tiles (switches, error))
    return FALSE;
  for (guint i = BL_SWITCHES_OF_LAYERS; i < switches->list_count; i++)
    if (!add_layer (switches, i, error))
      return FALSE;
  return TRUE;
}

void
bl_cell_switches_clear (BlCellSwitches *switches)
{
  for (guint i = 0; i < switches->list_count; i++)
    {
      g_array_unref (switches->lists[i].cells);
      g_ptr_array_unref (switches->lists[i].switches);
      g_hash_table_unref (switches->lists[i].by_cell);
    }
  g_clear_pointer (&switches->rule_cells, g_array_unref);
  g_clear_pointer (&switches->set_anywhere, g_free);
  g_clear_pointer (&switches->actor_flags, g_hash_table_unref);
  switches->list_count = 0;
}

BlSwitch *
bl_cell_switches_find_for_layer (const BlCellSwitches *switches, guint index, BlPoint place)
{
  guint list = bl_cell_changes_find_layer (switches->changes, index);

  return list == 0 ? NULL : bl_cell_switches_find (switches, list, place);
}

BlCell
bl_cell_switches_get_choice (const BlCellSwitches *switches, const BlSwitch *tile, guint state)
{
  return bl_cell_changes_get_tile (switches->changes,
                                   g_array_index (tile->choices, guint16, state - 1) & ~BL_CHOICE_IS_PICKUP);
}

static guint
get_state (const BlSwitch *each)
{
  return each == NULL ? 0 : each->state;
}

BlCell
bl_cell_switches_get_cell (const BlCellSwitches *switches, guint index, BlPoint place)
{
  const BlDisplayPlan *plan = switches->changes->plan;
  const BlLayer *layer = bl_level_get_layer (plan->level, index);
  const BlSwitch *tile = bl_cell_switches_find (switches, BL_SWITCHES_OF_TILES, place);

  if ((get_state (bl_cell_switches_find_for_layer (switches, index, place)) != 0)
      != bl_layer_starts_hidden (layer))
    return (BlCell){ 0 };
  if (get_state (tile) != 0 && bl_cell_changes_find_replaced_layer (switches->changes, place) == (int) index)
    return bl_cell_switches_get_choice (switches, tile, tile->state);

  BlCell cell = bl_grid_get (layer->grid, place.x, place.y);
  guint16 flags = bl_project_cell_flags (plan->project, layer, cell);

  if (flags & BL_FLAG_PICKUP
      && get_state (bl_cell_switches_find (switches, BL_SWITCHES_OF_PICKUPS, place)) != 0)
    return (BlCell){ .flags = flags & ~BL_FLAG_PICKUP };
  return cell;
}

BlCellMeaning
bl_cell_switches_get_meaning (const BlCellSwitches *switches, BlPoint place, int layer, BlCell cell)
{
  const BlDisplayPlan *plan = switches->changes->plan;
  guint flags = GPOINTER_TO_UINT (g_hash_table_lookup (switches->actor_flags, bl_cell_place_key (place)));
  guint rules = 0;

  if (get_state (bl_cell_switches_find (switches, BL_SWITCHES_OF_PICKUPS, place)) != 0)
    flags &= ~BL_FLAG_PICKUP;
  for (guint i = plan->level->layers->len; i-- > 0;)
    {
      const BlLayer *each = bl_level_get_layer (plan->level, i);

      if (!bl_layer_gives_flags (plan->level, each, plan->machine))
        continue;

      BlCell held = (int) i == layer ? cell : bl_cell_switches_get_cell (switches, i, place);

      flags |= bl_project_cell_flags (plan->project, each, held);
      if (rules == 0)
        rules = bl_cell_changes_find_rules (switches->changes, held);
    }
  return (BlCellMeaning){ bl_cell_flags_for_play (plan, flags) | (rules == 0 ? 0 : BL_COLLISION_RULES),
                          rules };
}
