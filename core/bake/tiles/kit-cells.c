/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/tiles/kit-cells.h"

#include "core/base/error.h"
#include "core/engine/pack/pack-kit.h"

#include <glib/gi18n.h>

typedef struct
{
  BlKitCells *cells;
  BlFlatPlayfield *flat;
  const BlDisplayPlan *plan;
  const BlKitNames *names;
  GHashTable *numbers; /* of the named tiles that the level can show, by tile_key() */
  BlPoint size;        /* of a cell, in blocks */
  GArray *blocks;      /* BlFragmentStack: those of one cell */
} CellBaker;

static gpointer
tile_key (BlCell cell)
{
  return GUINT_TO_POINTER ((guint) cell.tileset << 16 | cell.tile);
}

static guint
find_number (const CellBaker *baker, BlCell cell)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (baker->numbers, tile_key (cell)));
}

static gboolean
fills_a_cell (const BlDisplayPlan *plan, BlCell cell)
{
  const BlTileset *tileset = bl_project_cell_tileset (plan->project, cell);
  BlRect box = bl_project_cell_tile (plan->project, cell)->box;

  return box.width == plan->level->cell_width && box.height == plan->level->cell_height
         && tileset->offset_x == 0 && tileset->offset_y == 0;
}

/* Returns the fragment that a tile which fills a cell lays on one of the cell's blocks. */
static BlTileFragment
make_fragment (const CellBaker *baker, BlCell cell, int block)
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

/* Returns the map word of one block of a cell in which named tile `number` replaces the painted one. `layer`
 * is NULL for the tile alone, which is baked still: it can be put anywhere, so it cannot be listed among the
 * animated blocks. */
static int
bake_word (const CellBaker *baker, const BlLayer *layer, BlCell painted, guint number, int block,
           GError **error)
{
  g_autoptr (GArray) fragments =
      g_array_copy (g_array_index (baker->blocks, BlFragmentStack, block).fragments);
  guint place = remove_painted_tile (fragments, make_fragment (baker, painted, block));

  if (number != 0)
    {
      const BlProject *project = baker->plan->project;
      BlCell tile = g_array_index (baker->names->tiles, BlKitTile, number - 1).cell;
      BlTileFragment fragment = make_fragment (baker, tile, block);

      if (find_number (baker, tile) == 0)
        return BL_KIT_NO_WORD;
      painted.tile = tile.tile;
      painted.tileset = tile.tileset;
      if ((layer == NULL ? bl_project_cell_tile (project, tile)->flags
                         : bl_project_cell_flags (project, layer, painted))
          & BL_FLAG_CLOSE)
        fragment.marks = BL_PIXEL_MASKED;
      g_array_insert_val (fragments, place, fragment);
    }
  if (layer == NULL)
    return (int) bl_baked_tiles_find_still (&baker->flat->baked, baker->plan, fragments);
  return bl_baked_tiles_find (&baker->flat->baked, baker->plan, fragments, 0, error);
}

/* Bakes a run of variants, one for each named tile, for the cell whose fragments are in `blocks`. Returns the
 * number of the run's first variant, or -1. */
static int
add_run (const CellBaker *baker, const BlLayer *layer, BlCell painted, BlPoint corner, GError **error)
{
  BlKitCells *cells = baker->cells;
  int blocks = baker->size.x * baker->size.y;
  guint count = cells->tile_count * blocks;
  g_autofree guint16 *words = g_new (guint16, count);
  guint known_runs = bl_byte_store_count (cells->runs);

  for (guint i = 0; i < count; i++)
    {
      int block = (int) i % blocks;
      int word = bake_word (baker, layer, painted, i / blocks, block, error);

      if (word < 0)
        return -1;
      words[i] = word;
      if (word & BL_MAP_ANIMATED)
        g_array_append_vals (baker->flat->kit_animated_blocks,
                             &(BlPoint){ corner.x + block % baker->size.x, corner.y + block / baker->size.x },
                             1);
    }

  guint run = bl_byte_store_add (cells->runs, words, count * sizeof *words);

  if ((run + 1) * cells->tile_count > BL_KIT_VARIANT_MASK
      || bl_byte_store_count (baker->flat->baked.tiles) > BL_MAX_BAKED_TILES)
    {
      bl_fail (error, BL_ERROR_LIMIT, "%s",
               _ ("Its named tiles and what they are painted on make too many pairs. Name fewer tiles, or "
                  "list the level’s own in its property “kit-art”"));
      return -1;
    }
  for (guint i = 0; run == known_runs && i < count; i++)
    if (words[i] != BL_KIT_NO_WORD)
      g_array_append_val (baker->flat->kit_words, words[i]);
  return (int) (run * cells->tile_count);
}

/* Skips the cells in which a higher layer has a named tile. */
static gboolean
add_layer (const CellBaker *baker, const BlLayer *layer, GError **error)
{
  const BlDisplayPlan *plan = baker->plan;

  for (int i = 0; i < plan->level->width * plan->level->height; i++)
    {
      BlPoint place = { i % plan->level->width, i / plan->level->width };
      BlPoint corner = { place.x * baker->size.x, place.y * baker->size.y };
      BlCell cell = bl_grid_get (layer->grid, place.x, place.y);
      guint number = find_number (baker, cell);

      if (number == 0 || cell.offset_x != 0 || cell.offset_y != 0 || baker->cells->cells[i] != 0)
        continue;
      bl_tile_fragments_find (plan, baker->flat->playfield,
                              (BlRect){ corner.x, corner.y, baker->size.x, baker->size.y },
                              &g_array_index (baker->blocks, BlFragmentStack, 0));

      int first = add_run (baker, layer, cell, corner, error);

      if (first < 0)
        return FALSE;
      baker->cells->cells[i] =
          (first + number)
          | (bl_project_cell_flags (plan->project, layer, cell) & BL_FLAG_PICKUP ? BL_KIT_IS_PICKUP : 0);
    }
  return TRUE;
}

static gboolean
has_cells_of_whole_blocks (const BlFlatPlayfield *flat)
{
  const BlPlannedPlayfield *playfield = flat->playfield;
  const BlLevel *level = flat->plan->level;

  return level->cell_width % BL_TILE_SIZE == 0 && level->cell_height % BL_TILE_SIZE == 0
         && playfield->follows_camera && playfield->repeat_width == 0 && playfield->repeat_height == 0;
}

gboolean
bl_kit_cells_bake (BlKitCells *cells, BlFlatPlayfield *ground, const BlKitNames *names,
                   const gboolean *is_wanted, BlTask *task, GError **error)
{
  const BlDisplayPlan *plan = ground->plan;
  const BlLevel *level = plan->level;
  BlPoint size = { level->cell_width / BL_TILE_SIZE, level->cell_height / BL_TILE_SIZE };
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) blocks = bl_fragment_stacks_new (size.x * size.y);
  CellBaker baker = { cells, ground, plan, names, numbers, size, blocks };

  for (guint i = 0; i < names->tiles->len; i++)
    {
      const BlKitTile *tile = &g_array_index (names->tiles, BlKitTile, i);

      if (is_wanted[i] && has_cells_of_whole_blocks (ground) && fills_a_cell (plan, tile->cell))
        g_hash_table_insert (numbers, tile_key (tile->cell), GUINT_TO_POINTER (i + 1));
      else if (is_wanted[i])
        bl_task_warn (task,
                      _ ("Level “%s”: a game cannot put the tile “%s” in its cells. The tile must fill a "
                         "cell whose sides are multiples of 16, on a playfield without parallax or repeat"),
                      level->name, tile->name);
    }
  if (g_hash_table_size (numbers) == 0)
    return TRUE;
  *cells = (BlKitCells){ names->tiles->len + 1, g_new0 (guint16, (gsize) level->width * level->height),
                         bl_byte_store_new () };
  if (add_run (&baker, NULL, (BlCell){ 0 }, (BlPoint){ 0 }, error) < 0)
    return FALSE;
  for (guint i = level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (bl_display_plan_draws_layer (plan, ground->playfield, layer) && layer->offset_x == 0
          && layer->offset_y == 0 && !add_layer (&baker, layer, error))
        return FALSE;
    }
  return TRUE;
}

void
bl_kit_cells_clear (BlKitCells *cells)
{
  g_clear_pointer (&cells->cells, g_free);
  g_clear_pointer (&cells->runs, bl_byte_store_free);
}
