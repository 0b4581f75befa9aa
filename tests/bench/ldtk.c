/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Measures importing an LDtk project of many levels. */
#include "tests/bench/timing.h"
#include "tests/support/process.h"

#define ROUNDS 5
#define LEVELS 50
#define SIDE 64 /* cells */

/* Every cell has a value and a tile. Every fourth has a second tile, which is off the grid. */
static void
write_level (GString *json, GRand *random)
{
  g_string_append_printf (
      json,
      "{'pxWid':%d,'pxHei':%d,'layerInstances':[{'__identifier':'Ground','__type':'IntGrid','layerDefUid':1,"
      "'__gridSize':16,'__cWid':%d,'__cHei':%d,'__tilesetDefUid':2,'intGridCsv':[",
      SIDE * 16, SIDE * 16, SIDE, SIDE);
  for (int i = 0; i < SIDE * SIDE; i++)
    g_string_append_printf (json, "%s%d", i > 0 ? "," : "", g_rand_int_range (random, 0, 2));
  g_string_append (json, "],'autoLayerTiles':[");
  for (int i = 0; i < SIDE * SIDE * 5 / 4; i++)
    {
      gboolean is_second = i >= SIDE * SIDE;
      int cell = is_second ? (i - SIDE * SIDE) * 4 : i;
      int tile = g_rand_int_range (random, 0, 16);

      g_string_append_printf (json, "%s{'px':[%d,%d],'src':[%d,%d],'f':%d,'t':%d,'d':[3,%d],'a':1}",
                              i > 0 ? ",\n" : "", cell % SIDE * 16 + is_second * 5, cell / SIDE * 16,
                              tile % 4 * 16, tile / 4 * 16, i % 4, tile, cell);
    }
  g_string_append (json, "]}]}");
}

static void
write_project (const char *path, gboolean has_level_files)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) json =
      g_string_new ("{'jsonVersion':'1.5.3','defs':{'layers':[{'uid':1,'intGridValues':[{'value':1}]}],'"
                    "tilesets':[{'uid':2,"
                    "'relPath':'sheet.png','pxWid':64,'pxHei':64,'tileGridSize':16}]},'levels':[");

  for (int i = 0; i < LEVELS; i++)
    {
      g_autoptr (GString) level = g_string_new (NULL);
      g_autofree char *name = g_strdup_printf ("%d.ldtkl", i);

      write_level (level, random);
      if (has_level_files)
        {
          bl_test_write_text (name, g_strdelimit (level->str, "'", '"'));
          g_string_printf (level, "{'externalRelPath':'%s'}", name);
        }
      g_string_append_printf (json, "%s%s", i > 0 ? "," : "", level->str);
    }
  bl_test_write_text (path, g_strdelimit (g_string_append (json, "]}")->str, "'", '"'));
}

static void
measure (const char *work, gboolean has_level_files)
{
  const char *const argv[] = {
    bl_test_build_path ("app/blitloom"), "import", "game.ldtk", "-o", "out.blitloom", NULL
  };
  BlTime times[ROUNDS];
  double megabytes = 0;

  write_project ("game.ldtk", has_level_files);
  for (int round = 0; round < ROUNDS; round++)
    {
      BlProcessCost cost = bl_time_process ("out.blitloom", argv);

      times[round] = cost.time;
      megabytes = MAX (megabytes, cost.megabytes);
    }
  bl_bench_print_time ((BlBenchRow){ work }, bl_time_rank (times, ROUNDS, 0.5));
  bl_bench_print ((BlBenchRow){ "its memory", "MB" }, megabytes);
}

START_TEST (imports_many_levels)
{
  bl_test_expect_success (bl_test_run ("sh", "-ec", "pgmramp -lr 64 64 | pnmtopng > sheet.png"));
  bl_bench_print_heading ("Importing 50 LDtk levels of 64×64 cells, with 256,000 tiles");
  measure ("levels in files of their own", TRUE);
  measure ("all in one file", FALSE);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, imports_many_levels);
}
