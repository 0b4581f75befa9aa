/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the exported disk's file system with unadf, and the limits of what fits. */
#include "core/formats/project/project-file.h"
#include "exporters/amiga/game-files.h"
#include "exporters/amiga/player/loading/ofs.h"
#include "exporters/targets.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"

#include <lz4.h>
#include <stdlib.h>

static BlProject *
make_project (BlRandomProject shape, int levels)
{
  BlProject *project = bl_random_project (1, shape);

  for (int i = 1; i < levels; i++)
    {
      g_autoptr (BlProject) other = bl_random_project (1 + i, shape);

      g_ptr_array_add (project->levels, g_ptr_array_steal_index (other->levels, 0));
    }
  return project;
}

/* The archive needs extension blocks, and runs past the root. */
START_TEST (unadf_takes_the_files_out_whole)
{
  g_autoptr (BlProject) project = make_project ((BlRandomProject){ 200, 200, 16, .tiles = 100 }, 7);
  BlExport export = { project, BL_ALL_LEVELS };
  g_autoptr (BlAmigaGame) game = bl_amiga_game_new (&export, NULL, NULL);
  BlBootProgram program;

  ck_assert (bl_target_export (&bl_adf_target, &export, "disk.adf", NULL, NULL));
  bl_test_expect_success (bl_test_run ("unadf", "disk.adf"));

  g_autoptr (GBytes) archive = bl_test_read ("game");
  g_autoptr (GBytes) packed = bl_test_read ("player");

  ck_assert_uint_gt (g_bytes_get_size (archive), BL_OFS_ROOT_BLOCK * BL_OFS_DATA_BYTES);
  ck_assert (g_bytes_equal (archive, game->archive));
  ck_assert (bl_amiga_make_boot_player (&program, bl_export_find_features (&export, game->bakes), NULL));

  g_autofree char *player = g_malloc (program.bytes);

  ck_assert_int_eq (
      LZ4_decompress_safe (g_bytes_get_data (packed, NULL), player, g_bytes_get_size (packed), program.bytes),
      program.bytes);
  ck_assert_mem_eq (player, program.data, program.bytes);
  free (program.data);
}
END_TEST

/* It counts the blocks that are not blank, but for the boot blocks, the root and the bitmap. */
START_TEST (the_first_village_takes_at_most_250_blocks)
{
  static const guint8 blank[BL_OFS_BLOCK_BYTES];
  g_autoptr (BlProject) project = bl_project_load (
      bl_test_source_path ("tests/core/formats/version-1-samples/village.blitloom"), NULL, NULL);
  int blocks = BL_ADF_FREE_BLOCKS - BL_OFS_BLOCKS;

  ck_assert (
      bl_target_export (&bl_adf_target, &(BlExport){ project, BL_ALL_LEVELS }, "disk.adf", NULL, NULL));

  g_autoptr (GBytes) disk = bl_test_read ("disk.adf");

  for (gsize at = 0; at < BL_ADF_BYTES; at += sizeof blank)
    blocks += memcmp ((const guint8 *) g_bytes_get_data (disk, NULL) + at, blank, sizeof blank) != 0;
  ck_assert_int_le (blocks, 250);
}
END_TEST

static const char *const samples[] = { "data/samples/village.blitloom", "data/samples/shooter.blitloom" };

/* These two have the least memory to spare. */
START_TEST (a_sample_keeps_its_game_over_card_and_its_clean_bitmaps)
{
  g_autoptr (BlProject) project = bl_project_load (bl_test_source_path (samples[_i]), NULL, NULL);
  g_autoptr (BlAmigaGame) game = bl_amiga_game_new (&(BlExport){ project, BL_ALL_LEVELS }, NULL, NULL);

  ck_assert_int_gt (game->kept_bytes, 0);
  ck_assert (game->keeps_game_over);
  for (guint i = 0; i < game->bakes->len; i++)
    ck_assert (!bl_bake_get_pack (game->bakes->pdata[i])->header->lacks_spare_memory);
}
END_TEST

/* Makes the second level so high, and returns the memory that it leaves. */
static gint64
spare_with_rows (BlProject *project, int rows, BlTask *task)
{
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();

  g_ptr_array_set_size (project->levels, 1);
  g_ptr_array_add (project->levels, bl_level_new ("Vast", 100, rows, 16, 16));
  ck_assert (bl_adf_target.build (&(BlExport){ project, BL_ALL_LEVELS, .spares_code = TRUE }, output, budget,
                                  task, NULL));

  BlCost cost = g_array_index (budget, BlCost, 3);

  ck_assert_str_eq (cost.id, "other-memory");
  return cost.limit - cost.used;
}

/* Each row of the second level's map takes less memory than the card. */
START_TEST (a_game_with_no_room_for_its_game_over_card_fits_with_a_warning)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 20, 16, 4 });
  g_autoptr (BlTask) task = bl_task_new (NULL);

  bl_level_insert_layer (project->levels->pdata[0], -1, bl_layer_new_objects ("Actors"));
  bl_test_add_object (project->levels->pdata[0], "hero", 0, (BlRect){ 32, 64, 16, 16 })->tile =
      (BlCell){ .tileset = 1 };

  gint64 spare = spare_with_rows (project, 100, task);
  gint64 row_bytes = spare - spare_with_rows (project, 101, task);
  guint warnings = g_strv_length ((GStrv) bl_task_get_warnings (task));

  ck_assert_int_ge (spare_with_rows (project, 101 + (int) (spare / row_bytes), task), 0);
  bl_assert_contains (bl_task_get_warnings (task)[warnings], "game-over card");
}
END_TEST

static const struct
{
  BlRandomProject shape;
  int levels;
  const char *cause;
} too_large[] = {
  { { 100, 100, 32, .tiles = 2200 }, 1, "chip memory" },
  { { 520, 520, 16 }, 1, "other memory" },
  { { 200, 200, 16, .tiles = 1000 }, 11, "disk space" },
};

START_TEST (what_does_not_fit_is_not_written)
{
  g_autoptr (BlProject) project = make_project (too_large[_i].shape, too_large[_i].levels);
  g_autoptr (GError) error = NULL;

  ck_assert (
      !bl_target_export (&bl_adf_target, &(BlExport){ project, BL_ALL_LEVELS }, "disk.adf", NULL, &error));
  bl_assert_contains (error->message, too_large[_i].cause);
  ck_assert (!g_file_test ("disk.adf", G_FILE_TEST_EXISTS));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, unadf_takes_the_files_out_whole);
  tcase_add_test (tests, the_first_village_takes_at_most_250_blocks);
  tcase_add_loop_test (tests, a_sample_keeps_its_game_over_card_and_its_clean_bitmaps, 0,
                       G_N_ELEMENTS (samples));
  tcase_add_test (tests, a_game_with_no_room_for_its_game_over_card_fits_with_a_warning);
  tcase_add_loop_test (tests, what_does_not_fit_is_not_written, 0, G_N_ELEMENTS (too_large));
}
