/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the Amiga player in FS-UAE on levels that only scroll: its picture, keys, limits and errors. */
#include "core/bake/bake.h"
#include "core/engine/amiga/screen.h"
#include "exporters/amiga/player/loading/ofs.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"
#include "tests/support/tour.h"

#include <stdio.h>

static const BlTour random_tours[] = {
  { NULL,
    { 288, 192, 5, 4 },
    { { 130, R | D }, { 1, L | U }, { 9, R | U }, { 61, L | U }, { 23, R | D } },
    400,
    328 },
  { NULL, { 304, 201, 3, 3 }, { { 90, R | D }, { 7, L }, { 5, U } }, 249, 255 },
  { NULL, { 128, 64, 1, 2 }, { { 90, R | D }, { 3, L | U } }, 174, 174 },
  { NULL, { 320, 256, 2, 1 }, { { 75, R | D } }, 75, 75, 257 },
};

static const BlTour corpus_tours[] = {
  { OUTSIDE,
    { 320, 256, 0, 1 },
    { { 80, R | D }, { 1, L | U }, { 1, R | D }, { 3, U }, { 1, L } },
    79,
    77,
    255 },
  { OUTSIDE, { 320, 256, 0, 1 }, { { 1, R | D }, { 1, L | U }, { 76, R | D }, { 21, R } }, 97, 76, 256 },
  { OUTSIDE, { 320, 256, 0, 4 }, { { 110, R }, { 70, D }, { 110, L } }, 0, -1 },
  { CASTLE, { 320, 256, 0, 4 }, { { 450, R | D } }, -1, -1 },
  { CASTLE, { 288, 192, 0, 4 }, { { 160, R | D }, { 170, L | U } }, 0, 0 },
  { XMAS, { 320, 256, 0, 3 }, { { 110, R | D } }, -1, 0 },
};

static void
export_disk (const BlProject *project, BlSettings settings, const BlScript *script)
{
  g_autoptr (GError) error = NULL;

  bl_target_export (&bl_adf_target, &(BlExport){ project, BL_ALL_LEVELS, settings, script }, "disk.adf", NULL,
                    &error);
  bl_assert_no_error (error);
}

static int
find_wrap_line (const BlProject *project, const BlTour *tour)
{
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &tour->settings, NULL, NULL);
  const BlPack *pack = bl_bake_get_pack (bake);
  BlPatch patches[BL_RING_MAX_PATCHES];
  BlAmigaScreen screen;
  BlRing ring;

  bl_amiga_screen_start (&screen, pack->header);
  bl_ring_start (&ring, pack->header, pack->playfields);
  bl_ring_jump (&ring, &(BlScroll){ 0, 0 }, patches);
  for (int y = 1; y <= tour->y; y++)
    bl_ring_step (&ring, &(BlScroll){ 0, y }, patches);
  return bl_amiga_screen_wrap_line (&screen, &ring);
}

static void
check_tour (const BlTour *tour, const BlProject *project, const BlTestPicture *level)
{
  guint frames;
  g_autoptr (BlScript) script = bl_tour_script (tour, &frames);
  int width = tour->settings.screen_width;
  int height = tour->settings.screen_height;

  if (tour->wrap_line != 0)
    ck_assert_int_eq (find_wrap_line (project, tour), tour->wrap_line);
  export_disk (project, tour->settings, script);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("disk.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autofree char *wanted = g_strdup_printf ("blitloom frames=%u dropped=0 worst_lines=", frames);

  printf ("%d×%d at %d: %s\n", width, height, tour->settings.speed, report);
  bl_assert_contains (report, wanted);

  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, width, height);

  bl_assert_tour_ends_on (tour, actual, level, 4);
}

START_TEST (a_script_ends_on_the_plain_redraw)
{
  const BlTour *tour = &random_tours[_i];
  g_autoptr (BlProject) project =
      bl_random_project (_i, (BlRandomProject){ 70, 60, 1 << tour->settings.depth });

  /* The art of a random project leaves out entry 0, which with one bitplane would make it blank. */
  if (tour->settings.depth == 1)
    {
      g_clear_pointer (&project, bl_shared_unref);
      project = bl_random_project (_i, (BlRandomProject){ 70, 60, 3 });
    }

  g_autoptr (BlTestPicture) level = bl_reference_level (project, 0);

  check_tour (tour, project, level);

  guint frames;
  g_autoptr (BlScript) script = bl_tour_script (&random_tours[_i], &frames);

  bl_test_amiga_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, random_tours[_i].settings, script },
                                   NULL);
}
END_TEST

START_TEST (a_script_ends_on_what_tiled_draws)
{
  const BlTour *tour = &corpus_tours[_i];
  g_autoptr (BlProject) project = bl_tour_import (tour->map);
  g_autoptr (BlTestPicture) level = bl_tour_draw_with_tiled (tour->map);

  check_tour (tour, project, level);
}
END_TEST

static gboolean
shows (BlTestAmiga *amiga, const BlProject *project, guint level_index, int x, int y)
{
  g_autoptr (BlTestPicture) level = bl_reference_machine (project, level_index, BL_MACHINE_AMIGA, 320, 256);
  g_autoptr (BlTestPicture) expected = bl_test_picture_cut (level, x, y, 320, 256, 1);

  return bl_test_amiga_shows (amiga, expected);
}

static void
hold_until_at (BlTestAmiga *amiga, const char *key, const BlProject *project, guint level_index, int x, int y)
{
  bl_test_amiga_key (amiga, "keydown", key);
  bl_test_wait_until (shows (amiga, project, level_index, x, y));
  bl_test_amiga_key (amiga, "keyup", key);
}

START_TEST (keys_and_joystick_steer_and_change_level)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();

  export_disk (project, (BlSettings){ 0 }, NULL);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("disk.adf", NULL);

  bl_test_amiga_wait_for_rom (amiga);
  bl_test_wait_until (shows (amiga, project, 0, 0, 0));
  hold_until_at (amiga, "Right", project, 0, 64, 0);
  hold_until_at (amiga, "Down", project, 0, 64, 48);
  hold_until_at (amiga, "Left", project, 0, 0, 48);
  hold_until_at (amiga, "Up", project, 0, 0, 0);
  hold_until_at (amiga, "m", project, 1, 0, 0);
  bl_test_amiga_key (amiga, "key", "k");
  hold_until_at (amiga, "s", project, 1, 0, 64);
  hold_until_at (amiga, "d", project, 1, 48, 64);
  hold_until_at (amiga, "w", project, 1, 48, 0);
  hold_until_at (amiga, "a", project, 1, 0, 0);
  hold_until_at (amiga, "m", project, 0, 0, 0);
}
END_TEST

/* The level gets as many tiles as the budget allows. */
START_TEST (a_level_at_the_limits_loads)
{
  static const BlTour tour = { NULL, { 320, 256, 5, 4 }, { { 30, R | D } }, 120, 120 };
  BlRandomProject shape = { 150, 150, 32, .tiles = 1000 };
  g_autoptr (BlProject) smaller = bl_random_project (5, shape);
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();

  ck_assert (bl_adf_target.build (&(BlExport){ smaller, 0, tour.settings }, output, budget, NULL, NULL));

  BlCost cost = g_array_index (budget, BlCost, 1);

  ck_assert_str_eq (cost.id, "other-memory");
  shape.tiles += (cost.limit - cost.used - 120) / 160; /* the script takes 120 bytes, and a tile 160 */

  g_autoptr (BlProject) project = bl_random_project (5, shape);
  g_autoptr (BlTestPicture) level = bl_reference_level (project, 0);

  check_tour (&tour, project, level);
}
END_TEST

START_TEST (a_damaged_disk_says_so)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });
  gsize size;

  export_disk (project, (BlSettings){ 0 }, NULL);

  g_autofree char *disk = g_bytes_unref_to_data (bl_test_read ("disk.adf"), &size);

  *(char *) memmem (disk, size, "$VER:", strlen ("$VER:")) ^= 1; /* in the archive's first block */
  ck_assert (g_file_set_contents ("disk.adf", disk, size, NULL));

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("disk.adf", NULL);
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, 320, 256);
  int white = 0;

  ck_assert_str_eq (report, "blitloom error: the disk is damaged");
  ck_assert_uint_eq (screen->pixels[0], 0xff880000);
  for (int i = 0; i < 320 * 256; i++)
    white += screen->pixels[i] == 0xffffffff;
  ck_assert_int_gt (white, 200);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_script_ends_on_the_plain_redraw, 0,
                       bl_test_is_long () ? G_N_ELEMENTS (random_tours) : 2);
  if (bl_test_has_corpus ())
    tcase_add_loop_test (tests, a_script_ends_on_what_tiled_draws, 0,
                         bl_test_is_long () ? G_N_ELEMENTS (corpus_tours) : 1);
  tcase_add_test (tests, a_damaged_disk_says_so);
  tcase_add_test (tests, a_level_at_the_limits_loads);
  tcase_add_test (tests, keys_and_joystick_steer_and_change_level);
}
