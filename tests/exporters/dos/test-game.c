/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays whole games in DOSBox, and compares them with what the command line renders. */
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "core/preview/simulator.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/process.h"
#include "tests/support/scene-tour.h"
#include "tests/support/tour.h"

#include <stdio.h>

#define WIDTH 320
#define HEIGHT 200
#define DAC_BITS 6
#define FAST_486 "[cpu]\ncycles=fixed 23880\n"

/* A smaller screen lies in the middle of black. */
static BlTestPicture *
render (const BlSceneTour *tour)
{
  g_autoptr (BlTestPicture) screen = bl_scene_tour_render (tour, "dos");
  BlTestPicture *monitor = bl_test_picture_new (WIDTH, HEIGHT);
  guint32 *corner = &monitor->pixels[(HEIGHT - screen->height) / 2 * WIDTH + (WIDTH - screen->width) / 2];

  for (gsize y = 0; y < (gsize) screen->height; y++)
    memcpy (&corner[y * WIDTH], &screen->pixels[y * screen->width], screen->width * sizeof *corner);
  bl_test_picture_round (monitor, DAC_BITS);
  return monitor;
}

/* Returns the last frame, once it is known to be the rendered one. */
static BlTestPicture *
play (const BlSceneTour *tour, const char *settings, const char *batch, gboolean keeps_up)
{
  bl_scene_tour_export (tour, "dos", "game");

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", settings, batch);
  g_autoptr (BlTestPicture) expected = render (tour);
  g_autofree char *report = bl_test_dos_read_report (dos);
  g_autofree char *wanted = g_strdup_printf ("blitloom frames=%u dropped=", bl_scene_tour_frames (tour));
  g_autoptr (BlScript) script = bl_script_load (tour->script, NULL);
  BlTestPicture *screen = bl_test_dos_screenshot (dos);

  printf ("%s: %s\n", strrchr (tour->script, '/') == NULL ? "a scene" : strrchr (tour->script, '/') + 1,
          report);
  bl_assert_same_picture (screen, expected, "the last frame");
  /* A script of steps has more pictures than counts, and must end as it does on the Amiga. */
  if (!script->counts_steps)
    bl_assert_contains (report, wanted);
  bl_scene_tour_assert_state (tour, script->counts_steps ? "adf" : "dos", report);
  ck_assert_msg ((strstr (report, " dropped=0 ") != NULL) == keeps_up, "%s", report);
  return screen;
}

static void
check_on_a_486 (BlSceneTour tour, const char *batch)
{
  bl_test_picture_free (play (&tour, FAST_486, batch, TRUE));
}

static const char *const samples[] = { "village", "platformer", "shooter", "scroller" };

/* tests/samples shows that the play-throughs end on the ending. */
START_TEST (a_sample_plays_to_its_end_and_drops_no_frame)
{
  check_on_a_486 (bl_scene_tour_sample (samples[_i]), NULL);
}
END_TEST

START_TEST (a_sample_in_mid_play_is_what_is_rendered)
{
  check_on_a_486 (bl_scene_tour_cut (bl_scene_tour_sample (samples[_i]), 450), NULL);
}
END_TEST

/* A 386 keeps up with the village's Mode X, but not with the platformer's parallax. */
START_TEST (a_box_drops_no_frame_and_is_what_is_rendered)
{
  BlSceneTour tour = bl_scene_tour_pausing (samples[_i]);

  bl_test_picture_free (play (&tour, _i == 0 ? NULL : FAST_486, NULL, TRUE));
}
END_TEST

static const struct
{
  BlRandomScene shape;
  BlSettings settings;
  const char *batch;
} scenes[] = {
  { { 30, 60, 8, .actors = 200 }, { .speed = 13 } },
  { { 30, 30, 8, .hero = BL_SCENE_TOP_DOWN, .actors = 70, .gradients = 1, .has_status_bar = TRUE } },
  { { 30, 30, 8, .hero = BL_SCENE_PLATFORMER, .actors = 70, .has_status_bar = TRUE }, .batch = "play /safe" },
  { { 24, 16, 4, 4, TRUE, .actors = 20 }, { .speed = 5 } },
  { { 30, 24, 4, 2, .hero = BL_SCENE_PLATFORMER, .actors = 40, .has_status_bar = TRUE }, { 271, 161 } },
};

START_TEST (a_random_scene_is_what_is_rendered)
{
  check_on_a_486 (bl_scene_tour_random (_i, scenes[_i].shape, scenes[_i].settings, 200), scenes[_i].batch);
}
END_TEST

START_TEST (adjusted_and_ended_animations_are_what_is_rendered)
{
  check_on_a_486 (bl_scene_tour_uneven_animations (), scenes[0].batch);
}
END_TEST

START_TEST (an_overrun_only_slows_a_script_of_pictures)
{
  BlSceneTour tour =
      bl_scene_tour_random (1, (BlRandomScene){ 23, 15, 8, .actors = 150 }, (BlSettings){ 0 }, 40);

  bl_test_picture_free (play (&tour, NULL, NULL, FALSE));
}
END_TEST

/* At these speeds a picture takes two or three of the display's. */
static const struct
{
  const char *settings;
  const char *batch;
} slow_pcs[] = { { "[cpu]\ncycles=fixed 520\n" }, { "[cpu]\ncycles=fixed 2000\n", "play /safe" } };

START_TEST (a_slow_pc_shows_fewer_pictures_and_keeps_the_speed)
{
  BlSceneTour tour = { bl_test_source_path ("tests/core/formats/version-1-samples/village.blitloom"),
                       "walk.txt" };

  bl_test_write_text (tour.script, "rate 50\n100 down\n100 right\n101 up left\n");
  bl_scene_tour_export (&tour, "dos", "game");

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", slow_pcs[_i].settings, slow_pcs[_i].batch);
  g_autofree char *report = bl_test_dos_read_report (dos);
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);
  g_autoptr (BlTestPicture) expected = render (&tour);
  guint64 shown = g_ascii_strtoull (strstr (report, "frames=") + strlen ("frames="), NULL, 10);
  guint64 dropped = g_ascii_strtoull (strstr (report, "dropped=") + strlen ("dropped="), NULL, 10);

  printf ("%s\n", report);
  bl_assert_same_picture (screen, expected, "the last frame");
  bl_scene_tour_assert_state (&tour, "adf", report);
  ck_assert_uint_gt (dropped, 100);
  ck_assert_double_eq_tol ((shown + dropped) / 70.0, 301 / 50.0, 0.15);
}
END_TEST

START_TEST (close_terrain_hides_tile_objects_as_in_tiled)
{
  BlSceneTour tour = bl_scene_tour_tiled ();
  g_autoptr (BlTestPicture) screen = play (&tour, FAST_486, NULL, TRUE);
  g_autoptr (BlTestPicture) map = bl_test_picture_from_tiled (BL_SCENE_TOUR_MAP, NULL);

  /* Tiled's picture starts three lines higher, to take in the layer's offset. */
  bl_assert_tour_ends_on (&(BlTour){ .x = BL_SCENE_TOUR_MAP_X, .y = BL_SCENE_TOUR_MAP_Y + 3 }, screen, map,
                          DAC_BITS);
}
END_TEST

static BlTestPicture *
draw_title (const BlProject *project)
{
  BlGame game;

  bl_game_init (&game, project, BL_ALL_LEVELS, BL_MACHINE_DOS, NULL);

  g_autoptr (BlBake) bake = bl_bake_new_for_game (&game, game.title, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_DOS);

  return bl_test_picture_from_colours (bl_simulator_scan_out (simulator), WIDTH, HEIGHT);
}

/* Compares the screen from line `top` down. */
static gboolean
shows (BlTestDos *dos, const BlTestPicture *expected, gsize top)
{
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);

  return screen->width == WIDTH && screen->height == HEIGHT
         && memcmp (&screen->pixels[top * WIDTH], &expected->pixels[top * WIDTH],
                    sizeof (guint32) * WIDTH * (HEIGHT - top))
                == 0;
}

/* Returns how far down the screen's left edge the raster-time bar goes. */
static int
measure_raster_bar (BlTestDos *dos, const BlTestPicture *plain)
{
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);
  int height = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    if (screen->pixels[i] != plain->pixels[i])
      {
        ck_assert_int_lt (i % WIDTH, 3);
        height = i / WIDTH + 1;
      }
  return height;
}

static const char *const fire_keys[] = { "space", "Return", "KP_Enter", "Control_L", "Control_R" };

/* The level moves, so it is known by its status bar. */
START_TEST (fire_leaves_the_title_and_r_shows_the_raster_bar)
{
  BlSceneTour tour = bl_scene_tour_cut (bl_scene_tour_sample ("platformer"), 1);
  g_autoptr (BlTestPicture) level = render (&tour);
  g_autoptr (BlProject) project = bl_project_load (tour.project, NULL, NULL);
  g_autoptr (BlTestPicture) title = draw_title (project);

  bl_test_expect_success (
      bl_test_run_blitloom ("export", tour.project, "--target", "dos", "--test-keys", "-o", "game"));

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", NULL, _i == 1 ? "play /safe" : NULL);

  bl_test_wait_until (shows (dos, title, 0));
  bl_test_dos_key (dos, "key", "r");
  bl_test_wait_until (measure_raster_bar (dos, title) > 0);
  bl_test_dos_key (dos, "key", "r");
  bl_test_wait_until (shows (dos, title, 0));
  bl_test_dos_key (dos, "key", fire_keys[_i]);
  bl_test_wait_until (shows (dos, level, HEIGHT - BL_STATUS_HEIGHT));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_sample_plays_to_its_end_and_drops_no_frame, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, a_sample_in_mid_play_is_what_is_rendered, 0, bl_test_is_long () ? 2 : 1);
  tcase_add_loop_test (tests, a_box_drops_no_frame_and_is_what_is_rendered, 0, 2);
  tcase_add_test (tests, adjusted_and_ended_animations_are_what_is_rendered);
  tcase_add_loop_test (tests, a_random_scene_is_what_is_rendered, 0, G_N_ELEMENTS (scenes));
  tcase_add_test (tests, an_overrun_only_slows_a_script_of_pictures);
  tcase_add_loop_test (tests, a_slow_pc_shows_fewer_pictures_and_keeps_the_speed, 0, G_N_ELEMENTS (slow_pcs));
  tcase_add_test (tests, close_terrain_hides_tile_objects_as_in_tiled);
  tcase_add_loop_test (tests, fire_leaves_the_title_and_r_shows_the_raster_bar, 0, G_N_ELEMENTS (fire_keys));
}
