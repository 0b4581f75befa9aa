/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/tiles/tile-timings.h"

#include "core/bake/byte-store.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>
#include <math.h>

/* A step takes 8 bytes of the engine's tables. A sequence gets this many more to come 1% nearer to its speed.
 */
#define STEPS_FOR_A_PERCENT 32
/* The sequences of one group may have this many steps in all, which fills half of the tables. */
#define MOST_STEPS 1536

typedef struct
{
  GArray *exact;     /* double: the frames that each of the tile's frames should last */
  double period;     /* their sum */
  GArray *durations; /* guint */
  guint group;       /* the same for all that overlap, directly or through others */
  gboolean is_too_long;
} Timing;

struct BlTileTimings
{
  int frames_per_second;
  BlByteStore *milliseconds; /* guint lists, which number the timings */
  GArray *timings;           /* Timing */
  BlByteStore *overlaps;     /* guint lists: the numbers of timings, in order. Each is also there alone. */
  gboolean are_adjusted;
};

static void
clear_timing (gpointer timing)
{
  g_array_unref (((Timing *) timing)->exact);
  g_array_unref (((Timing *) timing)->durations);
}

BlTileTimings *
bl_tile_timings_new (int frames_per_second)
{
  BlTileTimings *timings = g_new (BlTileTimings, 1);

  *timings = (BlTileTimings){ frames_per_second, bl_byte_store_new (),
                              g_array_new (FALSE, FALSE, sizeof (Timing)), bl_byte_store_new () };
  g_array_set_clear_func (timings->timings, clear_timing);
  return timings;
}

void
bl_tile_timings_free (BlTileTimings *timings)
{
  if (timings == NULL)
    return;
  bl_byte_store_free (timings->milliseconds);
  g_array_unref (timings->timings);
  bl_byte_store_free (timings->overlaps);
  g_free (timings);
}

static Timing *
get_timing (const BlTileTimings *timings, guint number)
{
  return &g_array_index (timings->timings, Timing, number);
}

static guint
find_number (BlTileTimings *timings, const GArray *frames)
{
  g_autofree guint *milliseconds = g_new (guint, frames->len);

  for (guint i = 0; i < frames->len; i++)
    milliseconds[i] = g_array_index (frames, BlTileFrame, i).milliseconds;

  guint number = bl_byte_store_add (timings->milliseconds, milliseconds, frames->len * sizeof *milliseconds);

  if (number < timings->timings->len)
    return number;

  Timing timing = { .exact = g_array_new (FALSE, FALSE, sizeof (double)),
                    .durations = g_array_new (FALSE, FALSE, sizeof (guint)),
                    .group = number };

  for (guint i = 0; i < frames->len; i++)
    {
      double exact = MAX (milliseconds[i] / 1000.0 * timings->frames_per_second, 1);
      guint rounded = bl_frames_from_milliseconds (milliseconds[i], timings->frames_per_second);

      timing.period += exact;
      g_array_append_val (timing.exact, exact);
      g_array_append_val (timing.durations, rounded);
    }
  g_array_append_val (timings->timings, timing);
  bl_byte_store_add (timings->overlaps, &number, sizeof number);
  return number;
}

const GArray *
bl_tile_timings_get (BlTileTimings *timings, const GArray *frames)
{
  guint number = find_number (timings, frames);

  return get_timing (timings, number)->durations;
}

static void
join_groups (BlTileTimings *timings, guint from, guint to)
{
  for (guint i = 0; from != to && i < timings->timings->len; i++)
    if (get_timing (timings, i)->group == from)
      get_timing (timings, i)->group = to;
}

void
bl_tile_timings_note_overlap (BlTileTimings *timings, const GPtrArray *animations, gboolean is_too_long)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < animations->len; i++)
    {
      guint number = find_number (timings, animations->pdata[i]);
      guint place = 0;

      while (place < numbers->len && g_array_index (numbers, guint, place) < number)
        place++;
      if (place == numbers->len || g_array_index (numbers, guint, place) != number)
        g_array_insert_val (numbers, place, number);
    }
  for (guint i = 0; i < numbers->len; i++)
    {
      Timing *timing = get_timing (timings, g_array_index (numbers, guint, i));

      timing->is_too_long |= is_too_long;
      join_groups (timings, timing->group, get_timing (timings, g_array_index (numbers, guint, 0))->group);
    }
  bl_byte_store_add (timings->overlaps, numbers->data, numbers->len * sizeof (guint));
}

gboolean
bl_tile_timings_are_adjusted (const BlTileTimings *timings)
{
  return timings->are_adjusted;
}

/* Returns how often the animation loops in a common period of that many frames. Each step gets a frame at
 * least. */
static guint
count_rounds (const Timing *timing, guint period)
{
  return MAX (MIN ((guint) lround (period / timing->period), period / timing->exact->len), 1);
}

/* Returns the fraction by which that common period changes the animation's speed. */
static double
find_change (const Timing *timing, guint period)
{
  double ratio = period / (count_rounds (timing, period) * timing->period);

  return MAX (ratio, 1 / ratio) - 1;
}

/* Returns the cost of a common period, which weighs the largest change of speed against the steps of the
 * longest sequence. */
static double
rate_period (const BlTileTimings *timings, guint group, guint period)
{
  double change = 0;
  guint longest = 0;
  guint total = 0;

  for (guint i = 0; i < bl_byte_store_count (timings->overlaps); i++)
    {
      gsize size;
      const guint *numbers = bl_byte_store_get (timings->overlaps, i, &size);
      guint repeats = period;
      guint steps = 0;

      if (get_timing (timings, numbers[0])->group != group)
        continue;
      for (gsize j = 0; j < size / sizeof *numbers; j++)
        {
          const Timing *timing = get_timing (timings, numbers[j]);

          change = MAX (change, find_change (timing, period));
          repeats = bl_greatest_common_divisor (repeats, count_rounds (timing, period));
          steps += count_rounds (timing, period) * timing->exact->len;
        }
      steps = MIN (steps, period) / MAX (repeats, 1);
      longest = MAX (longest, steps);
      total += steps;
    }
  return 100 * change + (double) longest / STEPS_FOR_A_PERCENT + (total > MOST_STEPS ? 1e9 * total : 0);
}

static guint
choose_period (const BlTileTimings *timings, guint group)
{
  double least = G_MAXDOUBLE;
  double slowest = 0;
  guint most_frames = 1;
  guint best = 0;

  for (guint i = 0; i < timings->timings->len; i++)
    if (get_timing (timings, i)->group == group)
      {
        slowest = MAX (slowest, get_timing (timings, i)->period);
        most_frames = MAX (most_frames, get_timing (timings, i)->exact->len);
      }
  /* Each further round of the slowest costs two steps at least, so a longer period cannot do better. */
  for (guint period = most_frames;
       best == 0 || (period <= G_MAXUINT16 && 2 * (period / slowest - 1) < least * STEPS_FOR_A_PERCENT);
       period++)
    {
      double cost = rate_period (timings, group, period);

      if (cost < least)
        {
          least = cost;
          best = period;
        }
    }
  return best;
}

/* Rounds the moments at which the steps end, not their lengths, so that the errors do not add up. */
static void
fit_to_period (Timing *timing, guint common_period)
{
  guint rounds = count_rounds (timing, common_period);
  guint repeats = bl_greatest_common_divisor (common_period, rounds);
  guint period = common_period / repeats;
  guint count = rounds / repeats * timing->exact->len;
  double scale = common_period / (rounds * timing->period);
  double exact_end = 0;
  guint start = 0;

  g_array_set_size (timing->durations, count);
  for (guint i = 0; i < count; i++)
    {
      exact_end += scale * g_array_index (timing->exact, double, i % timing->exact->len);

      guint end = CLAMP ((guint) lround (exact_end), start + 1, period - (count - 1 - i));

      g_array_index (timing->durations, guint, i) = end - start;
      start = end;
    }
}

gboolean
bl_tile_timings_adjust (BlTileTimings *timings, const BlLevel *level, BlTask *task)
{
  double change = 0;
  guint count = 0;

  for (guint i = 0; i < timings->timings->len; i++)
    {
      guint group = get_timing (timings, i)->group;

      if (!get_timing (timings, i)->is_too_long)
        continue;

      guint period = choose_period (timings, group);

      for (guint j = 0; j < timings->timings->len; j++)
        if (get_timing (timings, j)->group == group)
          {
            fit_to_period (get_timing (timings, j), period);
            get_timing (timings, j)->is_too_long = FALSE;
            change = MAX (change, find_change (get_timing (timings, j), period));
            count++;
          }
    }
  if (count == 0)
    return FALSE;

  g_autofree char *where = level == NULL ? g_strdup ("") : g_strdup_printf (_ ("Level “%s”: "), level->name);

  timings->are_adjusted = TRUE;
  bl_task_warn (task,
                _ ("%s%u tile animations that overlap had no short common period, so their durations were "
                   "adjusted; the speed of each is within %d%% of its own"),
                where, count, (int) MAX (ceil (100 * change), 1));
  return TRUE;
}
