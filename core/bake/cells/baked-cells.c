/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cells/baked-cells.h"

#include "core/base/error.h"
#include "core/model/level/tile-placement.h"

#include <glib/gi18n.h>

/* A fragment that a block can show, and the states in which it does. */
typedef struct
{
  BlTracedFragment traced;
  BlSwitch *pickup; /* which must be 0; or NULL, as the others may be */
  BlSwitch *tile;   /* which must be `tile_state` */
  guint tile_state;
  BlSwitch *layer; /* which must be 1 if the layer starts hidden, and otherwise 0 */
  gboolean starts_hidden;
} Piece;

/* A tile that a switch can set, where it reaches into a block. */
typedef struct
{
  BlPoint place;
  guint state;
} Choice;

/* One word of the pack, while its table is being made. */
typedef struct
{
  BlBakedCells *cells;
  BlFlatPlayfield *flat;
  BlTask *task;
  BlLinkKind kind;
  BlPoint place;       /* of its block or its cell */
  GPtrArray *switches; /* that it depends on */
  GArray *pieces;      /* of a block */
  GArray *fragments;
} Target;

static void
depend_on (Target *target, BlSwitch *each)
{
  if (each != NULL && !g_ptr_array_find (target->switches, each, NULL))
    g_ptr_array_add (target->switches, each);
}

static gboolean
is_showing (const Piece *piece)
{
  return (piece->pickup == NULL || piece->pickup->state == 0)
         && (piece->tile == NULL || piece->tile->state == piece->tile_state)
         && (piece->layer != NULL && piece->layer->state != 0) == piece->starts_hidden;
}

/* Returns the word in the present state of the switches, or -1. */
static int
find_value (const Target *target, GError **error)
{
  if (target->kind == BL_LINK_COVER_WORD)
    return bl_cell_covers_find_word (&target->cells->covers, target->place);
  if (target->kind != BL_LINK_BLOCK)
    {
      BlCellMeaning meaning =
          bl_cell_switches_get_meaning (&target->cells->switches, target->place, -1, (BlCell){ 0 });

      return target->kind == BL_LINK_FLAGS ? meaning.flags : meaning.rules;
    }
  g_array_set_size (target->fragments, 0);
  for (guint i = 0; i < target->pieces->len; i++)
    if (is_showing (&g_array_index (target->pieces, Piece, i)))
      g_array_append_val (target->fragments, g_array_index (target->pieces, Piece, i).traced.fragment);
  return bl_baked_tiles_find (&target->flat->baked, target->flat->plan, target->fragments, 0, error);
}

/* Counts on to the next combination. Returns FALSE, with all switches at 0, after the last. */
static gboolean
advance (const GPtrArray *switches)
{
  for (guint i = 0; i < switches->len; i++)
    {
      BlSwitch *each = switches->pdata[i];

      each->state = (each->state + 1) % each->state_count;
      if (each->state != 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
check_combinations (const Target *target, GError **error)
{
  const BlLevel *level = target->flat->plan->level;
  guint64 count = 1;

  for (guint i = 0; i < target->switches->len && count <= BL_MAX_CELL_COMBINATIONS; i++)
    count *= ((BlSwitch *) target->switches->pdata[i])->state_count;
  if (count <= BL_MAX_CELL_COMBINATIONS)
    return TRUE;

  BlRect area = { target->place.x, target->place.y, BL_TILE_SIZE, BL_TILE_SIZE };

  if (target->kind != BL_LINK_BLOCK)
    area = (BlRect){ area.x, area.y, level->cell_width, level->cell_height };
  area.x *= area.width;
  area.y *= area.height;
  bl_task_point_at (target->task, (BlTaskPlace){ level, 0, area });
  return bl_fail (
      error, BL_ERROR_LIMIT,
      _ ("Rules and pickups can change the 16×16 block at cell %d, %d in more than %d ways, and "
         "each must be baked. Set fewer different tiles there, or change whole regions instead of "
         "single cells"),
      area.x / level->cell_width, area.y / level->cell_height, BL_MAX_CELL_COMBINATIONS);
}

gboolean
bl_baked_cells_check_values (guint count, GError **error)
{
  return count <= G_MAXUINT16
         || bl_fail (error, BL_ERROR_LIMIT,
                     _ ("Its pickups and rules can make more than %d different changes to blocks"),
                     G_MAXUINT16);
}

/* Tells the playfield what the block can show besides its first word. The words weigh in the choice of
 * colours, so a long table counts only once. */
static void
note_block_words (const Target *target, const GArray *table, gboolean is_new)
{
  gboolean is_long = table->len - 1 > 1 << BL_MAX_BLOCK_PICKUPS;
  gboolean is_animated = FALSE;

  for (guint i = 1; i < table->len; i++)
    {
      BlLaterWord later = { target->place, g_array_index (table, guint16, i), is_long };

      is_animated |= (later.word & BL_MAP_ANIMATED) != 0;
      if (i > 1 && (is_new || !is_long))
        g_array_append_val (target->flat->later_words, later);
    }
  if (is_animated)
    g_array_append_val (target->flat->blocks_with_changing_clocks, target->place);
}

/* Makes the word's table and links its switches to it, unless it never changes. `column` is the links'. */
static gboolean
link_target (const Target *target, guint column, GError **error)
{
  BlBakedCells *cells = target->cells;
  g_autoptr (GArray) table = g_array_new (FALSE, FALSE, sizeof (guint16));
  gboolean changes = FALSE;

  if (!check_combinations (target, error))
    return FALSE;
  g_array_append_vals (table, &(guint16){ target->kind }, 1);
  do
    {
      int value = find_value (target, error);

      if (value < 0)
        return FALSE;
      g_array_append_vals (table, &(guint16){ value }, 1);
      changes |= value != g_array_index (table, guint16, 1);
    }
  while (advance (target->switches));
  if (!changes)
    return TRUE;

  guint known = bl_byte_store_count (cells->tables);
  guint number = bl_byte_store_add (cells->tables, table->data, table->len * sizeof (guint16));
  gboolean is_shared = target->switches->len > 1;

  if (target->kind == BL_LINK_BLOCK)
    note_block_words (target, table, number == known);
  if (number == known)
    cells->value_count += table->len - 1;
  if (!bl_baked_cells_check_values (cells->value_count, error))
    return FALSE;
  if (cells->indices->len > G_MAXUINT16)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("More than %d of its blocks can change in several ways"),
                    G_MAXUINT16);
  for (guint i = 0, stride = 1; i < target->switches->len; i++)
    {
      BlSwitch *each = target->switches->pdata[i];
      BlPackLink link = { target->kind | (is_shared ? BL_LINK_IS_SHARED | stride : 1), target->place.y,
                          column, is_shared ? cells->indices->len : number };

      g_array_append_val (each->links, link);
      stride *= each->state_count;
    }
  if (is_shared)
    g_array_append_vals (cells->indices, &(guint16){ number }, 1);
  return TRUE;
}

static gboolean
link_cells (Target *target, GError **error)
{
  const BlCellSwitches *switches = &target->cells->switches;
  const GArray *rule_cells = switches->rule_cells;
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  guint rule_cell = 0;

  for (guint i = 0; i < switches->list_count; i++)
    g_array_append_vals (places, switches->lists[i].cells->data, switches->lists[i].cells->len);
  g_array_append_vals (places, rule_cells->data, rule_cells->len);
  bl_places_sort (places);
  for (guint i = 0; i < places->len; i++)
    {
      BlPoint place = g_array_index (places, BlPoint, i);
      gboolean has_rules =
          rule_cell < rule_cells->len
          && bl_cell_place_key (g_array_index (rule_cells, BlPoint, rule_cell)) == bl_cell_place_key (place);

      target->place = place;
      g_ptr_array_set_size (target->switches, 0);
      for (guint list = 0; list < switches->list_count; list++)
        depend_on (target, bl_cell_switches_find (switches, list, place));
      target->kind = BL_LINK_FLAGS;
      if (!link_target (target, place.x, error))
        return FALSE;
      target->kind = BL_LINK_RULES;
      if (has_rules && !link_target (target, rule_cell++, error))
        return FALSE;
      target->kind = BL_LINK_COVER_WORD;
      if (target->cells->covers.tile_count != 0 && !link_target (target, place.x, error))
        return FALSE;
    }
  return TRUE;
}

/* Notes the blocks that a cell's tile reaches into, and the choice that puts it there, if any. `blocks` has
 * an array of Choice for each block's key. */
static void
note_blocks (GHashTable *blocks, const BlFlatPlayfield *flat, guint index, BlCell cell, Choice choice)
{
  const BlDisplayPlan *plan = flat->plan;
  const BlLayer *layer = bl_level_get_layer (plan->level, index);
  BlPlacement placement;

  if (!bl_display_plan_draws_layer (plan, flat->playfield, layer)
      || !bl_placement_init (&placement, plan->project, plan->level, layer, cell, choice.place.x,
                             choice.place.y))
    return;

  BlRect area = bl_rect_to_cells (bl_rect_intersect (placement.bounds, bl_level_bounds (plan->level)),
                                  BL_TILE_SIZE, BL_TILE_SIZE);

  for (int i = 0; i < area.width * area.height; i++)
    {
      gpointer key = bl_cell_place_key ((BlPoint){ area.x + i % area.width, area.y + i / area.width });

      if (!g_hash_table_contains (blocks, key))
        g_hash_table_insert (blocks, key, g_array_new (FALSE, FALSE, sizeof (Choice)));
      if (choice.state != 0)
        g_array_append_val ((GArray *) g_hash_table_lookup (blocks, key), choice);
    }
}

/* Returns the blocks that rules can change, as note_blocks() has them. */
static GHashTable *
find_changing_blocks (const BlCellSwitches *switches, const BlFlatPlayfield *flat)
{
  const BlCellChanges *changes = switches->changes;
  GHashTable *blocks = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (guint list = BL_SWITCHES_OF_TILES; list < switches->list_count; list++)
    for (guint i = 0; i < switches->lists[list].cells->len; i++)
      {
        BlPoint place = g_array_index (switches->lists[list].cells, BlPoint, i);
        const BlSwitch *each = bl_cell_switches_find (switches, list, place);
        guint index = list == BL_SWITCHES_OF_TILES
                          ? (guint) bl_cell_changes_find_replaced_layer (changes, place)
                          : g_array_index (changes->layers, guint, list - BL_SWITCHES_OF_LAYERS);
        const BlGrid *grid = bl_level_get_layer (changes->plan->level, index)->grid;

        note_blocks (blocks, flat, index, bl_grid_get (grid, place.x, place.y), (Choice){ place, 0 });
        for (guint state = 1; each->choices != NULL && state < each->state_count; state++)
          note_blocks (blocks, flat, index, bl_cell_switches_get_choice (switches, each, state),
                       (Choice){ place, state });
      }
  return blocks;
}

/* Adds a piece for each of the fragments, which are the painted ones or those of a tile that is set. */
static void
add_pieces (Target *target, const GArray *fragments, guint tile_state)
{
  const BlCellSwitches *switches = &target->cells->switches;

  for (guint i = 0; i < fragments->len; i++)
    {
      Piece piece = { g_array_index (fragments, BlTracedFragment, i), .tile_state = tile_state };
      BlPoint place = piece.traced.cell;
      guint index = piece.traced.layer;

      if (tile_state == 0 && piece.traced.fragment.pickup != 0)
        piece.pickup = bl_cell_switches_find (switches, BL_SWITCHES_OF_PICKUPS, place);
      if (index != BL_TRACED_TO_ACTOR)
        {
          piece.tile = bl_cell_switches_find (switches, BL_SWITCHES_OF_TILES, place);
          if (piece.tile != NULL
              && bl_cell_changes_find_replaced_layer (switches->changes, place) != (int) index)
            piece.tile = NULL;
          piece.layer = bl_cell_switches_find_for_layer (switches, index, place);
          piece.starts_hidden =
              bl_layer_starts_hidden (bl_level_get_layer (target->flat->plan->level, index));
        }
      if (piece.starts_hidden && piece.layer == NULL)
        continue;
      depend_on (target, piece.pickup);
      depend_on (target, piece.tile);
      depend_on (target, piece.layer);
      g_array_append_val (target->pieces, piece);
    }
}

static int
compare_drawing_order (gconstpointer a, gconstpointer b)
{
  const BlTracedFragment *one = &((const Piece *) a)->traced;
  const BlTracedFragment *other = &((const Piece *) b)->traced;

  if (one->layer != other->layer)
    return one->layer < other->layer ? -1 : 1;
  if (one->layer == BL_TRACED_TO_ACTOR)
    return 0;
  return one->cell.y != other->cell.y ? one->cell.y - other->cell.y : one->cell.x - other->cell.x;
}

static gboolean
link_block (Target *target, const GArray *choices, GError **error)
{
  const BlCellSwitches *switches = &target->cells->switches;
  const BlFlatPlayfield *flat = target->flat;
  g_autoptr (GArray) fragments = g_array_new (FALSE, FALSE, sizeof (BlTracedFragment));

  g_ptr_array_set_size (target->switches, 0);
  g_array_set_size (target->pieces, 0);
  bl_tile_fragments_trace (flat->plan, flat->playfield, target->place, fragments);
  add_pieces (target, fragments, 0);
  for (guint i = 0; choices != NULL && i < choices->len; i++)
    {
      Choice choice = g_array_index (choices, Choice, i);
      const BlSwitch *tile = bl_cell_switches_find (switches, BL_SWITCHES_OF_TILES, choice.place);

      g_array_set_size (fragments, 0);
      bl_tile_fragments_trace_cell (flat->plan, flat->playfield, target->place,
                                    bl_cell_changes_find_replaced_layer (switches->changes, choice.place),
                                    choice.place, bl_cell_switches_get_choice (switches, tile, choice.state),
                                    fragments);
      add_pieces (target, fragments, choice.state);
    }
  g_array_sort (target->pieces, compare_drawing_order);
  return link_target (target, target->place.x, error);
}

static gboolean
link_blocks (Target *target, GError **error)
{
  g_autoptr (GHashTable) choices = find_changing_blocks (&target->cells->switches, target->flat);
  g_autoptr (GArray) blocks = g_array_copy (target->flat->pickup_blocks);
  GHashTableIter iter;
  gpointer key;

  for (g_hash_table_iter_init (&iter, choices); g_hash_table_iter_next (&iter, &key, NULL);)
    g_array_append_vals (
        blocks, &(BlPoint){ (int) (GPOINTER_TO_UINT (key) & 0xffff), (int) (GPOINTER_TO_UINT (key) >> 16) },
        1);
  bl_places_sort (blocks);
  target->kind = BL_LINK_BLOCK;
  for (guint i = 0; i < blocks->len; i++)
    {
      target->place = g_array_index (blocks, BlPoint, i);
      if (!bl_task_advance (target->task, i, blocks->len, error)
          || !link_block (target, g_hash_table_lookup (choices, bl_cell_place_key (target->place)), error))
        return FALSE;
    }
  return TRUE;
}

gboolean
bl_baked_cells_init (BlBakedCells *cells, const BlCellChanges *changes, BlFlatPlayfield *ground,
                     const gboolean *kit_tiles, BlTask *task, GError **error)
{
  g_autoptr (GPtrArray) switches = g_ptr_array_new ();
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_autoptr (GArray) fragments = g_array_new (FALSE, FALSE, sizeof (BlTileFragment));
  Target target = { cells, ground, task, .switches = switches, .pieces = pieces, .fragments = fragments };

  *cells = (BlBakedCells){ .tables = bl_byte_store_new (),
                           .indices = g_array_new (FALSE, FALSE, sizeof (guint16)) };
  if (!bl_cell_switches_init (&cells->switches, changes, error)
      || !bl_cell_covers_bake (&cells->covers, &cells->switches, ground, kit_tiles, task, error)
      || !link_blocks (&target, error))
    return FALSE;

  const GPtrArray *pickups = cells->switches.lists[BL_SWITCHES_OF_PICKUPS].switches;

  for (guint i = 0; i < pickups->len; i++)
    cells->most_pickup_blocks = MAX (cells->most_pickup_blocks, ((BlSwitch *) pickups->pdata[i])->links->len);
  return link_cells (&target, error);
}

void
bl_baked_cells_clear (BlBakedCells *cells)
{
  bl_cell_covers_clear (&cells->covers);
  bl_cell_switches_clear (&cells->switches);
  g_clear_pointer (&cells->tables, bl_byte_store_free);
  g_clear_pointer (&cells->indices, g_array_unref);
}

gboolean
bl_baked_cells_are_needed (const BlBakedCells *cells)
{
  const BlCellSwitches *switches = &cells->switches;

  return switches->changes->changes->len > 0 || switches->lists[BL_SWITCHES_OF_PICKUPS].cells->len > 0
         || switches->rule_cells->len > 0 || cells->covers.tile_count != 0;
}
