/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Winding time back gives the game as it was, and it goes on as it did. */
#include "core/bake/bake.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "core/preview/simulator.h"
#include "tests/support/rule-project.h"
#include "tests/support/suite.h"

#define STEPS 620

static BlChecksums
sum_up (BlSimulator *simulator)
{
  BlChecksums sums = { 0 };

  bl_simulator_add_to_checksums (simulator, &sums);
  return (BlChecksums){ bl_simulator_get_state (simulator), sums.picture };
}

static BlKeys
find_keys (const BlScript *script, guint step)
{
  const BlScriptLine *line = &g_array_index (script->lines, BlScriptLine, 0);

  for (; step >= line->frames; line++)
    step -= line->frames;
  return line->keys;
}

START_TEST (play_goes_on_from_the_past_as_it_did)
{
  g_autoptr (BlProject) project =
      bl_project_load (bl_test_source_path ("data/samples/platformer.blitloom"), NULL, NULL);
  g_autoptr (BlScript) script =
      bl_script_load (bl_test_source_path ("tests/samples/platformer.script"), NULL);
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_DOS, NULL, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), BL_MACHINE_DOS);
  const BlWorld *world = bl_simulator_get_world (simulator);
  guint32 states[STEPS];
  guint step = 0;

  bl_simulator_keep_history (simulator);
  for (; step < STEPS; step++)
    {
      states[step] = bl_simulator_get_state (simulator);
      bl_simulator_step (simulator, find_keys (script, step));
    }

  BlChecksums end = sum_up (simulator);
  int pickups = world->counters[BL_COUNTER_PICKUPS];

  for (guint undone; (undone = bl_simulator_rewind (simulator, 60)) != 0;)
    {
      step -= undone;
      ck_assert_uint_lt (undone, 60 + 25);
      ck_assert_uint_eq (bl_simulator_get_state (simulator), states[step]);
    }
  ck_assert_double_eq_tol (STEPS - step, 10 * 50, 26);
  ck_assert_int_lt (world->counters[BL_COUNTER_PICKUPS], pickups);
  for (; step < STEPS; step++)
    bl_simulator_step (simulator, find_keys (script, step));
  ck_assert_uint_eq (sum_up (simulator).world, end.world);
  ck_assert_uint_eq (sum_up (simulator).picture, end.picture);

  bl_simulator_redraw (simulator);
  ck_assert_uint_eq (bl_simulator_rewind (simulator, 60), 0);
}
END_TEST

START_TEST (a_long_pause_uses_none_of_the_past_up)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new_without_display (bl_bake_get_pack (bake));

  bl_simulator_keep_history (simulator);
  for (int step = 0; step < 700; step++)
    bl_simulator_step (simulator, step == 100 ? BL_KEY_PAUSE : 0);
  ck_assert_uint_eq (bl_simulator_rewind (simulator, 50), 650);
  ck_assert_uint_eq (bl_simulator_get_world (simulator)->frame, 50);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, play_goes_on_from_the_past_as_it_did);
  tcase_add_test (tests, a_long_pause_uses_none_of_the_past_up);
}
