/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cells/cell-covers.h"

#include "core/bake/cell-flags.h"
#include "core/base/error.h"
#include "core/engine/pack/pack-grids.h"

#include <glib/gi18n.h>

#define HEAD_WORDS (sizeof (BlPackCover) / sizeof (guint16))

typedef struct
{
  BlCellCovers *covers;
  BlFlatPlayfield *flat;
  const BlDisplayPlan *plan;
  BlPoint size;   /* of a cell, in blocks */
  GArray *blocks; /* BlFragmentStack: those of one cell */
} Baker;

/* The tile that covers take the place of. */
typedef struct
{
  BlPoint place;
  int layer; /* -1 if they take the place of all layers */
  BlCell cell;
} Painted;

static Painted
find_painted (const BlCellCovers *covers, BlPoint place)
{
  const BlCellChanges *changes = covers->switches->changes;
  const BlDisplayPlan *plan = changes->plan;

  for (guint i = plan->level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);

      if (!bl_display_plan_draws_layer (plan, &plan->playfields[plan->actor_playfield], layer)
          || layer->offset_x != 0 || layer->offset_y != 0)
        continue;

      BlCell cell = bl_cell_switches_get_cell (covers->switches, i, place);
      guint name = bl_cell_changes_find_name (changes, cell);
      gboolean counts = covers->switches->set_anywhere != NULL
                            ? name != 0 || bl_cell_changes_find_rules (changes, cell) != 0
                            : name != 0 && covers->is_possible[name];

      if (counts && cell.offset_x == 0 && cell.offset_y == 0 && bl_display_plan_tile_fills_cell (plan, cell))
        return (Painted){ place, (int) i, cell };
    }
  return (Painted){ place, -1 };
}

guint16
bl_cell_covers_find_word (const BlCellCovers *covers, BlPoint place)
{
  const BlCellChanges *changes = covers->switches->changes;
  guint16 word = covers->cells[(gsize) place.y * changes->plan->level->width + place.x];

  return word - (word & BL_COVER_NUMBER) % covers->tile_count
         + bl_cell_changes_find_name (changes, find_painted (covers, place).cell);
}

/* Returns the fragment that a tile which fills a cell lays on one of the cell's blocks. */
static BlTileFragment
make_fragment (const Baker *baker, BlCell cell, int block)
{
  return (BlTileFragment){
    .tile = cell.tile,
    .tileset = cell.tileset,
    .x = -(block % baker->size.x) * BL_TILE_SIZE,
    .y = (baker->size.y - block / baker->size.x) * BL_TILE_SIZE,
    .width = BL_TILE_SIZE,
    .height = BL_TILE_SIZE,
  };
}

/* Removes the pickups and the painted tile. Returns how many of the remaining fragments were under that tile.
 */
static guint
remove_painted_tile (GArray *fragments, BlTileFragment painted)
{
  guint place = 0;
  gboolean is_found = FALSE;

  for (guint i = fragments->len; i-- > 0;)
    {
      BlTileFragment fragment = g_array_index (fragments, BlTileFragment, i);

      if (!is_found && fragment.tile == painted.tile && fragment.tileset == painted.tileset
          && fragment.x == painted.x && fragment.y == painted.y)
        is_found = TRUE;
      else if (fragment.pickup == 0)
        {
          place += is_found;
          continue;
        }
      g_array_remove_index (fragments, i);
    }
  return place;
}

/* Returns the flags of a tile in the painted one's place. That keeps its own flag for close terrain. */
static guint16
find_tile_flags (const Baker *baker, const Painted *painted, BlCell tile)
{
  const BlProject *project = baker->plan->project;

  if (tile.tileset == 0)
    return 0;
  if (painted->layer < 0)
    return bl_project_cell_tile (project, tile)->flags;
  tile.flags = painted->cell.flags & BL_FLAG_CLOSE;
  return bl_project_cell_flags (project, bl_level_get_layer (baker->plan->level, painted->layer), tile);
}

/* Returns the map word of one block of a cell in which `tile` replaces the painted one. The tile alone is
 * baked still: it can be put anywhere, so it cannot be listed among the animated blocks. */
static int
bake_word (const Baker *baker, const Painted *painted, BlCell tile, int block, GError **error)
{
  g_autoptr (GArray) fragments =
      g_array_copy (g_array_index (baker->blocks, BlFragmentStack, block).fragments);
  guint place = remove_painted_tile (fragments, make_fragment (baker, painted->cell, block));

  if (tile.tileset != 0)
    {
      BlTileFragment fragment = make_fragment (baker, tile, block);

      if (find_tile_flags (baker, painted, tile) & BL_FLAG_CLOSE)
        fragment.marks = BL_PIXEL_MASKED;
      g_array_insert_val (fragments, place, fragment);
    }
  if (painted->layer < 0)
    return (int) bl_baked_tiles_find_still (&baker->flat->baked, baker->plan, fragments);
  return bl_baked_tiles_find (&baker->flat->baked, baker->plan, fragments, 0, error);
}

static BlPackCover
find_meaning (const Baker *baker, const Painted *painted, BlCell tile)
{
  const BlCellSwitches *switches = baker->covers->switches;
  guint rules = bl_cell_changes_find_rules (switches->changes, tile);

  /* A kit's game leaves the flags, so that they need not make its runs differ. */
  if (switches->changes->changes->len == 0)
    return (BlPackCover){ 0 };
  if (painted->layer < 0)
    return (BlPackCover){ bl_cell_flags_for_play (baker->plan, find_tile_flags (baker, painted, tile))
                              | (rules == 0 ? 0 : BL_COLLISION_RULES),
                          rules };

  BlSwitch unused;
  BlSwitch *pickup = bl_cell_switches_find (switches, BL_SWITCHES_OF_PICKUPS, painted->place) ?: &unused;

  pickup->state = 1;

  BlCellMeaning meaning = bl_cell_switches_get_meaning (switches, painted->place, painted->layer, tile);

  pickup->state = 0;
  return (BlPackCover){ meaning.flags, meaning.rules };
}

static gboolean
bake_cover (const Baker *baker, const Painted *painted, guint number, guint16 *words, GError **error)
{
  BlCell tile = bl_cell_changes_get_tile (baker->covers->switches->changes, number);
  gboolean is_possible = baker->covers->is_possible[number];

  if (is_possible)
    *(BlPackCover *) words = find_meaning (baker, painted, tile);
  for (int block = 0; block < baker->size.x * baker->size.y; block++)
    {
      int word = is_possible ? bake_word (baker, painted, tile, block, error) : BL_NO_COVER;

      if (word < 0)
        return FALSE;
      words[HEAD_WORDS + block] = word;
      if (word & BL_MAP_ANIMATED)
        g_array_append_vals (baker->flat->blocks_with_changing_clocks,
                             &(BlPoint){ painted->place.x * baker->size.x + block % baker->size.x,
                                         painted->place.y * baker->size.y + block / baker->size.x },
                             1);
    }
  return TRUE;
}

/* Bakes a run of covers for the cell whose fragments are in `blocks`. Returns the number of the first, or -1.
 */
static int
add_run (const Baker *baker, const Painted *painted, GError **error)
{
  BlCellCovers *covers = baker->covers;
  gsize count = (gsize) covers->tile_count * covers->cover_words;
  g_autofree guint16 *words = g_new0 (guint16, count);
  guint known_runs = bl_byte_store_count (covers->runs);

  for (gsize i = 0; i < covers->tile_count; i++)
    if (!bake_cover (baker, painted, i, words + i * covers->cover_words, error))
      return -1;

  guint run = bl_byte_store_add (covers->runs, words, count * sizeof *words);

  if ((run + 1) * covers->tile_count > BL_COVER_NUMBER
      || bl_byte_store_count (baker->flat->baked.tiles) > BL_MAX_BAKED_TILES)
    {
      bl_fail (error, BL_ERROR_LIMIT, "%s",
               _ ("Its named tiles and what they are painted on make too many pairs. Name fewer tiles, or "
                  "list the level’s own in its property “kit-art”"));
      return -1;
    }
  for (gsize i = 0; run == known_runs && i < count; i++)
    if (i % covers->cover_words >= HEAD_WORDS && words[i] != BL_NO_COVER)
      g_array_append_vals (baker->flat->later_words,
                           &(BlLaterWord){ .word = words[i], .goes_anywhere = TRUE }, 1);
  return (int) (run * covers->tile_count);
}

static gboolean
add_cell (const Baker *baker, BlPoint place, GError **error)
{
  BlCellCovers *covers = baker->covers;
  Painted painted = find_painted (covers, place);
  int first = 0;

  if (painted.layer >= 0)
    {
      bl_tile_fragments_find (
          baker->plan, baker->flat->playfield,
          (BlRect){ place.x * baker->size.x, place.y * baker->size.y, baker->size.x, baker->size.y },
          &g_array_index (baker->blocks, BlFragmentStack, 0));
      first = add_run (baker, &painted, error);
    }
  covers->cells[(gsize) place.y * baker->plan->level->width + place.x] =
      (first + bl_cell_changes_find_name (covers->switches->changes, painted.cell))
      | (bl_cell_switches_find (covers->switches, BL_SWITCHES_OF_TILES, place) == NULL ? BL_COVER_NONE
                                                                                       : BL_COVER_HAS_SWITCH);
  return first >= 0;
}

static gboolean
can_cover_with (const BlCellChanges *changes, guint number)
{
  const BlDisplayPlan *plan = changes->plan;

  return plan->level->cell_width % BL_TILE_SIZE == 0 && plan->level->cell_height % BL_TILE_SIZE == 0
         && bl_planned_playfield_is_plain (&plan->playfields[plan->actor_playfield])
         && bl_display_plan_tile_fills_cell (plan, bl_cell_changes_get_tile (changes, number));
}

/* Returns whether the kit's game can set any tile. Rules can then set theirs in the cells that it has
 * covered.
 */
static gboolean
allow_kit_tiles (BlCellCovers *covers, const gboolean *kit_tiles, BlTask *task)
{
  const BlCellChanges *changes = covers->switches->changes;
  gboolean has_any = FALSE;

  for (guint number = 1; kit_tiles != NULL && number <= changes->names.tiles->len; number++)
    if (kit_tiles[number] && can_cover_with (changes, number))
      has_any = covers->is_possible[number] = TRUE;
    else if (kit_tiles[number])
      bl_task_warn (task,
                    _ ("Level “%s”: a game cannot put the tile “%s” in its cells. The tile must fill a "
                       "cell whose sides are multiples of 16, on a playfield without parallax or repeat"),
                    changes->plan->level->name,
                    g_array_index (changes->names.tiles, BlKitTile, number - 1).name);
  for (guint i = 0; has_any && i < changes->changes->len; i++)
    {
      guint number = g_array_index (changes->changes, BlCellChange, i).tile;

      covers->is_possible[number] |= number != 0 && can_cover_with (changes, number);
    }
  return has_any;
}

static gboolean
allow_rule_tiles (BlCellCovers *covers, GError **error)
{
  const BlCellChanges *changes = covers->switches->changes;
  const gboolean *tiles = covers->switches->set_anywhere;

  for (guint number = 1; tiles != NULL && number <= changes->names.tiles->len; number++)
    if (tiles[number] && can_cover_with (changes, number))
      covers->is_possible[number] = TRUE;
    else if (tiles[number])
      return bl_fail (error, BL_ERROR_UNSUPPORTED,
                      _ ("The tile “%s” must just fill a cell, because it can take the place of one that an "
                         "actor sets as it moves"),
                      g_array_index (changes->names.tiles, BlKitTile, number - 1).name);
  return TRUE;
}

gboolean
bl_cell_covers_bake (BlCellCovers *covers, const BlCellSwitches *switches, BlFlatPlayfield *ground,
                     const gboolean *kit_tiles, BlTask *task, GError **error)
{
  const BlLevel *level = ground->plan->level;
  guint tile_count = switches->changes->names.tiles->len + 1;

  *covers = (BlCellCovers){ .switches = switches, .is_possible = g_new0 (gboolean, tile_count) };
  covers->is_possible[0] = TRUE;
  if (!allow_kit_tiles (covers, kit_tiles, task) && switches->set_anywhere == NULL)
    return TRUE;

  BlPoint size = { level->cell_width / BL_TILE_SIZE, level->cell_height / BL_TILE_SIZE };
  g_autoptr (GArray) blocks = bl_fragment_stacks_new (size.x * size.y);
  Baker baker = { covers, ground, ground->plan, size, blocks };

  covers->tile_count = tile_count;
  covers->cover_words = HEAD_WORDS + blocks->len;
  covers->cells = g_new (guint16, (gsize) level->width * level->height);
  covers->runs = bl_byte_store_new ();
  if (!allow_rule_tiles (covers, error) || add_run (&baker, &(Painted){ .layer = -1 }, error) < 0)
    return FALSE;
  for (BlPoint place = { 0 }; place.y < level->height; place.y++)
    for (place.x = 0; place.x < level->width; place.x++)
      if (!add_cell (&baker, place, error))
        return FALSE;
  return TRUE;
}

void
bl_cell_covers_clear (BlCellCovers *covers)
{
  g_clear_pointer (&covers->is_possible, g_free);
  g_clear_pointer (&covers->cells, g_free);
  g_clear_pointer (&covers->runs, bl_byte_store_free);
}
