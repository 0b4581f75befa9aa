/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/tiles/tile-numbering.h"

/* Returns the first still tile with that picture. `number` is a tile that has the picture, or -1 to add one
 * if need be. */
static guint
find_still (BlTileNumbering *numbering, const BlPixel *pixels, int number)
{
  BlTileList *list = numbering->list;
  guint index = bl_byte_store_add (numbering->stills, pixels, sizeof *pixels * list->width * list->height);

  if (index == numbering->still_numbers->len)
    g_array_append_vals (numbering->still_numbers,
                         &(guint){ number < 0 ? bl_tile_list_add_composite (list, pixels) : (guint) number },
                         1);
  return g_array_index (numbering->still_numbers, guint, index);
}

static int
keep_ids (BlTileNumbering *numbering, const BlTileset *tileset)
{
  guint first = bl_tile_list_add_tileset (numbering->list, numbering->raw, tileset);
  BlPixel pixels[BL_MAX_BLOCK_SIDE * BL_MAX_BLOCK_SIDE];

  if (!numbering->raw->layout.has_used_tiles_only)
    bl_raw_name_tileset (numbering->raw, numbering->list->palette, tileset, first);
  for (guint id = 0; id < tileset->tiles->len; id++)
    if (bl_tileset_get_tile (tileset, id)->frames == NULL)
      {
        bl_tile_list_draw (numbering->list, first + id, pixels);
        find_still (numbering, pixels, (int) (first + id));
      }
  return (int) first;
}

static void
name_first_composite (const BlTileNumbering *numbering, guint number)
{
  BlRaw *raw = numbering->raw;

  bl_constants_add (raw->constants, number + raw->layout.first_id, "%sFIRST_COMPOSITE",
                    bl_raw_palette (raw, numbering->list->palette)->prefix);
}

void
bl_tile_numbering_init (BlTileNumbering *numbering, BlRaw *raw, guint palette)
{
  int side = raw->layout.tile_side;

  numbering->raw = raw;
  numbering->list = bl_tile_list_new (side, side, palette);
  numbering->clocks = bl_byte_store_new ();
  bl_baked_tiles_init (&numbering->baked, numbering->clocks, raw->timings);
  numbering->stills = bl_byte_store_new ();
  numbering->still_numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  numbering->numbers = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < raw->project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (raw->project, i);
      gboolean keeps_ids =
          tileset->tile_width == side && tileset->tile_height == side && bl_raw_takes_tileset (raw, i);

      numbering->firsts[i] = keeps_ids ? keep_ids (numbering, tileset) : -1;
    }
  /* With all tiles, an index is a number already, and the include files have these before the levels. */
  if (!raw->layout.has_used_tiles_only)
    name_first_composite (numbering, numbering->list->tiles->len);
}

void
bl_tile_numbering_finish (BlTileNumbering *numbering)
{
  bl_tile_list_find_shown (numbering->list, numbering->raw);

  const BlTileBank *bank = bl_tile_list_make_bank (numbering->list, numbering->raw);

  if (!numbering->raw->layout.has_used_tiles_only)
    return;
  bl_raw_name_tiles (numbering->raw);
  name_first_composite (numbering, bank->first + bank->ids->len);
}

void
bl_tile_numbering_clear (BlTileNumbering *numbering)
{
  bl_tile_list_free (numbering->list);
  bl_baked_tiles_clear (&numbering->baked);
  bl_byte_store_free (numbering->clocks);
  bl_byte_store_free (numbering->stills);
  g_array_unref (numbering->still_numbers);
  g_hash_table_unref (numbering->numbers);
}

/* Returns the number of the tileset's own tile, if the fragment is that tile whole and unchanged. Otherwise
 * returns -1. */
static int
find_id (const BlTileNumbering *numbering, const BlTileFragment *fragment)
{
  const BlTile *tile =
      bl_project_cell_tile (numbering->raw->project, (BlCell){ fragment->tile, fragment->tileset });
  int first = numbering->firsts[bl_project_tileset_index (numbering->raw->project, fragment->tileset)];
  int side = numbering->list->width;
  gboolean is_whole =
      fragment->x == 0 && fragment->y == side && fragment->width == side && fragment->height == side;
  gboolean is_close = fragment->marks != 0;

  return first >= 0 && is_whole && fragment->flips == 0 && is_close == ((tile->flags & BL_FLAG_CLOSE) != 0)
             ? first + fragment->tile
             : -1;
}

/* An animation gets a number to itself, so that a map says which of its cells move. */
static guint
add_animation (BlTileNumbering *numbering, guint16 word)
{
  const BlBakedTiles *baked = &numbering->baked;
  guint count;
  const guint16 *tiles = bl_baked_tiles_get_tiles (baked, &word, &count);
  const guint16 *sequence = bl_byte_store_get (baked->sequences, word & ~BL_MAP_ANIMATED, NULL);
  const guint16 *frames = bl_byte_store_get (baked->clocks, sequence[0], NULL);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (BlListedStep));
  guint number = bl_tile_list_add_composite (numbering->list, bl_baked_tiles_get_pixels (baked, tiles[0]));

  for (guint i = 0; i < count; i++)
    {
      BlListedStep step = {
        tiles[i] == tiles[0] ? number
                             : find_still (numbering, bl_baked_tiles_get_pixels (baked, tiles[i]), -1),
        frames[i],
      };

      g_array_append_val (steps, step);
    }
  bl_tile_list_get (numbering->list, number)->steps = steps;
  return number;
}

static int
number_word (BlTileNumbering *numbering, int word)
{
  gpointer known;

  if (g_hash_table_lookup_extended (numbering->numbers, GINT_TO_POINTER (word), NULL, &known))
    return GPOINTER_TO_INT (known);

  guint number = word & BL_MAP_ANIMATED
                     ? add_animation (numbering, word)
                     : find_still (numbering, bl_baked_tiles_get_pixels (&numbering->baked, word), -1);

  g_hash_table_insert (numbering->numbers, GINT_TO_POINTER (word), GUINT_TO_POINTER (number));
  return (int) number;
}

int
bl_tile_numbering_find (BlTileNumbering *numbering, const BlDisplayPlan *plan, GArray *fragments, guint taken,
                        GError **error)
{
  const BlTileFragment *top =
      fragments->len == 0 ? NULL : &g_array_index (fragments, BlTileFragment, fragments->len - 1);
  int id = top == NULL || (top->pickup & taken) ? -1 : find_id (numbering, top);

  if (id >= 0 && fragments->len == 1)
    return id;

  int word = bl_baked_tiles_find (&numbering->baked, plan, fragments, taken, error);

  if (word < 0)
    return -1;
  if (id < 0)
    return number_word (numbering, word);

  g_autoptr (GArray) alone =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (BlTileFragment)), top, 1);

  /* Of two tiles with one picture, the one that was painted is the one that the game expects. */
  return bl_baked_tiles_find (&numbering->baked, plan, alone, 0, NULL) == word
             ? id
             : number_word (numbering, word);
}
