/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeded games with random rules, played on the models of both machines. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/random-rules.h"
#include "tests/support/suite.h"

#define STEPS 400

static BlProject *
make_game (int seed)
{
  return bl_random_game (seed,
                         (BlRandomScene){ 50, 30, 4, 1 + seed % 3 / 2, .hero = BL_SCENE_TOP_DOWN + seed % 2,
                                          .actors = 8, .has_status_bar = seed % 4 < 2 },
                         24);
}

static void
check_camera (BlSimulator *simulator, gpointer data)
{
  const BlWorld *world = bl_simulator_get_world (simulator);
  const BlPackHeader *header = world->pack->header;
  BlBox area = bl_framing_area (&world->framing);
  int slack = 2 * BL_SHAKE_PIXELS;

  if (header->hero == 0)
    return;
  ck_assert_msg (world->camera.x.position >= area.left - slack && world->camera.y.position >= area.top - slack
                     && world->camera.x.position + header->screen_width - 1 <= area.right + slack
                     && world->camera.y.position + header->view_height - 1 <= area.bottom + slack,
                 "in step %u the view at %d, %d is not in the area from %d, %d to %d, %d", world->frame,
                 world->camera.x.position, world->camera.y.position, area.left, area.top, area.right,
                 area.bottom);
}

/* Returns the state after the script. */
static guint32
play (const BlProject *project, BlMachine machine, const BlScript *script)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, machine, NULL, NULL, &error);

  bl_assert_no_error (error);

  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), machine);

  bl_simulator_play_watched (simulator, script, check_camera, NULL);
  return bl_simulator_get_state (simulator);
}

START_TEST (one_recording_gives_one_state_whatever_the_machine_and_the_screen)
{
  g_autoptr (BlProject) project = make_game (_i);
  g_autoptr (BlScript) script = bl_random_play (_i, STEPS);
  g_autoptr (BlScript) other = bl_random_play (_i + 100, STEPS);

  project->settings[BL_MACHINE_AMIGA].screen_width = _i % 5 == 0 ? 256 : 0;
  project->settings[BL_MACHINE_AMIGA].screen_height = _i % 5 == 0 ? 160 : 0;

  guint32 state = play (project, BL_MACHINE_AMIGA, script);

  ck_assert_uint_eq (play (project, BL_MACHINE_DOS, script), state);
  if (_i == 0)
    ck_assert_uint_ne (play (project, BL_MACHINE_AMIGA, other), state);
}
END_TEST

/* Only the Amiga's screen shows the lowest floor. */
START_TEST (a_level_without_a_hero_that_stands_still_has_one_state_too)
{
  g_autoptr (BlProject) project = bl_scene_of_walkers (10);
  g_autoptr (BlScript) script = bl_script_new ();
  guint32 states[BL_MACHINE_COUNT];

  g_ptr_array_remove_index (bl_level_edit_layer (bl_project_edit_level (project, 0), 1)->objects, 0);
  project->settings[BL_MACHINE_DOS].screen_width = 128;
  project->settings[BL_MACHINE_DOS].screen_height = 64;
  script->counts_steps = TRUE;
  bl_script_append (script, 100, 0);
  for (int i = 0; i < BL_MACHINE_COUNT; i++)
    states[i] = play (project, i, script);
  ck_assert_uint_eq (states[0], states[1]);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  const char *seeds = g_getenv ("BLITLOOM_SEEDS");

  tcase_add_test (tests, a_level_without_a_hero_that_stands_still_has_one_state_too);
  tcase_add_loop_test (tests, one_recording_gives_one_state_whatever_the_machine_and_the_screen, 0,
                       seeds == NULL ? 12 : (int) g_ascii_strtoll (seeds, NULL, 10));
}
