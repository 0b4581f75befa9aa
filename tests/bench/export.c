/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measures the export of the samples, and how the time grows with the level. */
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "exporters/target.h"
#include "tests/bench/large-level.h"
#include "tests/bench/timing.h"
#include "tests/support/suite.h"

#define RUNS 11
#define MUST_MILLISECONDS 200
#define GOAL_MILLISECONDS 50

#define ROUNDS 5
#define SMALL_SIDE 324 /* a tenth of the large level's cells */
#define MOST_GROWTH 12

static BlTime
time_runs (const char *output, const char *const *argv)
{
  BlTime times[RUNS];

  for (int i = 0; i < RUNS; i++)
    times[i] = bl_time_process (output, argv).time;
  return bl_time_rank (times, RUNS, 0.5);
}

START_TEST (exports_the_samples)
{
  static const char *const samples[] = { "scroller", "village", "platformer" };
  const char *blitloom = bl_test_build_path ("app/blitloom");

  bl_bench_print_heading ("Export");
  bl_bench_print_time ((BlBenchRow){ "start-up alone (`--version`)" },
                       time_runs (NULL, (const char *const[]){ blitloom, "--version", NULL }));
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strdup_printf ("data/samples/%s.blitloom", samples[i]);
      g_autofree char *work = g_strdup_printf ("the %s as ADF", samples[i]);
      const char *const argv[] = { blitloom,  "export", bl_test_source_path (path), "--target", "adf", "-o",
                                   "out.adf", NULL };

      bl_bench_print_time ((BlBenchRow){ work, .must = MUST_MILLISECONDS, .goal = GOAL_MILLISECONDS },
                           time_runs ("out.adf", argv));
    }
}
END_TEST

enum
{
  STAGE_LOAD,
  STAGE_BAKE,
  STAGE_EXPORT,
  STAGE_COUNT,
};

/* No disk holds such a level, so the export is of raw data. */
static void
time_stages (const char *path, BlTime times[STAGE_COUNT][ROUNDS], int round)
{
  g_autoptr (GError) error = NULL;
  BlTime start = bl_time_now ();
  g_autoptr (BlProject) project = bl_project_load (path, NULL, &error);

  times[STAGE_LOAD][round] = bl_time_since (start);
  bl_assert_no_error (error);
  start = bl_time_now ();
  bl_bake_free (bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, NULL, &error));
  times[STAGE_BAKE][round] = bl_time_since (start);
  bl_assert_no_error (error);
  start = bl_time_now ();
  bl_target_export (bl_target_find ("raw-amiga"), &(BlExport){ project, BL_ALL_LEVELS }, "raw", NULL, &error);
  times[STAGE_EXPORT][round] = bl_time_since (start);
  bl_assert_no_error (error);
}

START_TEST (grows_with_the_cells)
{
  static const char *const stages[STAGE_COUNT] = { "load", "bake", "raw export" };
  BlTime small[STAGE_COUNT][ROUNDS];
  BlTime large[STAGE_COUNT][ROUNDS];

  bl_large_project_save (bl_large_project (SMALL_SIDE), "small.blitloom");
  bl_large_project_save (bl_large_project (BL_LARGE_SIDE), "large.blitloom");
  for (int round = 0; round < ROUNDS; round++)
    {
      time_stages ("small.blitloom", small, round);
      time_stages ("large.blitloom", large, round);
    }
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    {
      BlTime before = bl_time_rank (small[stage], ROUNDS, 0.5);
      BlTime after = bl_time_rank (large[stage], ROUNDS, 0.5);
      g_autofree char *work = g_strdup_printf ("%s of 1024×1024×8", stages[stage]);
      g_autofree char *tenth = g_strdup_printf ("324×324×8: %.3g ms", before.processor);

      bl_bench_print_time ((BlBenchRow){ work, .baseline = tenth }, after);
      bl_bench_print ((BlBenchRow){ "its growth", "times", .must = MOST_GROWTH },
                      after.processor / before.processor);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, exports_the_samples);
  tcase_add_test (tests, grows_with_the_cells);
}
