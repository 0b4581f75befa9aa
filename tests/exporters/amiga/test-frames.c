/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the Amiga player with the host on every frame. Each random scene has animated tiles, close
 * terrain, and Bobs with their own masks or fewer bitplanes. Small screens are quick to check, and cut more
 * Bobs. */
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/frame-tests.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"

/* The ring is this much higher than the view, at most. */
#define RING_MARGIN 64

#define TEN_MINUTES (10 * 60 * 50)
#define LONG_SCENES 80

static BlPlaySummary
check (BlExport export)
{
  return bl_test_amiga_check_every_frame (export, NULL);
}

static BlPlaySummary
check_scene (guint32 seed, BlRandomScene shape, BlSettings settings, BlScript *script)
{
  g_autoptr (BlProject) project = bl_random_scene (seed, shape);
  g_autoptr (BlScript) owned = script;

  return check ((BlExport){ project, BL_ALL_LEVELS, settings, owned });
}

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
  guint frames;
  int bitmaps;
} sweeps[] = {
  { { 128, 64, .speed = 1 }, { 18, 14, 2, .actors = 70 }, 640, 3 },
  { { 144, 75, .speed = 2 }, { 20, 16, 5, .actors = 60, .gradients = 2 }, 360, 3 },
  { { 160, 96, .speed = 3 }, { 24, 20, 3 }, 280, 2 },
  /* These two are dual playfield, with the actors in front and then behind. */
  { { 144, 99, .speed = 4 }, { 24, 24, 4, 2, .actors = 90, .gradients = 1 }, 240, 5 },
  { { 208, 80, .speed = 3 }, { 26, 18, 4, 2, TRUE, .actors = 60, .far_offset = -37 }, 240, 5 },
  /* This has no room for a clean bitmap, and its wrap passes raster line 256. */
  { { 320, 256, .speed = 4 }, { 36, 40, 5, .actors = 90, .gradients = 2 }, 360, 2 },
};

START_TEST (a_sweep_round_the_ring_plays_as_on_the_host)
{
  BlPlaySummary summary =
      check_scene (_i, sweeps[_i].shape, sweeps[_i].settings, bl_random_sweep (_i, sweeps[_i].frames));

  ck_assert_int_gt (summary.travel.height, sweeps[_i].settings.screen_height + RING_MARGIN);
  ck_assert_int_eq (summary.buffers, sweeps[_i].bitmaps);
}
END_TEST

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
  int bitmaps;
} games[] = {
  { { 208, 121 }, { 22, 16, 4, 2, FALSE, BL_SCENE_PLATFORMER, 40, 2, TRUE }, 5 },
  { { 320, 256 }, { 40, 30, 5, .hero = BL_SCENE_TOP_DOWN, .actors = 60 }, 2 },
};

START_TEST (pickups_and_respawns_play_as_on_the_host)
{
  BlPlaySummary summary = bl_check_dangerous_scene (_i, games[_i].shape, games[_i].settings);

  ck_assert_int_eq (summary.buffers, games[_i].bitmaps);
}
END_TEST

/* This one is cycle-exact. Its Bobs have no close terrain to look for. */
START_TEST (a_crowd_plays_on_an_a500_as_on_the_host)
{
  g_autoptr (BlProject) project = bl_scene_of_crowd (4, 20);
  g_autoptr (BlScript) script = bl_random_sweep (1, 160);

  bl_test_amiga_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, { 192, 96, 4, 4 }, script },
                                   (const char *const[]){ "--accuracy=1", NULL });
}
END_TEST

START_TEST (ten_minutes_of_random_input_play_as_on_the_host)
{
  check_scene (9, (BlRandomScene){ 40, 30, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 14, 1, TRUE },
               (BlSettings){ 256, 176 }, bl_random_script (9, TEN_MINUTES));
}
END_TEST

START_TEST (any_scene_plays_as_on_the_host)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (_i);
  BlSettings settings = { .screen_width = 16 * g_rand_int_range (random, 8, 21), .speed = 1 + _i % 4 };
  BlRandomScene shape = { .depth = 2 + _i / 4 % 4,
                          .playfields = 1 + (_i % 5 == 0),
                          .gradients = _i % 3 == 0 };

  settings.screen_height = g_rand_int_range (random, 64, 257);
  shape.width = settings.screen_width / 16 + g_rand_int_range (random, 1, 12);
  shape.height = settings.screen_height / 16 + g_rand_int_range (random, 2, 12);
  shape.actors = _i % 7 == 0 ? 0 : g_rand_int_range (random, 10, 60);
  check_scene (_i, shape, settings, bl_random_script (_i, 200));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  bl_add_frame_tests (tests, BL_MACHINE_AMIGA, check);
  if (bl_test_is_long ())
    {
      tcase_set_timeout (tests, BL_TEST_AMIGA_MOST_SECONDS);
      tcase_add_test (tests, ten_minutes_of_random_input_play_as_on_the_host);
      tcase_add_loop_test (tests, any_scene_plays_as_on_the_host, 0, LONG_SCENES);
      return;
    }
  tcase_add_loop_test (tests, a_sweep_round_the_ring_plays_as_on_the_host, 0, G_N_ELEMENTS (sweeps));
  tcase_add_loop_test (tests, pickups_and_respawns_play_as_on_the_host, 0, G_N_ELEMENTS (games));
  tcase_add_test (tests, a_crowd_plays_on_an_a500_as_on_the_host);
}
