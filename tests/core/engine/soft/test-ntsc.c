/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The model of an NTSC Amiga, which draws between the game's steps. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/reference.h"
#include "tests/support/text-scene.h"

typedef struct
{
  const BlProject *project;
  BlBake *bake;
  BlSimulator *simulator;
  int pictures;
  int lagging; /* those of them in which the camera was between two steps */
} Play;

static void
clear_play (Play *play)
{
  bl_simulator_free (play->simulator);
  bl_bake_free (play->bake);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Play, clear_play)

static Play
start (const BlProject *project, BlSettings settings, BlVideo video)
{
  g_autoptr (GError) error = NULL;

  settings.video = video;

  BlBake *bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, &settings, NULL, &error);

  bl_assert_no_error (error);
  return (Play){ project, bake, bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_AMIGA) };
}

static BlTestPicture *
scan_out (const Play *play)
{
  const BlPackHeader *header = bl_bake_get_pack (play->bake)->header;

  return bl_test_picture_from_colours (bl_simulator_scan_out (play->simulator), header->screen_width,
                                       header->screen_height);
}

static void
check_picture (BlSimulator *simulator, gpointer data)
{
  Play *play = data;
  const BlWorld *world = bl_simulator_get_world (simulator);
  g_autoptr (BlTestPicture) expected = bl_reference_screen (play->project, 0, BL_MACHINE_AMIGA, world);
  g_autoptr (BlTestPicture) actual = scan_out (play);

  bl_assert_same_picture (actual, expected, "picture %d, lag %d", play->pictures, world->lag.time);
  play->pictures++;
  play->lagging += (world->lag.camera_x | world->lag.camera_y) != 0;
}

static BlProject *
make_scene (guint32 seed, BlRandomScene shape)
{
  BlProject *project = bl_random_scene (seed, shape);

  bl_test_add_text (project);
  return project;
}

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { { 128, 64 }, { 16, 14, 3, 0, FALSE, BL_SCENE_TOP_DOWN, 20, 1, TRUE } },
  { { 144, 99 }, { 18, 16, 4, 2, TRUE, BL_SCENE_PLATFORMER, 20, 2 } },
  /* Its status bar ends on line 256. */
  { { 128, BL_NTSC_HEIGHT }, { 12, 24, 5, 0, FALSE, BL_SCENE_TOP_DOWN, 10, 2, TRUE } },
  /* The last pixel of these is the nearest to the copper's moves, on the lines that are a clock longer. */
  { { 320, 80 }, { 24, 12, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 6, 2, TRUE } },
  { { 320, 80 }, { 24, 12, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 6, 2, TRUE, .bands = 5 } },
  { { 320, 80, .chipset = BL_CHIPSET_AGA }, { 24, 12, 7, 0, FALSE, BL_SCENE_TOP_DOWN, 6, 2, TRUE } },
  { { 320, 80, .chipset = BL_CHIPSET_AGA }, { 24, 12, 4, 2, FALSE, BL_SCENE_TOP_DOWN, 6, 2, .bands = 5 } },
  { { 128, 80, .speed = 3 }, { 18, 16, 4, .actors = 30 } },
};

START_TEST (every_picture_is_the_plain_redraw)
{
  g_autoptr (BlProject) project = make_scene (_i, scenes[_i].shape);
  g_autoptr (BlScript) script =
      scenes[_i].shape.hero != BL_SCENE_NO_HERO ? bl_test_pausing_script (_i, 3) : bl_random_sweep (_i, 60);
  g_auto (Play) play = start (project, scenes[_i].settings, BL_VIDEO_NTSC);

  script->counts_steps = TRUE;
  bl_simulator_jump (play.simulator, 40, 40);
  bl_simulator_play_watched (play.simulator, script, check_picture, &play);
  ck_assert_double_eq_tol (play.pictures / 60.0, bl_script_count_frames (script) / 50.0, 1.1 / 60);
  ck_assert_int_eq (play.lagging > 0, scenes[_i].shape.hero != BL_SCENE_NO_HERO);
}
END_TEST

/* The script ends in each place of the pacer's pattern: at full speed, or as the pause opens its box. */
START_TEST (a_recording_ends_on_the_same_picture_and_state_as_on_pal)
{
  g_autoptr (BlProject) project = make_scene (0, scenes[0].shape);
  g_autoptr (BlScript) script = bl_script_new ();
  g_auto (Play) pal = start (project, scenes[0].settings, BL_VIDEO_PAL);
  g_auto (Play) ntsc = start (project, scenes[0].settings, BL_VIDEO_NTSC);

  script->counts_steps = TRUE;
  bl_script_append (script, 20 + _i / 2, BL_KEY_RIGHT | BL_KEY_DOWN);
  if (_i % 2 == 1)
    bl_script_append (script, 1, BL_KEY_PAUSE);
  bl_simulator_jump (pal.simulator, 40, 40);
  bl_simulator_jump (ntsc.simulator, 40, 40);
  bl_simulator_play (pal.simulator, script);
  bl_simulator_play_watched (ntsc.simulator, script, check_picture, &ntsc);

  g_autoptr (BlTestPicture) expected = scan_out (&pal);
  g_autoptr (BlTestPicture) actual = scan_out (&ntsc);

  ck_assert_int_gt (ntsc.lagging, 0);
  ck_assert_uint_eq (bl_simulator_get_state (ntsc.simulator), bl_simulator_get_state (pal.simulator));
  bl_assert_same_picture (actual, expected, "the last picture");
}
END_TEST

START_TEST (redrawing_pausing_and_rewinding_between_steps_keep_the_picture_right)
{
  g_autoptr (BlProject) project = make_scene (0, scenes[0].shape);
  g_auto (Play) play = start (project, scenes[0].settings, BL_VIDEO_NTSC);

  bl_simulator_keep_history (play.simulator);
  bl_simulator_jump (play.simulator, 40, 40);
  for (int picture = 1; picture < 50; picture++)
    {
      bl_simulator_show_picture (play.simulator, BL_KEY_RIGHT | BL_KEY_DOWN);
      if (picture % 7 == 0)
        bl_simulator_finish_step (play.simulator);
      if (picture == 27)
        ck_assert_uint_gt (bl_simulator_rewind (play.simulator, 5), 0);
      if (picture > 43)
        bl_simulator_redraw (play.simulator);
      check_picture (play.simulator, &play);
    }
  ck_assert_int_gt (play.lagging, 0);
}
END_TEST

START_TEST (the_packs_for_pal_and_ntsc_differ_only_in_their_rate)
{
  g_autoptr (BlProject) project = make_scene (_i, scenes[_i].shape);
  g_auto (Play) pal = start (project, scenes[_i].settings, BL_VIDEO_PAL);
  g_auto (Play) ntsc = start (project, scenes[_i].settings, BL_VIDEO_NTSC);
  g_autoptr (GBytes) expected = bl_bake_to_bytes (pal.bake);
  gsize size;
  g_autofree BlPackHeader *header = g_bytes_unref_to_data (bl_bake_to_bytes (ntsc.bake), &size);

  ck_assert_int_eq (GUINT16_FROM_BE (header->picture_rate), 60);
  header->picture_rate = GUINT16_TO_BE (50);
  ck_assert_uint_eq (size, g_bytes_get_size (expected));
  ck_assert_mem_eq (header, g_bytes_get_data (expected, NULL), size);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_picture_is_the_plain_redraw, 0, G_N_ELEMENTS (scenes));
  tcase_add_loop_test (tests, a_recording_ends_on_the_same_picture_and_state_as_on_pal, 0, 10);
  tcase_add_test (tests, redrawing_pausing_and_rewinding_between_steps_keep_the_picture_right);
  tcase_add_loop_test (tests, the_packs_for_pal_and_ntsc_differ_only_in_their_rate, 0, 2);
}
