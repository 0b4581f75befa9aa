/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the exported disk's file system with unadf, and the limits of what fits. */
#include "core/bake/bake.h"
#include "exporters/targets.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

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

/* The files need extension blocks, and run past the disk's last block round to its first. */
START_TEST (unadf_takes_the_packs_out_whole)
{
  g_autoptr (BlProject) project = make_project ((BlRandomProject){ 200, 200, 16 }, 7);

  ck_assert (
      bl_target_export (&bl_adf_target, &(BlExport){ project, BL_ALL_LEVELS }, "disk.adf", NULL, NULL));

  g_autoptr (BlRunResult) listing = bl_test_run ("unadf", "-l", "disk.adf");

  bl_assert_contains (listing->text, "player");
  bl_test_expect_success (bl_test_run ("unadf", "disk.adf"));
  for (guint i = 0; i < project->levels->len; i++)
    {
      g_autoptr (BlBake) bake = bl_bake_new (project, i, BL_MACHINE_AMIGA, NULL, NULL, NULL);
      g_autofree char *name = g_strdup_printf ("level%u", i + 1);
      g_autoptr (GBytes) expected = bl_bake_to_bytes (bake);
      g_autoptr (GBytes) actual = bl_test_read (name);

      ck_assert (g_bytes_equal (actual, expected));
    }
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
  { { 200, 200, 16 }, 11, "disk space" },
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
  tcase_add_test (tests, unadf_takes_the_packs_out_whole);
  tcase_add_loop_test (tests, what_does_not_fit_is_not_written, 0, G_N_ELEMENTS (too_large));
}
