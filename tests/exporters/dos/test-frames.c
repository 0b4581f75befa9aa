/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the DOS player with the host on every frame. */
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/frame-tests.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"

/* Going down this far takes the pages of Mode X once round video memory. */
#define LINES_IN_64K 745

#define TEN_MINUTES (10 * 60 * 70)

typedef struct
{
  BlRandomScene shape;
  BlSettings settings;
  const char *batch;
} Scene;

static BlPlaySummary
check (BlExport export)
{
  return bl_test_dos_check_every_frame (export, NULL);
}

static BlPlaySummary
check_scene (guint32 seed, const Scene *scene, BlScript *script)
{
  g_autoptr (BlProject) project = bl_random_scene (seed, scene->shape);
  g_autoptr (BlScript) owned = script;

  return bl_test_dos_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, scene->settings, owned },
                                        scene->batch);
}

static const Scene tall_scenes[] = {
  { { 26, 64, 8, .actors = 200, .gradients = 1 }, { .speed = 16 } },
  { { 26, 64, 8, .actors = 100 }, { .speed = 11 } },
};

START_TEST (a_sweep_round_video_memory_plays_as_on_the_host)
{
  ck_assert_int_gt (check_scene (_i, &tall_scenes[_i], bl_random_sweep (_i, 320)).travel.height,
                    LINES_IN_64K);
}
END_TEST

static const Scene scenes[] = {
  /* This has more Bobs than a page has boxes for. */
  { { 23, 15, 8, .actors = 150 }, { .speed = 1 } },
  /* These are composed in RAM. */
  { { 30, 30, 8, .hero = BL_SCENE_PLATFORMER, .actors = 70, .has_status_bar = TRUE }, .batch = "play /safe" },
  { { 30, 20, 4, 4, TRUE, .actors = 30, .far_offset = 237 }, { .speed = 5 } },
  { { 16, 12, 7, .actors = 40 }, { 131, 67, .speed = 3 } },
  { { 16, 12, 4, 3, TRUE, .actors = 5, .bands = 4 }, { 150, 80, .speed = 5 } },
};

START_TEST (a_scene_plays_as_on_the_host) { check_scene (_i, &scenes[_i], bl_random_sweep (_i, 120)); }
END_TEST

static const Scene games[] = {
  { { 30, 30, 8, .hero = BL_SCENE_TOP_DOWN, .actors = 70, .gradients = 1, .has_status_bar = TRUE } },
  { { 30, 24, 4, 2, .hero = BL_SCENE_PLATFORMER, .actors = 40, .has_status_bar = TRUE }, { 271, 161 } },
};

START_TEST (pickups_and_respawns_play_as_on_the_host)
{
  bl_check_dangerous_scene (_i, games[_i].shape, games[_i].settings);
}
END_TEST

START_TEST (ten_minutes_of_random_input_play_as_on_the_host)
{
  check_scene (10 + _i, _i == 0 ? &tall_scenes[0] : &games[_i - 1], bl_random_script (10 + _i, TEN_MINUTES));
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  bl_add_frame_tests (tests, BL_MACHINE_DOS, check);
  if (bl_test_is_long ())
    {
      tcase_set_timeout (tests, 1200);
      tcase_add_loop_test (tests, ten_minutes_of_random_input_play_as_on_the_host, 0, 3);
      return;
    }
  tcase_add_loop_test (tests, a_sweep_round_video_memory_plays_as_on_the_host, 0, G_N_ELEMENTS (tall_scenes));
  tcase_add_loop_test (tests, a_scene_plays_as_on_the_host, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, pickups_and_respawns_play_as_on_the_host, 0, G_N_ELEMENTS (games));
}
