/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each place that play can reach gets a short trial. The heaviest are then played for longer, from the
 * level's start, and only such whole plays count. */
#include "exporters/budget/search/worst-frame.h"

#include "core/engine/game/camera/view.h"
#include "exporters/budget/dry-run.h"
#include "exporters/budget/search/reachable-places.h"

#define TRIAL_FRAMES 40
#define PLAY_FRAMES 400
#define FINALISTS 4
#define PLAYS_EACH 3

/* The hero is put in so many spots that it did not reach. The actors there first get time to start. */
#define UNREACHED_SPOTS 6
#define SETTLING_STEPS 4
#define CLEARLY_LONGER 1.15

/* A play ends after so many pictures of dialogues for each frame of its script. */
#define MOST_DIALOGUE_SHARE 8

/* In a vast level, the way to a place is most of the work. */
#define MOST_PLAYED_FRAMES 50000

/* These are in frames. A hero's swing must be long enough to move the camera. */
#define LONGEST_CAMERA_SWING 20
#define LONGEST_HERO_SWING 50

typedef struct
{
  BlDryRun *dry_run;
  const BlRuleHints *hints;
  BlWorstFrame *worst;
  BlSoundLoad sound;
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
  return (BlFrameTimeModel){ computer, computer->prices, search->dry_run->world.pack->header,
                             .sound = search->sound };
}

/* Adds moves to and fro, mostly on both axes at once, which is the hardest way to scroll. */
static void
add_swings (const Search *search, BlScript *script, guint frames, guint32 seed)
{
  const BlPackHero *hero = search->dry_run->world.hero.tuning;
  int longest = MIN (hero == NULL ? LONGEST_CAMERA_SWING : LONGEST_HERO_SWING, frames / 2);
  BlKeys jump = hero != NULL && hero->is_platformer ? hero->jump_keys & ~BL_KEY_UP : 0;
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  for (guint added = 0, length; added < frames; added += 2 * length)
    {
      guint32 bits = g_rand_int (random);
      BlKeys axes = BL_KEY_LEFT | BL_KEY_RIGHT | (bits % 8 == 0 ? 0 : BL_KEY_UP | BL_KEY_DOWN);
      BlKeys keys = axes & ((bits & 8 ? BL_KEY_LEFT : BL_KEY_RIGHT) | (bits & 16 ? BL_KEY_UP : BL_KEY_DOWN));
      BlKeys tapped = bits & 192 ? search->hints->buttons & ~jump : 0;

      length = g_rand_int_range (random, 1, longest + 1);
      bl_script_append_move (script, (BlMove){ length, keys | (bits & 32 ? jump : 0), tapped });
      bl_script_append_move (script, (BlMove){ length, keys ^ axes, tapped });
    }
}

/* A dropped frame is worse than any that is not. */
static gboolean
is_worse (BlFrameTime frame, BlFrameTime other)
{
  return frame.is_late != other.is_late ? frame.is_late : frame.time > other.time;
}

/* Returns whether the frame is one that a script must go as far as. On the Amiga, the first frame to be
 * dropped need not be the longest. */
static gboolean
note_frame (BlWorstFrame *worst, const BlWorld *world, BlFrameTime frame)
{
  const BlPackHeader *header = world->pack->header;
  gboolean is_needed = frame.time > worst->frame.time || frame.is_late > worst->frame.is_late;

  worst->frame.is_late |= frame.is_late;
  if (frame.time <= worst->frame.time)
    return is_needed;
  worst->frame.time = frame.time;
  worst->view = (BlRect){ world->camera.x.position, world->camera.y.position, header->screen_width,
                          header->view_height };
  worst->actors = bl_world_count_bobs (world);
  return TRUE;
}

/* Plays a script from where the dry run is. The result's script has the keys of each picture up to the worst.
 * A script of the search's own waits while dialogues are answered. */
static BlWorstFrame
play (Search *search, const BlScript *script, const BlComputer *computer, gboolean answers)
{
  BlDryRun *dry_run = search->dry_run;
  BlFrameTimeModel model = start_model (search, computer);
  BlWorstFrame worst = { computer, .script = bl_script_new () };
  guint most_pictures = answers ? MOST_DIALOGUE_SHARE * bl_script_count_frames (script) : G_MAXUINT;
  guint pictures = 0;
  guint needed = 0;
  BlStepResult result = BL_STEP_MOVED;

  for (guint i = 0; i < script->lines->len; i++)
    for (BlScriptLine line = g_array_index (script->lines, BlScriptLine, i);
         line.frames > 0 && result != BL_STEP_LEFT && pictures < most_pictures;)
      {
        gboolean is_answer = answers && bl_dialogue_is_open (&dry_run->world.dialogue);
        gboolean holds = script->counts_steps && !bl_pacer_is_step_due (&dry_run->pacer);
        BlKeys keys = is_answer ? bl_answer_dialogue (&dry_run->world)
                      : holds   ? dry_run->pacer.keys
                                : line.keys;
        BlWork work;

        line.frames -= !is_answer && !holds;
        pictures++;
        bl_script_append (worst.script, 1, keys);
        result = bl_dry_run_step (dry_run, keys, &work);
        if (result == BL_STEP_MOVED
            && note_frame (&worst, &dry_run->world, bl_estimate_frame_time (&model, &work)))
          needed = pictures;
      }
  search->played_frames += pictures;
  bl_script_cut (worst.script, needed);
  return worst;
}

static void
play_from_start (Search *search, const BlScript *script, gboolean answers)
{
  bl_dry_run_restart (search->dry_run);

  g_auto (BlWorstFrame) found = play (search, script, search->worst->computer, answers);

  if (!is_worse (found.frame, search->worst->frame))
    return;
  bl_worst_frame_clear (search->worst);
  *search->worst = found;
  found.script = NULL;
}

/* Goes to and fro from where the world has been put. Takes ownership of the script to begin with. */
static BlWorstFrame
make_trial (Search *search, BlScript *script, guint32 seed)
{
  bl_dry_run_redraw (search->dry_run);
  add_swings (search, script, TRIAL_FRAMES, seed);

  BlWorstFrame found = play (search, script, search->worst->computer, TRUE);

  bl_script_free (script);
  bl_worst_frame_clear (&found);
  return found;
}

static void
try_unreached (Search *search, BlReachablePlaces *places)
{
  BlWorstFrame *worst = search->worst;

  worst->may_reach_more = search->hints->has_puzzles || !bl_reachable_places_are_complete (places);
  for (guint i = 0; i < UNREACHED_SPOTS && bl_reachable_places_visit_unreached (places, i); i++)
    {
      BlStepResult result = BL_STEP_MOVED;

      for (int step = 0; step < SETTLING_STEPS && result != BL_STEP_LEFT; step++)
        result = bl_world_step (&search->dry_run->world, 0);
      if (result == BL_STEP_LEFT)
        continue;

      BlWorstFrame found = make_trial (search, bl_script_new (), i);

      if (found.frame.time <= CLEARLY_LONGER * worst->frame.time || !is_worse (found.frame, worst->unreached))
        continue;
      worst->unreached = found.frame;
      worst->unreached_view = found.view;
    }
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
  BlDryRun *dry_run = search->dry_run;
  g_autoptr (BlReachablePlaces) places =
      bl_reachable_places_find (&dry_run->world, dry_run->world_memory, search->hints);
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));
  guint count = bl_reachable_places_count (places);

  for (guint i = 0; i < count; i++)
    {
      if (!bl_task_advance (task, i, count, error))
        return FALSE;

      Trial trial = { i, make_trial (search, bl_reachable_places_visit (places, i), i).frame.time };

      g_array_append_val (trials, trial);
    }
  g_array_sort (trials, compare_trials);
  search->played_frames = 0;
  for (guint i = 0; i < FINALISTS * PLAYS_EACH && search->played_frames < MOST_PLAYED_FRAMES; i++)
    {
      guint place = g_array_index (trials, Trial, i % CLAMP (count, 1, FINALISTS)).place;
      g_autoptr (BlScript) script = bl_reachable_places_get_script (places, place);

      /* A place's first play repeats its trial. */
      if (i < FINALISTS)
        add_swings (search, script, TRIAL_FRAMES, place);
      add_swings (search, script, PLAY_FRAMES, count + i);
      play_from_start (search, script, TRUE);
    }
  try_unreached (search, places);
  return TRUE;
}

gboolean
bl_worst_frame_find (BlWorstFrame *worst, const BlBake *bake, BlSoundLoad sound, const BlScript *script,
                     BlTask *task, GError **error)
{
  const BlPack *pack = bl_bake_get_pack (bake);
  BlMachine machine = bl_bake_get_display_plan (bake)->machine;
  g_autoptr (BlDryRun) dry_run = bl_dry_run_new (pack, machine);
  g_auto (BlRuleHints) hints = { 0 };
  Search search = { dry_run, &hints, worst, sound };
  const BlComputer *computers = bl_pack_computers (pack->header);

  bl_rule_hints_init (&hints, bake);
  *worst = (BlWorstFrame){ bl_pack_computer (pack->header), .script = bl_script_new () };
  if (script != NULL)
    play_from_start (&search, script, FALSE);
  else if (!search_level (&search, task, error))
    return FALSE;
  for (int i = 0; computers[i].id != NULL; i++)
    {
      worst->times[i] = worst->frame.time;
      if (&computers[i] == worst->computer)
        continue;
      bl_dry_run_restart (dry_run);

      g_auto (BlWorstFrame) found =
          play (&search, script != NULL ? script : worst->script, &computers[i], FALSE);

      worst->times[i] = found.frame.time;
    }
  return TRUE;
}

void
bl_worst_frame_clear (BlWorstFrame *worst)
{
  g_clear_pointer (&worst->script, bl_script_free);
}
