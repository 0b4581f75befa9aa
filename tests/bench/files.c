/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measures reading and writing a large level, and Tiled doing the same. */
#include "tests/bench/large-level.h"
#include "tests/bench/timing.h"
#include "tests/support/process.h"

#include <sys/mman.h>

#define ROUNDS 5
#define WARMED_BYTES (256 << 20) /* more than any of the programs takes */
#define MUST_BE_FASTER 3
#define GOAL_FASTER 10

typedef struct
{
  const char *work;
  const char *output;
  const char *argv[8];
  BlTime times[ROUNDS];
  double megabytes;
} Conversion;

static void
print_beside (const Conversion *ours, const Conversion *tiled)
{
  BlTime time = bl_time_rank (ours->times, ROUNDS, 0.5);
  double baseline = bl_time_rank (tiled->times, ROUNDS, 0.5).processor;
  g_autofree char *ratio = g_strdup_printf ("Tiled takes %.1f× as long", baseline / time.processor);

  bl_bench_print_time ((BlBenchRow){ ours->work, .baseline = ratio, .must = baseline / MUST_BE_FASTER,
                                     .goal = baseline / GOAL_FASTER },
                       time);
  bl_bench_print ((BlBenchRow){ "its memory", "MB", .must = tiled->megabytes }, ours->megabytes);
}

/* A virtual machine may give its free pages back to its host, and the next process to use one is charged for
 * fetching it. Pages that were used a moment ago are still there, as all are on a real machine. */
static void
warm_memory (void)
{
  void *pages =
      mmap (NULL, WARMED_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);

  ck_assert (pages != MAP_FAILED && munmap (pages, WARMED_BYTES) == 0);
}

/* The first conversion is Tiled's. They take turns, so that all meet the same load on the machine. */
static void
compare (Conversion *conversions, gsize count, gboolean warms_memory)
{
  for (int round = 0; round < ROUNDS; round++)
    for (Conversion *each = conversions; each < conversions + count; each++)
      {
        if (warms_memory)
          warm_memory ();

        BlProcessCost cost = bl_time_process (each->output, each->argv);

        each->times[round] = cost.time;
        each->megabytes = MAX (each->megabytes, cost.megabytes);
      }
  bl_bench_print_heading (warms_memory ? "The same, in warm memory"
                                       : "Reading and writing 1024×1024×8 cells");
  bl_bench_print_time ((BlBenchRow){ conversions[0].work }, bl_time_rank (conversions[0].times, ROUNDS, 0.5));
  for (gsize i = 1; i < count; i++)
    print_beside (&conversions[i], &conversions[0]);
}

START_TEST (converts_a_large_level)
{
  const char *blitloom = bl_test_build_path ("app/blitloom");
  Conversion conversions[] = {
    { "Tiled: TMX to TMX", "tiled.tmx", { "tiled", "--export-map", "tmx", "large.tmx", "tiled.tmx" } },
    { "project to project", "out.blitloom", { blitloom, "import", "large.blitloom", "-o", "out.blitloom" } },
    { "TMX to project", "out.blitloom", { blitloom, "import", "large.tmx", "-o", "out.blitloom" } },
    { "TMX to TMX", "out.tmx", { blitloom, "export", "large.tmx", "--target", "tmx", "-o", "out.tmx" } },
  };
  g_autofree char *settings = g_get_current_dir ();

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv ("XDG_CONFIG_HOME", settings, TRUE);
  bl_large_project_save (bl_large_project (BL_LARGE_SIDE), "large.blitloom");
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "large.blitloom", "--target", "tmx", "-o", "large.tmx"));
  compare (conversions, G_N_ELEMENTS (conversions), FALSE);
  compare (conversions, G_N_ELEMENTS (conversions), TRUE);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, converts_a_large_level);
}
