/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays whole scenes and games in FS-UAE, from the command line's exports. */
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "core/preview/simulator.h"
#include "exporters/targets.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/process.h"
#include "tests/support/scene-tour.h"
#include "tests/support/tour.h"

#include <stdio.h>

typedef enum
{
  KEEPS_UP,
  MAY_DROP,
  DROPS,
} Pace;

static void
check_screen (BlTestAmiga *amiga, const BlSceneTour *tour, Pace pace)
{
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (tour, "adf");
  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autofree char *frames = g_strdup_printf ("blitloom frames=%u ", bl_scene_tour_frames (tour));
  g_autofree char *name = g_path_get_basename (tour->project);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, expected->width, expected->height);

  printf ("%s: %s\n", name, report);
  bl_assert_contains (report, frames);
  bl_scene_tour_assert_state (tour, "adf", report);
  bl_assert_same_picture (actual, expected, "%s", report);
  if (pace != MAY_DROP)
    ck_assert_msg ((strstr (report, " dropped=0 ") != NULL) == (pace == KEEPS_UP), "%s", report);
}

static BlTestAmiga *
play (BlSceneTour tour, Pace pace)
{
  bl_scene_tour_export (&tour, "adf", "disk.adf");

  BlTestAmiga *amiga = bl_test_amiga_boot ("disk.adf", NULL);

  check_screen (amiga, &tour, pace);
  return amiga;
}

static const char *const samples[] = { "village", "platformer", "shooter", "scroller" };

/* The three games end on the ending. */
START_TEST (a_sample_plays_through_and_drops_no_frame)
{
  bl_test_amiga_free (play (bl_scene_tour_sample (samples[_i]), KEEPS_UP));
}
END_TEST

START_TEST (a_game_shows_what_the_preview_does_on_the_way)
{
  bl_test_amiga_free (play (bl_scene_tour_cut (bl_scene_tour_sample (samples[_i]), 250), KEEPS_UP));
}
END_TEST

START_TEST (the_platformers_profile_plays_on_an_a1200_and_drops_no_frame)
{
  BlSceneTour tour = bl_scene_tour_sample ("platformer");

  if (!bl_test_is_long ())
    tour = bl_scene_tour_cut (tour, 250);
  bl_test_expect_success (bl_test_run_blitloom ("export", tour.project, "--profile", "A1200", "--script",
                                                tour.script, "-o", "disk.adf"));

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot_on (&bl_hardware[BL_HARDWARE_A1200_PAL], "disk.adf", NULL);

  tour.settings.chipset = BL_CHIPSET_AGA;
  check_screen (amiga, &tour, KEEPS_UP);
}
END_TEST

START_TEST (a_box_drops_no_frame_and_is_what_the_preview_shows)
{
  BlSceneTour tour = bl_scene_tour_pausing (samples[_i]);

  /* The village needs a smaller screen to have room for the tallest box. On a low one, the platformer's box
   * is at the top. */
  tour.settings = _i == 0 ? (BlSettings){ 288, 192 } : (BlSettings){ 320, 96 };
  bl_test_amiga_free (play (tour, KEEPS_UP));
}
END_TEST

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
  Pace pace;
} scenes[] = {
  { { .speed = 4 }, { 26, 24, 5, .actors = 70, .gradients = 2 }, DROPS },
  { { 304, 201 }, { 30, 26, 4, 2, FALSE, BL_SCENE_PLATFORMER, 30, 2, TRUE }, MAY_DROP },
  { { 208, 160, .speed = 3 }, { 24, 24, 4, 2, TRUE, .actors = 50 }, MAY_DROP },
  /* This has light and heavy frames by turns. */
  { { 288, 192, .speed = 4 }, { 30, 26, 5 }, KEEPS_UP },
  /* This has Bobs on every edge of a small screen, and on its wrap. */
  { { 128, 64, .speed = 3 }, { 11, 8, 2, .actors = 60 }, MAY_DROP },
};

START_TEST (a_random_scene_ends_on_what_the_preview_shows)
{
  bl_test_amiga_free (
      play (bl_scene_tour_random (_i, scenes[_i].shape, scenes[_i].settings, 120), scenes[_i].pace));
}
END_TEST

START_TEST (adjusted_and_ended_animations_end_on_what_the_preview_shows)
{
  bl_test_amiga_free (play (bl_scene_tour_uneven_animations (), MAY_DROP));
}
END_TEST

/* An A500's processor waits for the blitter whether it asks or not. This one runs on. */
START_TEST (a_faster_amiga_shows_the_same)
{
  BlSceneTour tour = bl_scene_tour_random (5, (BlRandomScene){ 30, 26, 5, .actors = 50 },
                                           (BlSettings){ 288, 192, .speed = 4 }, 120);

  bl_scene_tour_export (&tour, "adf", "disk.adf");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot_on (&bl_hardware[BL_HARDWARE_A1200_PAL], "disk.adf",
                                                         (const char *const[]){ "--fast_memory=4096", NULL });

  check_screen (amiga, &tour, MAY_DROP);
}
END_TEST

static const struct
{
  BlSettings settings;
  int bobs;
} crowds[] = {
  { { 288, 192, 5, 4 }, 20 },
  { { 320, 256, 4, 4 }, 22 },
};

START_TEST (a_crowd_of_plain_bobs_ends_on_what_the_preview_shows)
{
  g_autoptr (BlProject) project = bl_scene_of_crowd (crowds[_i].settings.depth, crowds[_i].bobs);

  ck_assert (bl_project_save (project, "crowd.blitloom", NULL));
  bl_test_write_text ("crowd.script", BL_SCENE_CROWD_SCRIPT);
  printf ("%d×%d×%d, %d Bobs, ", crowds[_i].settings.screen_width, crowds[_i].settings.screen_height,
          crowds[_i].settings.depth, crowds[_i].bobs);
  bl_test_amiga_free (
      play ((BlSceneTour){ "crowd.blitloom", "crowd.script", crowds[_i].settings }, MAY_DROP));
}
END_TEST

START_TEST (both_wraps_and_two_gradients_meet_on_line_256)
{
  g_autoptr (BlProject) project = bl_scene_of_meeting_wraps ();

  ck_assert (bl_project_save (project, "wraps.blitloom", NULL));
  bl_test_write_text ("wraps.script", G_STRINGIFY (BL_SCENE_Y_OF_LINE_256) " right down\n");
  bl_test_amiga_free (play ((BlSceneTour){ "wraps.blitloom", "wraps.script", { .speed = 1 } }, MAY_DROP));
}
END_TEST

START_TEST (close_terrain_covers_tile_objects_as_in_tiled)
{
  g_autoptr (BlTestAmiga) amiga = play (bl_scene_tour_tiled (), MAY_DROP);
  g_autoptr (BlTestPicture) actual = bl_test_amiga_screenshot (amiga, 320, 256);
  g_autoptr (BlTestPicture) map = bl_test_picture_from_tiled (BL_SCENE_TOUR_MAP, NULL);

  /* Tiled grows its picture at the top for the close layer's offset. */
  bl_assert_tour_ends_on (&(BlTour){ .x = BL_SCENE_TOUR_MAP_X, .y = BL_SCENE_TOUR_MAP_Y + 3 }, actual, map,
                          4);
}
END_TEST

/* Looks at raster line 28, which is in the top border. */
static gboolean
has_red_border (BlTestAmiga *amiga)
{
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, 336, 288);

  return screen->pixels[0] == 0xffff0000;
}

START_TEST (fire_leaves_the_title_and_r_shows_the_raster_bar)
{
  g_autoptr (BlProject) project = bl_tour_two_levels ();
  g_autoptr (BlProject) sample = bl_project_load (bl_scene_tour_sample ("platformer").project, NULL, NULL);
  BlGame game;

  project->title = bl_shared_ref (sample->title);
  ck_assert (
      bl_target_export (&bl_adf_target, &(BlExport){ project, BL_ALL_LEVELS }, "disk.adf", NULL, NULL));
  bl_game_init (&game, project, BL_ALL_LEVELS, BL_MACHINE_AMIGA, NULL);

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot ("disk.adf", NULL);

  bl_test_amiga_wait_for_rom (amiga);
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (BlBake) bake = bl_bake_new_for_game (&game, i == 0 ? game.title : 0, NULL, NULL);
      g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);
      g_autoptr (BlTestPicture) expected =
          bl_test_picture_from_colours (bl_simulator_scan_out (simulator), 320, 256);

      bl_test_wait_until (bl_test_amiga_shows (amiga, expected));
      bl_test_amiga_key (amiga, i == 0 ? "keydown" : "keyup", "space");
    }
  ck_assert (!has_red_border (amiga));
  bl_test_amiga_key (amiga, "key", "r");
  bl_test_wait_until (has_red_border (amiga));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_crowd_of_plain_bobs_ends_on_what_the_preview_shows, 0,
                       bl_test_is_long () ? G_N_ELEMENTS (crowds) : 1);
  tcase_add_loop_test (tests, a_sample_plays_through_and_drops_no_frame, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, a_game_shows_what_the_preview_does_on_the_way, 0, bl_test_is_long () ? 2 : 1);
  tcase_add_test (tests, the_platformers_profile_plays_on_an_a1200_and_drops_no_frame);
  tcase_add_test (tests, adjusted_and_ended_animations_end_on_what_the_preview_shows);
  tcase_add_loop_test (tests, a_random_scene_ends_on_what_the_preview_shows, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, a_box_drops_no_frame_and_is_what_the_preview_shows, 0,
                       bl_test_is_long () ? 2 : 1);
  tcase_add_test (tests, a_faster_amiga_shows_the_same);
  tcase_add_test (tests, both_wraps_and_two_gradients_meet_on_line_256);
  tcase_add_test (tests, close_terrain_covers_tile_objects_as_in_tiled);
  tcase_add_test (tests, fire_leaves_the_title_and_r_shows_the_raster_bar);
}
