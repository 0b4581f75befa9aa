/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One clock: the game is the same on every machine, and a faster display draws between its steps. */
#include "core/bake/bake-script.h"
#include "core/bake/bake.h"
#include "core/engine/game/camera/view.h"
#include "core/engine/game/session.h"
#include "core/preview/simulator.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

#include <math.h>

#define HERO_X 168 /* of its foot, a little right of the view's middle */

/* Makes an empty level, with a hero whom the camera follows closely. */
static BlBake *
bake_walk (int speed)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 200, 12, .colours = 4 });
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));

  BlObject *hero = bl_test_add_object (level, "hero", 0, (BlRect){ HERO_X - 8, 64, 16, 16 });

  hero->tile.tileset = 1;
  bl_test_tune (hero, "speed", speed);
  bl_test_tune (hero, "dead-zone-x", 0);
  return bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, NULL, NULL);
}

static const int speeds[] = { 30, 50, 90, 137, 700 };

START_TEST (a_walk_is_drawn_evenly_and_still_against_the_camera)
{
  g_autoptr (BlBake) bake = bake_walk (speeds[_i]);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_DOS);
  const BlWorld *world = bl_simulator_get_world (simulator);
  int start = world->scroll->x;

  for (int picture = 1; picture <= 140; picture++)
    {
      bl_simulator_show_picture (simulator, BL_KEY_RIGHT);

      BlView view = bl_world_view (world);
      BlBob hero;

      ck_assert (bl_view_find_bob (&view, world->hero.actor, &hero));
      ck_assert_int_eq (hero.x, 160 - 8);
      ck_assert_int_eq (view.x, world->scroll->x);
      /* A step's place is rounded to a pixel, and so is the picture's. */
      ck_assert_double_le (fabs (view.x - start - speeds[_i] * picture / 70.0), 1.05);
    }
  ck_assert_uint_eq (world->frame, 100);
}
END_TEST

/* Some of these fall in a picture that has no step. */
START_TEST (a_tap_and_a_gap_of_one_picture_reach_the_game)
{
  g_autoptr (BlBake) bake = bake_walk (50);
  g_autoptr (BlSimulator) simulator = bl_simulator_new_without_display (bl_bake_get_pack (bake));
  const BlWorld *world = bl_simulator_get_world (simulator);
  int taps = 0;

  for (int picture = 0; picture < 7 * 5; picture++)
    {
      BlKeys before = world->keys;

      bl_simulator_show_picture (simulator, (picture % 5 == 2) == _i ? BL_KEY_FIRE2 : 0);
      taps += picture > 0 && (world->keys & ~before) != 0;
    }
  ck_assert_int_eq (taps, 7);
}
END_TEST

START_TEST (a_script_of_steps_gives_the_same_state_on_any_screen)
{
  g_autoptr (BlProject) project = bl_random_scene (
      _i, (BlRandomScene){ 50, 40, 4, .hero = _i % 3, .actors = 60, .has_status_bar = TRUE });
  g_autoptr (BlBake) amiga_bake =
      bl_bake_new (project, 0, BL_MACHINE_AMIGA, &(BlSettings){ 288, 256 }, NULL, NULL);
  g_autoptr (BlBake) dos_bake =
      bl_bake_new (project, 0, BL_MACHINE_DOS, &(BlSettings){ 200, 100 }, NULL, NULL);
  g_autoptr (BlSimulator) amiga = bl_simulator_new_without_display (bl_bake_get_pack (amiga_bake));
  g_autoptr (BlSimulator) dos = bl_simulator_new_without_display (bl_bake_get_pack (dos_bake));

  for (guint part = 0; part < 30; part++)
    {
      g_autoptr (BlScript) script = bl_random_script (100 * _i + part, 41);
      guint32 before = bl_simulator_get_state (amiga);

      script->counts_steps = TRUE;
      bl_simulator_play (amiga, script);
      bl_simulator_play (dos, script);
      ck_assert_uint_ne (bl_simulator_get_state (amiga), before);
      ck_assert_uint_eq (bl_simulator_get_state (dos), bl_simulator_get_state (amiga));
      ck_assert_int_eq (bl_simulator_get_world (dos)->lag.time, 0);
    }
}
END_TEST

/* A player takes 1 to 4 of the display's pictures to draw each of its own. */
START_TEST (a_slow_player_keeps_the_speed_down_to_one_picture_in_three)
{
  g_autoptr (BlBake) bake = bake_walk (90);
  g_autoptr (BlScript) script = bl_script_new ();
  g_autofree gpointer memory = g_malloc (bl_world_measure (bl_bake_get_pack (bake)));
  g_autofree BlSession *session = g_new0 (BlSession, 1);
  gboolean is_drawn = FALSE;
  int time = 0;

  script->counts_steps = TRUE;
  bl_script_append (script, 301, BL_KEY_RIGHT);

  g_autoptr (GBytes) baked = bl_bake_script (script, BL_MACHINE_DOS, FALSE);

  bl_session_start (session, 0, (BlFar) g_bytes_get_data (baked, NULL));
  for (BlRequest request; (request = bl_session_next (session, 0)) != BL_REQUEST_REPORT;)
    if (request == BL_REQUEST_LOAD)
      bl_session_enter (session, bl_bake_get_pack (bake), memory);
    else if (request == BL_REQUEST_STEP
             && (is_drawn = bl_session_step (session, 0) && !bl_session_skip_picture (session)))
      {
        bl_session_note_dropped (session, _i - 1);
        time += _i;
      }
  ck_assert (is_drawn && session->world.lag.time == 0);
  ck_assert_uint_eq (session->world.frame, 301);
  ck_assert_double_eq_tol (time, 301 / 50.0 * 70 * MAX (_i / 3.0, 1), 2 * _i);
  ck_assert_int_eq (session->counts.frames + session->counts.dropped, time);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_walk_is_drawn_evenly_and_still_against_the_camera, 0, G_N_ELEMENTS (speeds));
  tcase_add_loop_test (tests, a_tap_and_a_gap_of_one_picture_reach_the_game, 0, 2);
  tcase_add_loop_test (tests, a_script_of_steps_gives_the_same_state_on_any_screen, 0, 6);
  tcase_add_loop_test (tests, a_slow_player_keeps_the_speed_down_to_one_picture_in_three, 1, 5);
}
