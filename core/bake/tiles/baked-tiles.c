/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/tiles/baked-tiles.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

/* The cache of fragment lists is emptied at this size. Hidden layers of noise make every list different, and
 * would fill the memory. */
#define MAX_KNOWN_LISTS 200000

/* Animations that overlap keep their own durations if they come round together within so many steps. */
#define SHORT_SEQUENCE_STEPS 64

/* The place that one fragment has reached in its animation. */
typedef struct
{
  const GArray *frames; /* NULL for a still fragment */
  const GArray *durations;
  guint step;
  guint frames_left;
} Playhead;

static guint
hash_fragments (gconstpointer key)
{
  const GArray *fragments = key;
  guint32 hash = fragments->len;

  for (gsize i = 0; i < fragments->len * sizeof (BlTileFragment); i += sizeof (guint32))
    {
      guint32 word;

      memcpy (&word, fragments->data + i, sizeof word);
      hash = (hash ^ word) * 0x9e3779b1u;
      hash ^= hash >> 15;
    }
  return hash;
}

static gboolean
same_fragments (gconstpointer a, gconstpointer b)
{
  const GArray *first = a;
  const GArray *second = b;

  return first->len == second->len
         && (first->len == 0
             || memcmp (first->data, second->data, first->len * sizeof (BlTileFragment)) == 0);
}

void
bl_baked_tiles_init (BlBakedTiles *baked, BlByteStore *clocks, BlTileTimings *timings)
{
  baked->tiles = bl_byte_store_new ();
  baked->sequences = bl_byte_store_new ();
  baked->clocks = clocks;
  baked->timings = timings;
  baked->known = g_hash_table_new_full (hash_fragments, same_fragments, (GDestroyNotify) g_array_unref, NULL);
}

void
bl_baked_tiles_clear (BlBakedTiles *baked)
{
  g_hash_table_unref (baked->known);
  bl_byte_store_free (baked->sequences);
  bl_byte_store_free (baked->tiles);
}

static void
seek_playhead (Playhead *head, guint step)
{
  head->step = step % head->durations->len;
  head->frames_left = g_array_index (head->durations, guint, head->step);
}

static Playhead *
start_playheads (const BlBakedTiles *baked, const BlDisplayPlan *plan, const GArray *fragments)
{
  Playhead *heads = g_new0 (Playhead, fragments->len + 1);

  for (guint i = 0; i < fragments->len; i++)
    {
      heads[i].frames =
          bl_tile_fragment_animation (plan->project, &g_array_index (fragments, BlTileFragment, i));
      if (heads[i].frames == NULL)
        continue;
      heads[i].durations = bl_tile_timings_get (baked->timings, heads[i].frames);
      seek_playhead (&heads[i], 0);
    }
  return heads;
}

/* Goes on to the next change of any animation, and returns the frames until then. Sets `has_come_round` if
 * every animation is then back at its start. */
static guint
advance_playheads (Playhead *heads, guint count, gboolean *has_come_round)
{
  guint frames = G_MAXUINT16;

  for (guint i = 0; i < count; i++)
    if (heads[i].frames != NULL)
      frames = MIN (frames, heads[i].frames_left);
  *has_come_round = TRUE;
  for (guint i = 0; i < count; i++)
    {
      if (heads[i].frames == NULL)
        continue;
      heads[i].frames_left -= frames;
      *has_come_round =
          *has_come_round && heads[i].frames_left == 0 && heads[i].step == heads[i].durations->len - 1;
      if (heads[i].frames_left == 0)
        seek_playhead (&heads[i], heads[i].step + 1);
    }
  return frames;
}

static guint
add_tile (BlBakedTiles *baked, const BlDisplayPlan *plan, const GArray *fragments, const Playhead *heads)
{
  BlPixel block[BL_MAX_BLOCK_SIDE * BL_MAX_BLOCK_SIDE];
  gsize count = (gsize) bl_display_plan_block_side (plan) * bl_display_plan_block_side (plan);

  bl_pixels_fill (block, count, BL_PIXEL_TRANSPARENT);
  for (guint i = 0; i < fragments->len; i++)
    {
      const BlTileFragment *fragment = &g_array_index (fragments, BlTileFragment, i);

      bl_tile_fragment_draw (
          plan, fragment,
          heads[i].frames == NULL
              ? fragment->tile
              : g_array_index (heads[i].frames, BlTileFrame, heads[i].step % heads[i].frames->len).tile,
          block);
    }
  return bl_byte_store_add (baked->tiles, block, count * sizeof *block);
}

guint
bl_baked_tiles_find_still (BlBakedTiles *baked, const BlDisplayPlan *plan, const GArray *fragments)
{
  g_autofree Playhead *heads = start_playheads (baked, plan, fragments);

  return add_tile (baked, plan, fragments, heads);
}

static int
fail_at_limit (GError **error, const char *message, int limit)
{
  bl_fail (error, BL_ERROR_LIMIT, "%s (%d)", message, limit);
  return -1;
}

/* Tells the timings which animations overlap. Returns whether those need adjusting. */
static gboolean
note_overlap (BlBakedTiles *baked, const Playhead *start, guint count)
{
  g_autoptr (GPtrArray) animations = g_ptr_array_new ();
  const GArray *durations = NULL;
  gboolean timings_differ = FALSE;
  guint own_steps = 0;

  for (guint i = 0; i < count; i++)
    if (start[i].frames != NULL)
      {
        g_ptr_array_add (animations, (gpointer) start[i].frames);
        timings_differ = timings_differ || (durations != NULL && durations != start[i].durations);
        durations = start[i].durations;
        own_steps += durations->len;
      }
  if (!timings_differ || bl_tile_timings_are_adjusted (baked->timings))
    return FALSE;

  g_autofree Playhead *heads = g_memdup2 (start, count * sizeof *start);
  gboolean has_come_round = FALSE;
  guint period = 0;

  for (guint steps = 0; !has_come_round && steps < MAX (SHORT_SEQUENCE_STEPS, own_steps); steps++)
    period += advance_playheads (heads, count, &has_come_round);

  gboolean is_too_long = !has_come_round || period > G_MAXUINT16;

  bl_tile_timings_note_overlap (baked->timings, animations, is_too_long);
  return is_too_long;
}

static int
bake_fragments (BlBakedTiles *baked, const BlDisplayPlan *plan, const GArray *fragments, GError **error)
{
  g_autofree Playhead *heads = start_playheads (baked, plan, fragments);
  g_autoptr (GArray) sequence = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint16)), 1);
  g_autoptr (GArray) durations = g_array_new (FALSE, FALSE, sizeof (guint16));
  gboolean is_put_off = note_overlap (baked, heads, fragments->len);
  gboolean has_come_round = FALSE;
  gboolean is_still = TRUE;
  guint period = 0;

  do
    {
      guint16 tile = add_tile (baked, plan, fragments, heads);
      guint16 frames = advance_playheads (heads, fragments->len, &has_come_round);

      g_array_append_val (sequence, tile);
      g_array_append_val (durations, frames);
      period += frames;
      is_still = is_still && tile == g_array_index (sequence, guint16, 1);
      if (bl_byte_store_count (baked->tiles) > BL_MAX_BAKED_TILES)
        return fail_at_limit (error, _ ("It bakes to more different tiles than a map can number"),
                              BL_MAX_BAKED_TILES);
    }
  while (!has_come_round && !is_put_off);
  if (is_still)
    return g_array_index (sequence, guint16, 1);
  if (period > G_MAXUINT16)
    return fail_at_limit (error, _ ("An animated tile lasts more frames than the engine counts"),
                          G_MAXUINT16);

  guint clock = bl_byte_store_add (baked->clocks, durations->data, durations->len * sizeof (guint16));

  if (clock >= BL_MAX_CLOCKS)
    return fail_at_limit (error, _ ("Its animated tiles have more different timings than the engine keeps"),
                          BL_MAX_CLOCKS);
  g_array_index (sequence, guint16, 0) = clock;

  guint number = bl_byte_store_add (baked->sequences, sequence->data, sequence->len * sizeof (guint16));

  if (number >= BL_MAP_ANIMATED)
    return fail_at_limit (error, _ ("It has more different animated tiles than a map can number"),
                          BL_MAP_ANIMATED);
  return (int) (BL_MAP_ANIMATED | number);
}

int
bl_baked_tiles_find (BlBakedTiles *baked, const BlDisplayPlan *plan, GArray *fragments, guint taken,
                     GError **error)
{
  g_autoptr (GArray) left = taken == 0 ? g_array_ref (fragments) : g_array_copy (fragments);
  gpointer known;

  for (guint i = left->len; taken != 0 && i-- > 0;)
    if (g_array_index (left, BlTileFragment, i).pickup & taken)
      g_array_remove_index (left, i);
  if (g_hash_table_lookup_extended (baked->known, left, NULL, &known))
    return GPOINTER_TO_INT (known);

  int word = bake_fragments (baked, plan, left, error);

  if (g_hash_table_size (baked->known) == MAX_KNOWN_LISTS)
    g_hash_table_remove_all (baked->known);
  g_hash_table_insert (baked->known, g_array_copy (left), GINT_TO_POINTER (word));
  return word;
}

const guint16 *
bl_baked_tiles_get_tiles (const BlBakedTiles *baked, const guint16 *word, guint *count)
{
  gsize size;

  *count = 1;
  if (!(*word & BL_MAP_ANIMATED))
    return word;

  const guint16 *sequence = bl_byte_store_get (baked->sequences, *word & ~BL_MAP_ANIMATED, &size);

  *count = size / sizeof *sequence - 1;
  return sequence + 1;
}
