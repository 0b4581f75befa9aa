/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/tile-numbering.h"

#define TILE_BYTES (BL_TILE_PIXELS * sizeof (BlPixel))

static guint
add_tile (BlTileNumbering *numbering, const BlPixel *pixels)
{
  memcpy (bl_tile_bank_add (numbering->bank), pixels, TILE_BYTES);
  return numbering->bank->uses->len - 1;
}

/* Returns the first still tile with that picture. `number` is a tile that has the picture, or -1 to add one
 * if need be. */
static guint
find_still (BlTileNumbering *numbering, const BlPixel *pixels, int number)
{
  guint index = bl_byte_store_add (numbering->stills, pixels, TILE_BYTES);

  if (index == numbering->still_numbers->len)
    g_array_append_vals (numbering->still_numbers,
                         &(guint){ number < 0 ? add_tile (numbering, pixels) : (guint) number }, 1);
  return g_array_index (numbering->still_numbers, guint, index);
}

static int
keep_ids (BlTileNumbering *numbering, const BlTileset *tileset)
{
  guint first = bl_raw_add_tileset (numbering->raw, numbering->bank, tileset);

  bl_constants_add_named (numbering->raw->constants, first + numbering->raw->layout.first_id, "TILESET_%s",
                          tileset->name);
  for (guint id = 0; id < tileset->tiles->len; id++)
    if (bl_tileset_get_tile (tileset, id)->frames == NULL)
      find_still (numbering,
                  &g_array_index (numbering->bank->pixels, BlPixel, (gsize) (first + id) * BL_TILE_PIXELS),
                  (int) (first + id));
  return (int) first;
}

void
bl_tile_numbering_init (BlTileNumbering *numbering, BlRaw *raw)
{
  numbering->raw = raw;
  numbering->bank = bl_raw_add_bank (raw, BL_TILE_SIZE, BL_TILE_SIZE);
  numbering->clocks = bl_byte_store_new ();
  bl_baked_tiles_init (&numbering->baked, numbering->clocks, raw->timings);
  numbering->stills = bl_byte_store_new ();
  numbering->still_numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  numbering->numbers = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < raw->project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (raw->project, i);
      gboolean keeps_ids = tileset->tile_width == BL_TILE_SIZE && tileset->tile_height == BL_TILE_SIZE
                           && bl_raw_takes_tileset (raw, i);

      numbering->firsts[i] = keeps_ids ? keep_ids (numbering, tileset) : -1;
    }
  bl_constants_add (raw->constants, numbering->bank->uses->len + raw->layout.first_id, "FIRST_COMPOSITE");
}

void
bl_tile_numbering_clear (BlTileNumbering *numbering)
{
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
  gboolean is_whole = fragment->x == 0 && fragment->y == BL_TILE_SIZE && fragment->width == BL_TILE_SIZE
                      && fragment->height == BL_TILE_SIZE;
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
  g_autofree BlRawStep *steps = g_new (BlRawStep, count);
  guint first_id = numbering->raw->layout.first_id;
  guint number = add_tile (numbering, bl_baked_tiles_get_pixels (baked, tiles[0]));

  for (guint i = 0; i < count; i++)
    steps[i] = (BlRawStep){
      first_id
          + (tiles[i] == tiles[0] ? number
                                  : find_still (numbering, bl_baked_tiles_get_pixels (baked, tiles[i]), -1)),
      frames[i],
    };
  bl_raw_animations_add (numbering->raw->tile_animations, first_id + number, steps, count);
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
