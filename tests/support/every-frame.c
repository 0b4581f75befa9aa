/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/every-frame.h"

#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/suite.h"
#include "tests/support/tour.h"

#include <stdio.h>

typedef struct
{
  const BlTarget *target;
  BlExport export;
  BlEmulatorRun run;
  gconstpointer data;
  GArray *sums; /* the host's BlChecksums, after each number of steps from 0 */
} Comparison;

typedef struct
{
  GPtrArray *bakes;
  BlPlaySummary *summary;
} Game;

static const BlPack *
load_pack (guint number, gpointer data)
{
  Game *game = data;
  const BlPack *pack = bl_bake_get_pack (game->bakes->pdata[number]);

  if (pack->header->is_card)
    game->summary->cards_entered++;
  else
    game->summary->levels_entered++;
  return pack;
}

static BlRect
find_camera (const BlWorld *world)
{
  return (BlRect){ world->camera.x.position, world->camera.y.position, 1, 1 };
}

static void
step_and_note (BlSimulator *simulator, BlKeys keys, BlPlaySummary *summary)
{
  const BlWorld *world = bl_simulator_get_world (simulator);
  int lives = world->counters[BL_COUNTER_LIVES];
  int pickups = world->counters[BL_COUNTER_PICKUPS];

  bl_simulator_step (simulator, keys);
  summary->lives_lost += world->counters[BL_COUNTER_LIVES] < lives;
  summary->pickups_taken += world->counters[BL_COUNTER_PICKUPS] > pickups;
  summary->travel = bl_rect_union (summary->travel, find_camera (world));
}

static GArray *
play_on_host (const BlExport *export, BlMachine machine, BlPlaySummary *summary)
{
  g_autoptr (GError) error = NULL;
  guint first_pack;
  g_autoptr (GPtrArray) bakes = bl_export_bake_packs (export, machine, &first_pack, NULL, &error);

  bl_assert_no_error (error);

  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bakes->pdata[first_pack]), machine);
  g_autoptr (BlMemoryView) view = bl_simulator_view_memory (simulator);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (BlChecksums));
  Game game = { bakes, summary };
  BlChecksums sums = { 0 };

  *summary = (BlPlaySummary){ .travel = find_camera (bl_simulator_get_world (simulator)),
                              .buffers = (int) view->len };
  bl_simulator_set_loader (simulator, load_pack, &game);
  bl_simulator_add_to_checksums (simulator, &sums);
  g_array_append_val (all, sums);
  for (guint i = 0; i < export->script->lines->len; i++)
    {
      BlScriptLine line = g_array_index (export->script->lines, BlScriptLine, i);

      for (guint frame = 0; frame < line.frames; frame++)
        {
          step_and_note (simulator, line.keys, summary);
          bl_simulator_add_to_checksums (simulator, &sums);
          g_array_append_val (all, sums);
        }
    }
  return all;
}

/* Plays the script's first `frames`. Returns what was wrong in them, or NULL. */
static const char *
find_difference (const Comparison *comparison, guint frames)
{
  const char *path = comparison->target->extension == NULL ? "checked" : "checked.adf";
  g_autoptr (BlScript) script = bl_tour_cut_script (comparison->export.script, frames);
  g_autoptr (GError) error = NULL;
  BlExport export = comparison->export;

  export.script = script;
  export.wants_checksums = TRUE;
  bl_target_export (comparison->target, &export, path, NULL, &error);
  bl_assert_no_error (error);

  BlChecksums host = g_array_index (comparison->sums, BlChecksums, frames);
  g_autofree char *report = comparison->run (path, comparison->data);
  g_autofree char *start = g_strdup_printf ("blitloom frames=%u ", frames);
  g_autofree char *picture = g_strdup_printf (" picture=%u ", host.picture);
  g_autofree char *state = g_strdup_printf (" state=%u", host.state);

  printf ("%s\n", report);
  bl_assert_contains (report, start);
  if (!g_str_has_suffix (report, state))
    return "state";
  return strstr (report, picture) == NULL ? "picture" : NULL;
}

BlPlaySummary
bl_assert_every_frame (const BlTarget *target, BlExport export, BlEmulatorRun run, gconstpointer data)
{
  BlPlaySummary summary;
  g_autoptr (GArray) sums = play_on_host (&export, target->machine, &summary);
  Comparison comparison = { target, export, run, data, sums };
  guint wrong = sums->len - 1;
  const char *what = find_difference (&comparison, wrong);

  /* The frames before `first` are known to be right. */
  for (guint first = 0; what != NULL && first < wrong;)
    {
      guint middle = (first + wrong) / 2;

      printf ("The %s differs from the host's in one of the frames %u to %u\n", what, first, wrong);

      const char *found = find_difference (&comparison, middle);

      if (found == NULL)
        first = middle + 1;
      else
        {
          wrong = middle;
          what = found;
        }
    }
  ck_assert_msg (what == NULL, "the %s first differs from the host's in frame %u", what, wrong);
  return summary;
}
