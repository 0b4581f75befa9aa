/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each place that play can reach gets a short trial. The heaviest are then played for longer, from the
 * level's start, and only such whole plays count. */
#include "exporters/budget/worst-frame.h"

#include "core/engine/game/view.h"
#include "exporters/budget/dry-run.h"
#include "exporters/budget/reachable-places.h"

#define TRIAL_FRAMES 40
#define PLAY_FRAMES 400
#define FINALISTS 4
#define PLAYS_EACH 3

/* In a vast level, the way to a place is most of the work. */
#define MOST_PLAYED_FRAMES 50000

/* These are in frames. A hero's swing must be long enough to move the camera. */
#define LONGEST_CAMERA_SWING 20
#define LONGEST_HERO_SWING 50

typedef struct
{
  BlMachine machine;
  BlDryRun *dry_run;
  GRand *random;
  BlWorstFrame *worst;
  guint played_frames;
} Search;

typedef struct
{
  guint place;
  double time;
} Trial;

static BlFrameTimeModel
start_model (const Search *search, const BlComputer *computer)
{
  return (BlFrameTimeModel){ computer, bl_machine_prices (search->machine),
                             search->dry_run->world.pack->header };
}

/* Adds moves to and fro, mostly on both axes at once, which is the hardest way to scroll. */
static void
add_swings (Search *search, BlScript *script, guint frames)
{
  const BlPackHero *hero = search->dry_run->world.hero.tuning;
  int longest = MIN (hero == NULL ? LONGEST_CAMERA_SWING : LONGEST_HERO_SWING, frames / 2);

  /* The ways to a hero's places are in steps, and free scrolling goes by pictures. */
  script->counts_steps = hero != NULL;
  for (guint added = 0, length; added < frames; added += 2 * length)
    {
      guint32 bits = g_rand_int (search->random);
      BlKeys axes = BL_KEY_LEFT | BL_KEY_RIGHT | (bits % 8 == 0 ? 0 : BL_KEY_UP | BL_KEY_DOWN);
      BlKeys keys = axes & ((bits & 8 ? BL_KEY_LEFT : BL_KEY_RIGHT) | (bits & 16 ? BL_KEY_UP : BL_KEY_DOWN));

      if (hero != NULL && hero->is_platformer && bits & 32)
        {
          axes |= BL_KEY_FIRE;
          keys |= BL_KEY_FIRE;
        }
      length = g_rand_int_range (search->random, 1, longest + 1);
      bl_script_append (script, length, keys);
      bl_script_append (script, length, keys ^ axes);
    }
}

/* A dropped frame is worse than any that is not. */
static gboolean
is_worse (BlFrameTime frame, BlFrameTime other)
{
  return frame.is_late != other.is_late ? frame.is_late : frame.time > other.time;
}

/* Plays a script from where the dry run is. Sets all of `worst` but its script, and returns how many
 * frames that needs. */
static guint
play (Search *search, const BlScript *script, const BlComputer *computer, BlWorstFrame *worst)
{
  const BlWorld *world = &search->dry_run->world;
  BlFrameTimeModel model = start_model (search, computer);
  gboolean is_late = FALSE;
  guint frames = 0;
  guint needed = 0;

  *worst = (BlWorstFrame){ computer };
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0;)
      {
        BlWork work;
        guint frame_number = frames + 1;
        BlStepResult result =
            bl_dry_run_step (search->dry_run, g_array_index (script->lines, BlScriptLine, i).keys, &work);

        if (!script->counts_steps || bl_pacer_is_step_due (&search->dry_run->pacer))
          {
            left--;
            frames++;
          }
        search->played_frames++;
        if (result == BL_STEP_LEFT)
          return needed;
        if (result == BL_STEP_JUMPED)
          continue;

        BlFrameTime frame = bl_estimate_frame_time (&model, &work);

        /* On the Amiga, the first frame to be dropped need not be the longest. */
        if (frame.time > worst->frame.time || frame.is_late > is_late)
          needed = frame_number;
        is_late |= frame.is_late;
        if (frame.time > worst->frame.time)
          *worst = (BlWorstFrame){ computer,
                                   frame,
                                   { world->camera.x.position, world->camera.y.position,
                                     world->pack->header->screen_width, world->pack->header->view_height },
                                   bl_world_count_bobs (world) };
        worst->frame.is_late = is_late;
      }
  return needed;
}

static void
play_from_start (Search *search, const BlScript *script)
{
  BlWorstFrame found;

  bl_dry_run_restart (search->dry_run);

  guint frames = play (search, script, search->worst->computer, &found);

  if (!is_worse (found.frame, search->worst->frame))
    return;
  bl_worst_frame_clear (search->worst);
  *search->worst = found;
  search->worst->script = bl_script_copy (script);
  bl_script_cut (search->worst->script, frames);
}

static int
compare_trials (gconstpointer a, gconstpointer b)
{
  double difference = ((const Trial *) b)->time - ((const Trial *) a)->time;

  return (difference > 0) - (difference < 0);
}

static gboolean
search_level (Search *search, BlTask *task, GError **error)
{
  g_autoptr (BlReachablePlaces) places = bl_reachable_places_find (&search->dry_run->world);
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));

  for (guint i = 0; i < bl_reachable_places_count (places); i++)
    {
      g_autoptr (BlScript) script = bl_script_new ();
      BlWorstFrame found;

      if (!bl_task_advance (task, i, bl_reachable_places_count (places), error))
        return FALSE;
      bl_reachable_places_visit (places, i);
      bl_dry_run_redraw (search->dry_run);
      add_swings (search, script, TRIAL_FRAMES);
      play (search, script, search->worst->computer, &found);
      g_array_append_vals (trials, &(Trial){ i, found.frame.time }, 1);
    }
  g_array_sort (trials, compare_trials);
  search->played_frames = 0;
  for (guint i = 0; i < FINALISTS * PLAYS_EACH && search->played_frames < MOST_PLAYED_FRAMES; i++)
    {
      g_autoptr (BlScript) script = bl_reachable_places_get_script (
          places, g_array_index (trials, Trial, i % MIN (FINALISTS, trials->len)).place);

      add_swings (search, script, PLAY_FRAMES);
      play_from_start (search, script);
    }
  return TRUE;
}

gboolean
bl_worst_frame_find (BlWorstFrame *worst, const BlPack *pack, BlMachine machine, const BlScript *script,
                     BlTask *task, GError **error)
{
  g_autoptr (BlDryRun) dry_run = bl_dry_run_new (pack, machine);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Search search = { machine, dry_run, random, worst };
  const BlComputer *computers = bl_machine_computers (machine);

  *worst = (BlWorstFrame){ bl_pack_computer (pack->header), .script = bl_script_new () };
  if (script != NULL)
    play_from_start (&search, script);
  else if (!search_level (&search, task, error))
    return FALSE;
  for (int i = 0; computers[i].id != NULL; i++)
    {
      BlWorstFrame found = *worst;

      if (&computers[i] != worst->computer)
        {
          bl_dry_run_restart (dry_run);
          play (&search, script != NULL ? script : worst->script, &computers[i], &found);
        }
      worst->times[i] = found.frame.time;
    }
  return TRUE;
}

void
bl_worst_frame_clear (BlWorstFrame *worst)
{
  g_clear_pointer (&worst->script, bl_script_free);
}
