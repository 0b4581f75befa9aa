/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/colour-lines.h"

/* A colour with more has its gaps closed, the short ones first. That bounds the time of the search. */
#define MOST_SPANS_A_COLOUR 32

typedef struct
{
  guint16 colour;
  guint16 lines; /* a bit for each, from the top */
} TileColour;

typedef struct
{
  int row;
  guint tile;
} TileInRow;

typedef struct
{
  BlColourLines *lines;
  GArray *tile_colours;               /* TileColour, tile by tile */
  guint *tile_starts;                 /* in those */
  int *last_rows;                     /* in which each tile was met */
  GArray *tiles_in_rows;              /* TileInRow */
  guint16 (*rows)[BL_SOURCE_COLOURS]; /* for each row of the map, each colour's lines as bits */
  gboolean is_everywhere[BL_SOURCE_COLOURS];
  gboolean is_in_bob[BL_SOURCE_COLOURS];
} Survey;

static void
list_tile_colours (Survey *survey)
{
  const BlColourLines *lines = survey->lines;

  for (guint tile = 0; tile < lines->tile_count; tile++)
    {
      const BlPixel *pixels = bl_baked_tiles_get_pixels (&lines->flat->baked, tile);
      guint16 bits[BL_SOURCE_COLOURS] = { 0 };

      for (int i = 0; i < BL_TILE_PIXELS; i++)
        bits[bl_pixel_source_colour (pixels[i])] |= 1 << i / BL_TILE_SIZE;
      for (int colour = 0; colour < BL_SOURCE_COLOURS; colour++)
        if (bits[colour] != 0)
          g_array_append_vals (survey->tile_colours, &(TileColour){ colour, bits[colour] }, 1);
      survey->tile_starts[tile + 1] = survey->tile_colours->len;
      survey->last_rows[tile] = lines->tile_rows[tile] = -1;
    }
}

static const TileColour *
get_tile_colours (const Survey *survey, guint tile)
{
  return (const TileColour *) survey->tile_colours->data + survey->tile_starts[tile];
}

/* `row` is -1 for a word that can go anywhere. */
static void
add_word (Survey *survey, const guint16 *word, int row)
{
  guint count;
  const guint16 *tiles = bl_baked_tiles_get_tiles (&survey->lines->flat->baked, word, &count);

  for (const guint16 *tile = tiles; tile < tiles + count; tile++)
    {
      if (row >= 0 && survey->last_rows[*tile] == row)
        continue;
      for (const TileColour *each = get_tile_colours (survey, *tile);
           each < get_tile_colours (survey, *tile + 1); each++)
        if (row < 0)
          survey->is_everywhere[each->colour] = TRUE;
        else
          survey->rows[row][each->colour] |= each->lines;
      if (row < 0)
        continue;
      if (survey->lines->tile_rows[*tile] < 0 || row < survey->lines->tile_rows[*tile])
        survey->lines->tile_rows[*tile] = row;
      survey->last_rows[*tile] = row;
      g_array_append_vals (survey->tiles_in_rows, &(TileInRow){ row, *tile }, 1);
    }
}

static void
add_map (Survey *survey)
{
  const BlFlatPlayfield *flat = survey->lines->flat;

  for (int row = 0; row < flat->rows; row++)
    for (int column = 0; column < flat->columns; column++)
      add_word (survey, &flat->map[(gsize) row * flat->columns + column], row);
  for (guint i = 0; i < flat->later_words->len; i++)
    {
      const BlLaterWord *later = &g_array_index (flat->later_words, BlLaterWord, i);

      add_word (survey, &later->word, later->goes_anywhere ? -1 : later->block.y);
    }
}

/* `reach` is NULL for an animation that can show anywhere. */
static void
add_animation (Survey *survey, const BlBobStore *store, guint animation, const BlRect *reach)
{
  BlStoredAnimation stored = bl_bob_store_get_animation (store, animation);
  int end = reach == NULL ? 0 : MIN (reach->y + reach->height, survey->lines->flat->playfield->height);
  guint64 counts[BL_MAX_COLOURS] = { 0 };

  for (guint step = 0; step < stored.steps && !bl_bob_store_is_sprite (store, animation); step++)
    {
      const BlPackBob *bob = bl_byte_store_get (store->bobs, stored.pictures[step], NULL);

      bl_count_opaque_pixels (counts, (const BlPixel *) (bob + 1), (gsize) bob->width * bob->height, 1);
    }
  for (int colour = 0; colour < BL_MAX_COLOURS; colour++)
    {
      if (counts[colour] == 0)
        continue;
      survey->is_in_bob[colour] = TRUE;
      survey->is_everywhere[colour] |= reach == NULL;
      for (int y = reach == NULL ? 0 : MAX (reach->y, 0); y < end; y++)
        survey->rows[y / BL_TILE_SIZE][colour] |= 1 << y % BL_TILE_SIZE;
    }
}

/* An animation stays on the routes that have it, unless it was also stored for something else. */
static void
add_actors (Survey *survey, const BlActorCollector *collector, gboolean are_steered)
{
  const BlBobStore *store = &collector->bobs;
  g_autofree int *other_users = g_new0 (int, bl_byte_store_count (store->animations));
  gboolean keep_to_routes = !are_steered && survey->lines->flat->playfield->follows_camera;

  for (guint i = 0; i < store->users->len; i++)
    other_users[g_array_index (store->users, BlAnimationUser, i).animation]++;
  for (guint i = 0; keep_to_routes && i < collector->actors->len; i++)
    {
      const BlCollectedActor *actor = &g_array_index (collector->actors, BlCollectedActor, i);

      for (guint leg = actor->first_leg; leg < actor->first_leg + actor->leg_count; leg++)
        {
          int animation = g_array_index (collector->legs, BlCollectedLeg, leg).animation;

          if (animation == BL_NO_ANIMATION)
            continue;
          other_users[animation]--;
          add_animation (survey, store, animation, &actor->reach);
        }
    }
  for (guint i = 0; i < bl_byte_store_count (store->animations); i++)
    if (other_users[i] != 0)
      add_animation (survey, store, i, NULL);
}

/* Appends the colour's spans, without the gaps that are shorter than `least_gap`. */
static void
add_spans (const Survey *survey, int colour, int least_gap)
{
  GArray *spans = survey->lines->spans;
  BlLineSpan *last = NULL;

  for (int y = 0; y < survey->lines->flat->playfield->height; y++)
    {
      guint bits = survey->rows[y / BL_TILE_SIZE][colour];

      if (bits == 0)
        y += BL_TILE_SIZE - 1;
      if (!(bits >> y % BL_TILE_SIZE & 1))
        continue;
      if (last == NULL || y - last->end >= least_gap)
        {
          g_array_append_vals (spans, &(BlLineSpan){ y }, 1);
          last = &g_array_index (spans, BlLineSpan, spans->len - 1);
        }
      last->end = y + 1;
    }
}

static void
list_spans (const Survey *survey, const BlColourUse *use)
{
  BlColourLines *lines = survey->lines;

  for (int colour = 0; colour < BL_SOURCE_COLOURS; colour++)
    {
      guint first = lines->first[colour];

      for (int gap = BL_LEAST_COLOUR_GAP; !survey->is_everywhere[colour] && !use->changes[colour]; gap *= 2)
        {
          g_array_set_size (lines->spans, first);
          add_spans (survey, colour, gap);
          if (lines->spans->len - first <= MOST_SPANS_A_COLOUR)
            break;
        }
      if (lines->spans->len == first)
        g_array_append_vals (lines->spans, &(BlLineSpan){ 0, lines->flat->playfield->height }, 1);
      lines->first[colour + 1] = lines->spans->len;
    }
}

/* Strips are cut from tiles by their lines, so in a playfield with bands a colour has one register. */
static void
tie_spans (const Survey *survey)
{
  BlColourLines *lines = survey->lines;

  lines->ties = g_new (guint, lines->spans->len);
  for (int colour = 0; colour < BL_SOURCE_COLOURS; colour++)
    for (guint i = lines->first[colour]; i < lines->first[colour + 1]; i++)
      lines->ties[i] =
          survey->is_in_bob[colour] || lines->flat->playfield->bands.count > 0 ? lines->first[colour] : i;
  for (guint i = 0; i < survey->tiles_in_rows->len; i++)
    {
      TileInRow met = g_array_index (survey->tiles_in_rows, TileInRow, i);

      for (const TileColour *each = get_tile_colours (survey, met.tile);
           each < get_tile_colours (survey, met.tile + 1); each++)
        {
          int y = g_bit_nth_lsf (each->lines, -1);
          int here = bl_colour_lines_find (lines, each->colour, met.row * BL_TILE_SIZE + y);
          int first =
              bl_colour_lines_find (lines, each->colour, lines->tile_rows[met.tile] * BL_TILE_SIZE + y);

          if (here >= 0 && first >= 0)
            bl_ties_join (lines->ties, here, first);
        }
    }
}

void
bl_colour_lines_init (BlColourLines *lines, const BlFlatPlayfield *flat, const BlColourUse *use,
                      const BlActorCollector *actors, gboolean are_steered)
{
  guint tiles = bl_byte_store_count (flat->baked.tiles);
  g_autoptr (GArray) tile_colours = g_array_new (FALSE, FALSE, sizeof (TileColour));
  g_autoptr (GArray) tiles_in_rows = g_array_new (FALSE, FALSE, sizeof (TileInRow));
  g_autofree guint *tile_starts = g_new0 (guint, tiles + 1);
  g_autofree int *last_rows = g_new (int, tiles);
  g_autofree gpointer rows = g_malloc0_n (flat->rows, BL_SOURCE_COLOURS * sizeof (guint16));
  Survey survey = { lines, tile_colours, tile_starts, last_rows, tiles_in_rows, rows };

  *lines = (BlColourLines){ flat, g_array_new (FALSE, FALSE, sizeof (BlLineSpan)),
                            .tile_rows = g_new (int, tiles), .tile_count = tiles };
  list_tile_colours (&survey);
  add_map (&survey);
  if (actors != NULL)
    add_actors (&survey, actors, are_steered);
  list_spans (&survey, use);
  tie_spans (&survey);
}

void
bl_colour_lines_clear (BlColourLines *lines)
{
  g_clear_pointer (&lines->spans, g_array_unref);
  g_clear_pointer (&lines->ties, g_free);
  g_clear_pointer (&lines->tile_rows, g_free);
}

int
bl_colour_lines_find (const BlColourLines *lines, int colour, int y)
{
  for (guint i = lines->first[colour]; i < lines->first[colour + 1]; i++)
    if (y < g_array_index (lines->spans, BlLineSpan, i).end)
      return y >= g_array_index (lines->spans, BlLineSpan, i).top ? (int) i : -1;
  return -1;
}
