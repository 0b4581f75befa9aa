/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the DOS player in DOSBox on levels that only scroll: its picture, keys, limits and errors. */
#include "exporters/dos/player/footprint.h"
#include "exporters/targets.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/dos/sound-scene.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"
#include "tests/support/sound/module-generator.h"
#include "tests/support/tour.h"

#include <stdio.h>

#define WIDTH 320
#define HEIGHT 200
#define DAC_BITS 6
#define VECTOR_BYTES 1024
#define TEXT_MODE 3
#define TILE_BYTES 260L /* with its entry in the directory */

/* This name has what DOSBox's shell would take for a quotation, a variable, a redirection and a second
 * command. */
#define AWKWARD_FOLDER "my \"gäme\" %PATH% > x\nexit"

/* The level is 1,120×1,760 pixels, with 100K of tiles. Going down 745 lines takes the pages once round VGA
 * memory. */
static const BlRandomProject tall_level = { 70, 110, 256, .tiles = 400 };
static const BlTour random_tours[] = {
  { NULL, { .speed = 16 }, { { 50, R | D }, { 50, D }, { 1, L | U }, { 1, R | D } }, -1, -1 },
  { NULL, { .speed = 13 }, { { 119, R | D }, { 1, L | U }, { 66, U }, { 30, L | U }, { 9, D } }, 397, 403 },
  /* This ends where the end of video memory cuts the page whose turn it would be. */
  { NULL, { .speed = 7 }, { { 90, R | D }, { 1, L | U }, { 25, L }, { 1 } }, 448, 623 },
  { NULL, { .speed = 5 }, { { 80, R | D }, { 7, L | D }, { 3, R | U } }, 380, 420 },
  { NULL, { .speed = 2 }, { { 83, R | D } }, 166, 166 },
};

static const BlTour corpus_tours[] = {
  { OUTSIDE,
    { .speed = 1 },
    { { 16, R | D }, { 1, L | U }, { 1, R | D }, { 64, R | D }, { 3, U }, { 1, L } },
    79,
    77 },
  { OUTSIDE, { .speed = 8 }, { { 55, R }, { 40, D }, { 55, L } }, 0, -1 },
  { CASTLE, { .speed = 16 }, { { 115, R | D } }, -1, -1 },
  { CASTLE, { .speed = 11 }, { { 100, R | D }, { 101, L | U } }, 0, 0 },
  { XMAS, { .speed = 3 }, { { 110, R | D }, { 9, U } }, -1, 0 },
};

static void
export_folder (const char *folder, const BlProject *project, BlSettings settings, const BlScript *script)
{
  g_autoptr (GError) error = NULL;

  bl_target_export (&bl_dos_target, &(BlExport){ project, BL_ALL_LEVELS, settings, script }, folder, NULL,
                    &error);
  bl_assert_no_error (error);
}

static void
check_end (BlTestDos *dos, const BlTour *tour, guint frames, const BlTestPicture *level)
{
  g_autofree char *report = bl_test_dos_read_report (dos);
  g_autofree char *wanted = g_strdup_printf ("blitloom frames=%u dropped=0 worst_ticks=", frames);
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);

  printf ("at %d: %s\n", tour->settings.speed, report);
  bl_assert_contains (report, wanted);
  ck_assert (screen->width == WIDTH && screen->height == HEIGHT);
  bl_assert_tour_ends_on (tour, screen, level, DAC_BITS);
}

static void
check_tour (const BlTour *tour, const BlProject *project, const BlTestPicture *level)
{
  guint frames;
  g_autoptr (BlScript) script = bl_tour_script (tour, &frames);

  export_folder (AWKWARD_FOLDER, project, tour->settings, script);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot (AWKWARD_FOLDER, NULL, NULL);

  check_end (dos, tour, frames, level);
}

START_TEST (a_script_ends_on_the_plain_redraw)
{
  g_autoptr (BlProject) project = bl_random_project (_i, tall_level);
  g_autoptr (BlTestPicture) level = bl_reference_level (project, 0);

  check_tour (&random_tours[_i], project, level);

  guint frames;
  g_autoptr (BlScript) script = bl_tour_script (&random_tours[_i], &frames);

  bl_test_dos_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, random_tours[_i].settings, script },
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

/* Without this test, dropped=0 in the others would prove nothing. */
START_TEST (a_slow_machine_reports_dropped_frames)
{
  g_autoptr (BlProject) project = bl_random_project (1, tall_level);
  g_autoptr (BlScript) script = bl_script_new ();

  bl_script_append (script, 20, R | D);
  export_folder ("game", project, (BlSettings){ .speed = 16 }, script);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", "[cpu]\ncycles=fixed 600\n", NULL);
  g_autofree char *report = bl_test_dos_read_report (dos);

  bl_assert_contains (report, "frames=20 dropped=");
  ck_assert_ptr_null (strstr (report, "dropped=0"));
}
END_TEST

/* Compares five bits of each gun, which is all that DOSBox keeps as "vgaonly". */
static gboolean
is_view_at (const BlTestPicture *screen, const BlTestPicture *level, int x, int y)
{
  if (screen->width != WIDTH || screen->height != HEIGHT)
    return FALSE;
  for (gsize row = 0; row < HEIGHT; row++)
    for (gsize i = 0; i < WIDTH; i++)
      if ((screen->pixels[row * WIDTH + i] ^ level->pixels[(y + row) * level->width + x + i]) & 0xf8f8f8)
        return FALSE;
  return TRUE;
}

/* Returns the camera's x, if the screen shows the level from a place where y is `slope` times that, or else
 * -1. */
static int
find_camera (BlTestDos *dos, const BlTestPicture *level, int slope)
{
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);

  for (int x = 0; x <= level->width - WIDTH && x * slope <= level->height - HEIGHT; x++)
    if (is_view_at (screen, level, x, x * slope))
      return x;
  return -1;
}

static const struct
{
  const char *settings;
  const char *batch;
  gboolean has_music;
} paces[] = {
  { NULL, NULL },
  /* These displays do not wrap at 64K. */
  { "[dosbox]\nmachine=svga_et4000\n", NULL },
  { "[dosbox]\nmachine=vgaonly\n", NULL },
  /* These overrun. */
  { "[cpu]\ncycles=fixed 400\n", NULL },
  { "[cpu]\ncycles=fixed 2000\n", "play /safe" },
  /* Here the copy to the card is slower than the beam, which only this card follows line by line. */
  { "[dosbox]\nmachine=vgaonly\n[cpu]\ncycles=fixed 900\n", "play /safe" },
  /* These overrun, so the sound card's interrupt mixes as they draw and copy. */
  { "[cpu]\ncycles=fixed 1000\n", NULL, TRUE },
  { "[dosbox]\nmachine=vgaonly\n[cpu]\ncycles=fixed 1500\n", "play /safe", TRUE },
};

/* A frame that took its start address from one step and its panning from another would be off the diagonal.
 */
START_TEST (frames_are_whole_while_it_scrolls)
{
  g_autoptr (BlProject) project = bl_random_project (1, tall_level);
  g_autoptr (BlTestPicture) level = bl_reference_machine (project, 0, BL_MACHINE_DOS, WIDTH, HEIGHT);
  g_autoptr (BlScript) script = bl_script_new ();
  int speed = paces[_i].has_music ? 15 : 3;

  if (paces[_i].has_music)
    bl_test_add_music (project, bl_test_tune_new (125));
  for (int leg = 0; leg < 70 * speed; leg++)
    bl_script_append (script, 750 / speed, leg % 2 == 0 ? R | D : L | U);
  export_folder ("game", project, (BlSettings){ .speed = speed }, script);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", paces[_i].settings, paces[_i].batch);

  bl_test_wait_until (find_camera (dos, level, 1) > 0);
  for (int i = 0; i < 12; i++)
    ck_assert_int_ge (find_camera (dos, level, 1), 0);
}
END_TEST

static gboolean
shows (BlTestDos *dos, const BlTestPicture *level, int x, int y)
{
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);

  return is_view_at (screen, level, x, y);
}

static void
hold_until_at (BlTestDos *dos, const char *keys, const BlTestPicture *level, int x, int y)
{
  bl_test_dos_key (dos, "keydown", keys);
  bl_test_wait_until (shows (dos, level, x, y));
  bl_test_dos_key (dos, "keyup", keys);
}

/* At 16 pixels a frame, only inertia can leave the camera between two tiles. */
static gboolean
a_tap_ends_between_tiles (BlTestDos *dos, const BlTestPicture *level)
{
  int x = find_camera (dos, level, 0);

  ck_assert_int_ge (x, 0);
  if (x % 16 != 0)
    return TRUE;
  bl_test_dos_key (dos, "key", x == 0 ? "Right" : "Left");
  return FALSE;
}

START_TEST (keys_steer_change_level_and_quit)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();
  g_autoptr (BlTestPicture) first = bl_reference_machine (project, 0, BL_MACHINE_DOS, WIDTH, HEIGHT);
  g_autoptr (BlTestPicture) second = bl_reference_machine (project, 1, BL_MACHINE_DOS, WIDTH, HEIGHT);

  export_folder ("game", project, (BlSettings){ .speed = 16 }, NULL);
  bl_test_expect_success (bl_test_run ("nasm", "-o", "game/DUMP.COM",
                                       bl_test_source_path ("tests/exporters/dos/dump-state.asm")));

  g_autoptr (BlTestDos) dos =
      bl_test_dos_boot ("game", NULL, "dump > BEFORE\nplay\nif errorlevel 1 exit\ndump > AFTER");

  bl_test_wait_until (shows (dos, first, 0, 0));
  hold_until_at (dos, "Right", first, 64, 0);
  hold_until_at (dos, "Down", first, 64, 104);
  hold_until_at (dos, "Left", first, 0, 104);
  hold_until_at (dos, "Up", first, 0, 0);
  hold_until_at (dos, "Right+Down", first, 64, 104);
  hold_until_at (dos, "m", second, 0, 0);
  for (int i = 0; i < 3; i++)
    ck_assert (!a_tap_ends_between_tiles (dos, second));
  bl_test_dos_key (dos, "key", "k");
  bl_test_wait_until (a_tap_ends_between_tiles (dos, second));
  hold_until_at (dos, "m", first, 0, 0);
  bl_test_dos_key (dos, "key", "Escape");
  bl_test_dos_await_end (dos);

  g_autoptr (GBytes) before = bl_test_read ("game/BEFORE");
  g_autoptr (GBytes) after = bl_test_read ("game/AFTER");
  const guint8 *state = g_bytes_get_data (after, NULL);

  ck_assert_uint_gt (g_bytes_get_size (after), VECTOR_BYTES);
  ck_assert_int_eq (state[VECTOR_BYTES], TEXT_MODE);
  ck_assert (g_bytes_equal (before, after));
}
END_TEST

START_TEST (the_keypad_steers_and_a_held_key_stays_held)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();
  g_autoptr (BlTestPicture) first = bl_reference_machine (project, 0, BL_MACHINE_DOS, WIDTH, HEIGHT);
  g_autoptr (BlTestPicture) second = bl_reference_machine (project, 1, BL_MACHINE_DOS, WIDTH, HEIGHT);

  export_folder ("game", project, (BlSettings){ .speed = 16 }, NULL);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", NULL, NULL);

  bl_test_wait_until (shows (dos, first, 0, 0));
  hold_until_at (dos, "KP_Right+KP_Down", first, 64, 104);
  hold_until_at (dos, "KP_Left+KP_Up", first, 0, 0);

  /* Left holds the camera still until one of the two keys for right has been let go. */
  bl_test_dos_key (dos, "keydown", "Left+Right+KP_Right");
  bl_test_dos_key (dos, "keyup", "KP_Right");
  bl_test_dos_key (dos, "keyup", "Left");
  bl_test_wait_until (shows (dos, first, 64, 0));

  /* Right is still down. */
  hold_until_at (dos, "m", second, 48, 0);
}
END_TEST

/* Fails unless the player prints just that line, and sets the error level. */
static void
check_refusal (const char *settings, const char *preparation, const char *line)
{
  g_autofree char *batch = g_strconcat (preparation, "\nplay > SAID\nif not errorlevel 1 del SAID", NULL);
  g_autofree char *wanted = g_strconcat (line, "\r\n", NULL);

  bl_test_dos_run ("game", settings, batch);

  g_autoptr (GBytes) said = bl_test_read ("game/SAID");

  ck_assert_str_eq (g_bytes_get_data (said, NULL), wanted);
}

/* DOSBox has no processor older than a 386. */
static const struct
{
  const char *settings;
  const char *preparation;
  const char *line;
} refusals[] = {
  { "[dosbox]\nmachine=ega\n", "", "This game needs a VGA card." },
  { "[dosbox]\nmachine=cga\n", "", "This game needs a VGA card." },
  { NULL, "del LEVEL1.DAT", "LEVEL1.DAT is missing." },
  { NULL, "del LEVEL2.DAT", "LEVEL2.DAT is missing." },
  { NULL, "echo more>> LEVEL1.DAT", "LEVEL1.DAT is damaged." },
  { NULL, "echo 90 right> SCRIPT.DAT", "SCRIPT.DAT is damaged." },
};

START_TEST (a_refusal_is_one_line)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();

  export_folder ("game", project, (BlSettings){ 0 }, NULL);
  check_refusal (refusals[_i].settings, refusals[_i].preparation, refusals[_i].line);
}
END_TEST

static BlCost
find_memory_cost (const BlProject *project, const BlScript *script)
{
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();

  ck_assert (bl_dos_target.build (&(BlExport){ project, 0, .script = script }, output, budget, NULL, NULL));

  BlCost cost = g_array_index (budget, BlCost, 0);

  ck_assert_str_eq (cost.id, "conventional-memory");
  return (BlCost){ .used = cost.used, .limit = cost.limit };
}

/* The level gets as many tiles as the budget allows, and a map of more than 64K. */
START_TEST (the_memory_budget_is_exact)
{
  static const BlTour tour = { NULL, { .speed = 16 }, { { 190, R | D } }, -1, -1 };
  BlRandomProject shape = { 200, 200, 256, .tiles = 1000 };
  guint frames;
  g_autoptr (BlScript) script = bl_tour_script (&tour, &frames);
  g_autoptr (BlProject) smaller = bl_random_project (5, shape);
  BlCost cost = find_memory_cost (smaller, script);

  shape.tiles += (int) ((cost.limit - cost.used - BL_DOS_PARAGRAPH) / TILE_BYTES);

  g_autoptr (BlProject) project = bl_random_project (5, shape);
  g_autoptr (BlTestPicture) level = bl_reference_level (project, 0);

  cost = find_memory_cost (project, script);
  ck_assert_int_gt (cost.used, cost.limit - 2 * TILE_BYTES);
  export_folder ("game", project, tour.settings, script);
  bl_test_dos_leave_free (cost.used - 16);
  check_refusal (NULL, "keep", "This game needs 1K more conventional memory.");
  bl_test_dos_leave_free (cost.used);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", NULL, "keep\nplay");

  check_end (dos, &tour, frames, level);
}
END_TEST

START_TEST (the_composite_displays_memory_budget_is_exact)
{
  g_autoptr (BlProject) project = bl_random_scene (
      1, (BlRandomScene){ 24, 16, 4, 2, .hero = BL_SCENE_TOP_DOWN, .actors = 10, .has_status_bar = TRUE });
  g_autoptr (BlScript) script = bl_random_script (1, 5);
  gint64 used = find_memory_cost (project, script).used;

  export_folder ("game", project, (BlSettings){ 0 }, script);
  bl_test_dos_leave_free (used - 16);
  check_refusal (NULL, "keep", "This game needs 1K more conventional memory.");
  bl_test_dos_leave_free (used);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", NULL, "keep\nplay");
  g_autofree char *report = bl_test_dos_read_report (dos);

  bl_assert_contains (report, "frames=5 ");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_script_ends_on_the_plain_redraw, 0,
                       bl_test_is_long () ? G_N_ELEMENTS (random_tours) : 3);
  if (bl_test_has_corpus ())
    tcase_add_loop_test (tests, a_script_ends_on_what_tiled_draws, 0,
                         bl_test_is_long () ? G_N_ELEMENTS (corpus_tours) : 1);
  tcase_add_test (tests, a_slow_machine_reports_dropped_frames);
  tcase_add_loop_test (tests, frames_are_whole_while_it_scrolls, 0, G_N_ELEMENTS (paces));
  tcase_add_test (tests, keys_steer_change_level_and_quit);
  tcase_add_test (tests, the_keypad_steers_and_a_held_key_stays_held);
  tcase_add_loop_test (tests, a_refusal_is_one_line, 0, G_N_ELEMENTS (refusals));
  tcase_add_test (tests, the_memory_budget_is_exact);
  tcase_add_test (tests, the_composite_displays_memory_budget_is_exact);
}
