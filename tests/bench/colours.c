/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measures what the Colours panel works out on the editor's main thread. */
#include "core/bake/bake.h"
#include "core/bake/colours/colour-merges.h"
#include "core/bake/colours/colour-places.h"
#include "tests/bench/timing.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"

#define ROUNDS 5

START_TEST (lists_and_finds_merged_colours)
{
  g_autoptr (BlProject) project =
      bl_random_project (1, (BlRandomProject){ 1024, 1024, BL_MAX_COLOURS, .tiles = 256 });
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, NULL, NULL);
  BlTime listing[ROUNDS];
  BlTime finding[ROUNDS];

  ck_assert_ptr_nonnull (bake);
  for (int round = 0; round < ROUNDS; round++)
    {
      BlTime start = bl_time_now ();
      g_autoptr (GArray) merges = bl_colour_plan_list_merges (bl_bake_get_colour_plan (bake));

      listing[round] = bl_time_since (start);
      start = bl_time_now ();
      g_array_unref (bl_colour_plan_find_places (bl_bake_get_colour_plan (bake), 0,
                                                 g_array_index (merges, BlColourMerge, round).colour));
      finding[round] = bl_time_since (start);
    }
  bl_bench_print_heading ("Merged colours");
  bl_bench_print_time ((BlBenchRow){ "list the merges of 256 colours into 32" },
                       bl_time_rank (listing, ROUNDS, 0.5));
  bl_bench_print_time ((BlBenchRow){ "find a colour in 1024×1024 cells" },
                       bl_time_rank (finding, ROUNDS, 0.5));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, lists_and_finds_merged_colours);
}
