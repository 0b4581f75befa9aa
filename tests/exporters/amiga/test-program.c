/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the AmigaDOS program, started from a shell in FS-UAE. */
#include "core/engine/game/keys.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/scene-tour.h"

static BlTestAmiga *
boot_shell (const char *commands)
{
  bl_test_write_shell_disk (commands);
  return bl_test_amiga_boot ("disk.adf", (const char *const[]){ "--chip_memory=1024", "--slow_memory=1536",
                                                                "--writable_floppy_images=1", NULL });
}

static void
expect_report (BlTestAmiga *amiga, const char *part)
{
  g_autofree char *report = bl_test_amiga_read_report (amiga);

  bl_assert_contains (report, part);
}

START_TEST (it_runs_twice_and_frees_all)
{
  BlSceneTour tour =
      bl_scene_tour_random (1, (BlRandomScene){ 22, 18, 3, .actors = 4 }, (BlSettings){ 0 }, 30);
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&tour, "adf");

  bl_scene_tour_export (&tour, "hunk", "game");

  g_autoptr (BlTestAmiga) amiga =
      boot_shell ("free-memory\nfree-memory\ngame\nfree-memory\ngame\nfree-memory\n");

  /* The shell takes some memory as it runs its first command. */
  expect_report (amiga, "blitloom free=00");

  g_autofree char *before = bl_test_amiga_read_report (amiga);

  for (int run = 0; run < 2; run++)
    {
      expect_report (amiga, "blitloom frames=30 ");
      ck_assert (bl_test_amiga_shows (amiga, expected));
      bl_test_amiga_key (amiga, "key", "Escape");
      expect_report (amiga, before);
    }
}
END_TEST

/* Each game has a first level, and then others that take memory for their maps, which are noise so that they
 * do not compress away. The last grows until no more fits. */
static const struct
{
  BlRandomProject first;
  gboolean has_actor; /* which adds a bitmap */
  int middle_levels;
  int last_columns;
  gboolean must_fit_slow_memory;
} full_games[] = {
  { { 450, 200, 4 }, FALSE, 1, 450 },
  /* Its graphics leave too little chip memory for its map. */
  { { 400, 78, 32, .tiles = 1200 }, TRUE, 0, 120, TRUE },
};

static BlLevel *
make_noise (guint32 seed, int columns, int rows)
{
  g_autoptr (BlProject) other = bl_random_project (seed, (BlRandomProject){ columns, rows, 4 });

  return g_ptr_array_steal_index (other->levels, 0);
}

static gboolean
export_with_rows (const BlProject *start, int columns, int rows, GError **error)
{
  g_autoptr (BlProject) project = bl_shared_ref (start);
  g_autoptr (BlScript) script = bl_script_new ();

  g_ptr_array_add (((BlProject *) bl_shared_edit (&project))->levels, make_noise (2, columns, rows));
  bl_script_append (script, 2, BL_KEY_RIGHT);
  return bl_target_export (&bl_hunk_target, &(BlExport){ project, BL_ALL_LEVELS, .script = script }, "game",
                           NULL, error);
}

START_TEST (the_largest_plays_in_the_two_blocks_of_an_a500)
{
  g_autoptr (BlProject) project = bl_random_project (1, full_games[_i].first);
  g_autoptr (GError) error = NULL;
  int rows = 0;

  bl_level_insert_layer (project->levels->pdata[0], -1, bl_layer_new_objects ("Actors"));
  if (full_games[_i].has_actor)
    bl_test_add_object (project->levels->pdata[0], "", 0, (BlRect){ 0, 0, 16, 16 })->tile =
        (BlCell){ .tileset = 1 };
  for (int i = 0; i < full_games[_i].middle_levels; i++)
    g_ptr_array_add (project->levels, make_noise (3 + i, 450, 200));
  for (int step = 256; step > 0; step /= 2)
    rows += export_with_rows (project, full_games[_i].last_columns, rows + step, NULL) ? step : 0;
  /* A refused export leaves the last program that did fit. */
  ck_assert (!export_with_rows (project, full_games[_i].last_columns, rows + 1, &error));
  bl_assert_contains (error->message, "does not fit in other memory");
  ck_assert_int_eq (strstr (error->message, " of 409600") != NULL, full_games[_i].must_fit_slow_memory);

  g_autoptr (BlTestAmiga) amiga = boot_shell ("FailAt 21\nleave-memory\nfree-memory\ngame\nfree-memory\n");

  expect_report (amiga, "blitloom free=000"); /* less than 1 MB */
  for (guint level = 0; level <= project->levels->len; level++)
    {
      expect_report (amiga, "blitloom frames=2 dropped=0");
      bl_test_amiga_key (amiga, "key", "m");
    }
}
END_TEST

START_TEST (a_file_that_was_just_written_is_on_the_disk_while_it_plays)
{
  BlSceneTour tour = bl_scene_tour_random (1, (BlRandomScene){ 22, 18, 2 }, (BlSettings){ 0 }, 2);

  bl_scene_tour_export (&tour, "hunk", "game");

  /* Loading the program would give the file system time. */
  g_autoptr (BlTestAmiga) amiga = boot_shell ("Resident game PURE\nEcho >note Blitloom\ngame\n");

  expect_report (amiga, "blitloom frames=2 ");

  g_autoptr (BlRunResult) note = bl_test_run ("unadf", "-p", "disk.adf", "note");

  ck_assert_str_eq (note->text, "Blitloom\n");
}
END_TEST

START_TEST (its_error_screen_is_the_same_with_any_system_font)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 24, 19, 4 });
  gsize size;

  ck_assert (bl_target_export (&bl_hunk_target, &(BlExport){ project }, "game", NULL, NULL));

  g_autofree char *program = g_bytes_unref_to_data (bl_test_read ("game"), &size);
  char *magic = memmem (program, size, "BLZ1\0\0\0\0", 8); /* of a level that shares no art */

  magic[0] = 'x';
  ck_assert (g_file_set_contents ("game", program, (gssize) size, NULL));

  g_autoptr (BlTestAmiga) amiga = boot_shell ("FailAt 21\ngame\nchange-font\ngame\n");

  expect_report (amiga, "blitloom error: the game is damaged");

  g_autoptr (BlTestPicture) usual = bl_test_amiga_screenshot (amiga, 320, 256);

  ck_assert_ptr_nonnull (memmem (usual->pixels, sizeof (guint32) * 320 * 256, "\xff\xff\xff\xff", 4));
  bl_test_amiga_key (amiga, "key", "Escape");
  expect_report (amiga, "blitloom error: the game is damaged");
  ck_assert (bl_test_amiga_shows (amiga, usual));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, it_runs_twice_and_frees_all);
  tcase_add_loop_test (tests, the_largest_plays_in_the_two_blocks_of_an_a500, 0, G_N_ELEMENTS (full_games));
  tcase_add_test (tests, a_file_that_was_just_written_is_on_the_disk_while_it_plays);
  tcase_add_test (tests, its_error_screen_is_the_same_with_any_system_font);
}
