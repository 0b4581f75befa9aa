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
#define GAME_LEVELS 50
#define GAME_LEVEL_SIDE 128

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

/* The maps are copies of one, so they share a tileset. */
static void
time_game (int count)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const char *const start[] = { bl_test_build_path ("app/blitloom"), "import", "-o", "game.blitloom" };
  g_autofree char *fresh = g_strdup_printf ("%d maps", count);
  g_autofree char *again = g_strdup_printf ("%d maps, merged into an edited project", count);
  BlTime times[2][ROUNDS];

  for (guint i = 0; i < G_N_ELEMENTS (start); i++)
    g_ptr_array_add (argv, g_strdup (start[i]));
  for (int i = 0; i < count; i++)
    {
      g_ptr_array_add (argv, g_strdup_printf ("map-%d.tmx", i));
      bl_test_expect_success (bl_test_run ("cp", "map.tmx", argv->pdata[argv->len - 1]));
    }
  for (int round = 0; round < ROUNDS; round++)
    {
      times[0][round] = bl_time_process ("game.blitloom", (const char *const *) argv->pdata).time;
      bl_test_expect_success (bl_test_run ("sed", "-i", "/as imported/d", "game.blitloom"));
      times[1][round] = bl_time_process (NULL, (const char *const *) argv->pdata).time;
    }
  bl_bench_print_time ((BlBenchRow){ fresh }, bl_time_rank (times[0], ROUNDS, 0.5));
  bl_bench_print_time ((BlBenchRow){ again }, bl_time_rank (times[1], ROUNDS, 0.5));
}

START_TEST (imports_a_game)
{
  bl_large_project_save (bl_large_project (GAME_LEVEL_SIDE), "map.blitloom");
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "map.blitloom", "--target", "tmx", "-o", "map.tmx"));
  bl_bench_print_heading ("Importing maps of 128×128×8 cells as one game");
  time_game (GAME_LEVELS);
  time_game (2 * GAME_LEVELS);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, imports_a_game);
  tcase_add_test (tests, converts_a_large_level);
}
