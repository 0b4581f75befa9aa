/* SPDX-License-Identifier: GPL-3.0-or-later */
/* AGA and Extra Half-Brite on the models of the chips, compared with the plain redraw. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/core/engine/soft/scene-check.h"
#include "tests/support/random-project.h"
#include "tests/support/reference.h"

static BlBake *
bake_level (const BlProject *project, BlSettings settings)
{
  g_autoptr (GError) error = NULL;
  BlBake *bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, &error);

  bl_assert_no_error (error);
  return bake;
}

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
  int depth;
  int fetch_words; /* own masks keep these heroes from being sprites */
} scenes[] = {
  /* At this speed a column is too tall for one blit. */
  { { .speed = 8 }, { 36, 30, 8, .actors = 30, .is_aga = TRUE }, 8, 4 },
  { { 304, 121 },
    { 30, 16, 7, .hero = BL_SCENE_TOP_DOWN, .actors = 20, .gradients = 2, .has_status_bar = TRUE,
      .is_aga = TRUE },
    7,
    4 },
  { { 144, 99, .speed = 4 }, { 24, 20, 6, .actors = 40, .gradients = 1, .is_aga = TRUE }, 6, 4 },
  { { 208, 112 }, { 24, 16, 4, 2, FALSE, BL_SCENE_PLATFORMER, 20, 2, TRUE, .is_aga = TRUE }, 8, 4 },
  { { 160, 80, .speed = 3 }, { 24, 16, 4, 2, TRUE, .actors = 30, .is_aga = TRUE }, 8, 4 },
  { { 128, 64, .speed = 5 }, { 20, 16, 2, .actors = 30, .gradients = 2, .is_aga = TRUE }, 2, 4 },
  { { 176, 96, 6, 4 }, { 24, 20, 6, .actors = 40, .gradients = 2, .has_half_brite = TRUE }, 6, 1 },
  { { 128, 64, 0, 4 }, { 20, 16, 6, .has_half_brite = TRUE }, 6, 1 },
};

START_TEST (every_frame_of_a_scene_is_the_plain_redraw)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);
  g_autoptr (BlBake) bake = bake_level (project, scenes[_i].settings);

  ck_assert_int_eq (bl_bake_get_pack (bake)->header->depth, scenes[_i].depth);
  ck_assert_int_eq (bl_bake_get_pack (bake)->header->fetch_words, scenes[_i].fetch_words);
  bl_check_display (project, BL_MACHINE_AMIGA, scenes[_i].settings, _i, 50);
}
END_TEST

static void
assert_plain_redraw (BlSimulator *simulator, const BlProject *project)
{
  const BlWorld *world = bl_simulator_get_world (simulator);
  g_autoptr (BlTestPicture) expected = bl_reference_screen (project, 0, BL_MACHINE_AMIGA, world);
  g_autoptr (BlTestPicture) actual =
      bl_test_picture_from_colours (bl_simulator_scan_out (simulator), expected->width, expected->height);

  bl_assert_same_picture (actual, expected, "camera at %d, %d", world->camera.x.position,
                          world->camera.y.position);
}

/* The camera takes steps of 7 pixels through a whole fetch. */
START_TEST (a_screen_of_any_width_scrolls)
{
  g_autoptr (BlProject) project = bl_random_project (_i, (BlRandomProject){ 26, 5, 128, .tiles = 4 });
  g_autoptr (BlBake) bake =
      bake_level (project, (BlSettings){ 16 * _i, 64, .speed = 7, .chipset = BL_CHIPSET_AGA });
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int step = 0; step < 11; step++)
    {
      assert_plain_redraw (simulator, project);
      bl_simulator_step (simulator, BL_KEY_RIGHT);
    }
}
END_TEST

/* The rounds have one playfield or two, and a fetch of two words or four. */
START_TEST (eight_bitplanes_and_two_gradients_meet_around_line_256)
{
  g_autoptr (BlProject) project = bl_scene_of_aga_wraps (1 + _i % 2);
  g_autoptr (BlBake) bake = bake_level (project, (BlSettings){ .speed = 1 });

  ((BlPackHeader *) bl_bake_get_pack (bake)->header)->fetch_words = 2 << _i / 2;

  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int y = 1; y <= BL_SCENE_Y_OF_LINE_256 + 2; y++)
    {
      bl_simulator_step (simulator, BL_KEY_RIGHT | BL_KEY_DOWN);
      if (y >= BL_SCENE_Y_OF_LINE_256 - 2)
        assert_plain_redraw (simulator, project);
    }
}
END_TEST

/* The back playfield lags by one line, then two and three, while the wraps go up the whole screen. */
START_TEST (two_playfields_wrap_on_neighbouring_lines)
{
  g_autoptr (BlProject) project = bl_scene_of_aga_wraps (2);

  g_array_index (bl_project_edit_level (project, 0)->playfields, BlPlayfield, 0).parallax_y = 0.97;

  g_autoptr (BlBake) bake = bake_level (project, (BlSettings){ 128, 64, .speed = 1 });
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA);

  for (int y = 1; y <= 100; y++)
    {
      bl_simulator_step (simulator, BL_KEY_DOWN);
      assert_plain_redraw (simulator, project);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_frame_of_a_scene_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, a_screen_of_any_width_scrolls, 128 / 16, 320 / 16 + 1);
  tcase_add_loop_test (tests, eight_bitplanes_and_two_gradients_meet_around_line_256, 0, 4);
  tcase_add_test (tests, two_playfields_wrap_on_neighbouring_lines);
}
