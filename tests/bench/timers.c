/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks both players' timers against a delay whose length follows from the processor's speed. */
#include "tests/bench/scenes.h"
#include "tests/bench/table.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

#define ROUND_CYCLES 410 /* of player/game.c on a 68000 */
#define ROUND_INSTRUCTIONS 101
#define CYCLES_A_LINE 454.0
#define DOSBOX_CYCLES 3676 /* instructions in a millisecond */
#define TICKS_A_MILLISECOND 1193.182
#define ROUNDS 222

/* With two bitplanes, the Amiga's display takes no cycle from the processor. */
static void
export_kit (BlProject *project)
{
  BlSceneTour tour = bl_bench_save_tour (project, "20\n", (BlSettings){ 0 });

  bl_test_expect_success (
      bl_test_run_blitloom ("export", tour.project, "--target", "sdk", "--script", tour.script, "-o", "kit"));
}

static void
build_with_rounds (const char *machine, int rounds)
{
  g_autofree char *flags = g_strdup_printf ("GAME_CFLAGS=-DROUNDS=%d", rounds);

  bl_test_expect_success (bl_test_run ("cp", bl_test_source_path ("tests/bench/player/game.c"), "kit"));
  bl_test_expect_success (bl_test_run ("make", "-C", "kit", flags, machine));
}

static int
time_amiga (int rounds)
{
  build_with_rounds ("amiga", rounds);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("kit/build/game.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);

  return bl_bench_read_number (report, "worst_lines");
}

static int
time_dos (int rounds)
{
  build_with_rounds ("dos", rounds);

  g_autoptr (BlTestDos) dos =
      bl_test_dos_boot ("kit/build/dos", "[cpu]\ncycles=fixed " G_STRINGIFY (DOSBOX_CYCLES) "\n", NULL);
  g_autofree char *report = bl_test_dos_read_report (dos);

  return bl_bench_read_number (report, "worst_ticks");
}

START_TEST (a_known_delay)
{
  g_autofree char *lines = g_strdup_printf ("by arithmetic: %.0f", ROUNDS * ROUND_CYCLES / CYCLES_A_LINE);
  g_autofree char *ticks = g_strdup_printf ("by arithmetic: %.0f", ROUNDS * ROUND_INSTRUCTIONS
                                                                       * TICKS_A_MILLISECOND / DOSBOX_CYCLES);

  export_kit (bl_random_project (1, (BlRandomProject){ 20, 16, 4 }));
  bl_bench_print ((BlBenchRow){ "the Amiga’s, for a loop of 22,200 `nop`", "lines", lines },
                  time_amiga (1 + ROUNDS) - time_amiga (1));
  bl_bench_print ((BlBenchRow){ "that of DOS, for the same at 3676 cycles", "ticks", ticks },
                  time_dos (1 + ROUNDS) - time_dos (1));
  export_kit (bl_scene_of_crowd (2, 1));
  bl_bench_print ((BlBenchRow){ "the Amiga’s stopwatch, which a level with an actor uses", "lines", lines },
                  time_amiga (1 + ROUNDS) - time_amiga (1));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  bl_bench_print_heading ("The players’ timers");
  tcase_add_test (tests, a_known_delay);
}
