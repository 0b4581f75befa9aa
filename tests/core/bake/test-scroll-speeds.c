/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Amiga's camera keeps up with what a level does, and is no faster on either axis. */
#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

#define STEPS 120

static const struct
{
  int walk;
  int fall; /* 0 for a top-down hero */
  const char *rules;
  BlPoint speed;
  const char *warning;
} cases[] = {
  { 100, 0, NULL, { 2, 2 } },
  { 100, 200, NULL, { 4, 4 } },
  { 100, 400, NULL, { 4, 8 } },
  { 260, 200, NULL, { 6, 6 } },
  { 400, 0, NULL, { 8, 8 } },
  { 100, 450, NULL, { 4, 8 }, "falls at 450 pixels a second, and the Amiga camera follows at 400" },
  { 100, 0, "when fire is pressed do shake 1", { 4, 4 } },
  { 100, 0, "when it starts do scroll across 350 down 0", { 7, 4 } },
};

START_TEST (each_axis_gets_the_speed_that_it_needs)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 120, 120, 4 });
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));

  BlObject *hero = bl_test_add_object (level, "hero", 0, (BlRect){ 160, 128, 16, 16 });

  hero->tile = (BlCell){ 0, 1 };
  bl_test_tune (hero, "speed", cases[_i].walk);
  if (cases[_i].fall != 0)
    {
      bl_properties_set (&hero->properties, "platformer", BL_PROPERTY_BOOL, "true");
      bl_test_tune (hero, "fall-speed", cases[_i].fall);
    }
  if (cases[_i].rules != NULL)
    bl_properties_set (&hero->properties, "rules", BL_PROPERTY_STRING, cases[_i].rules);

  g_autoptr (GError) error = NULL;
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, task, &error);

  ck_assert_msg (bake != NULL, "%s", error->message);

  const BlPack *pack = bl_bake_get_pack (bake);
  g_autofree char *warnings = g_strjoinv ("\n", (GStrv) bl_task_get_warnings (task));

  ck_assert_int_eq (pack->playfields->speed_x, cases[_i].speed.x);
  ck_assert_int_eq (pack->playfields->speed_y, cases[_i].speed.y);
  if (cases[_i].warning != NULL)
    {
      bl_assert_contains (warnings, cases[_i].warning);
      return;
    }
  ck_assert_ptr_null (strstr (warnings, "camera"));

  g_autoptr (BlSimulator) simulator = bl_simulator_new (pack, BL_MACHINE_AMIGA);
  const BlWorld *world = bl_simulator_get_world (simulator);

  /* A camera that lagged by a pixel a step would lose the hero in this time. */
  for (int i = 0; i < 2 * STEPS; i++)
    {
      bl_simulator_step (simulator, i < STEPS ? BL_KEY_RIGHT : BL_KEY_DOWN);

      const BlBody *body = &world->hero.actor->body;

      ck_assert_int_lt (body->y - world->camera.y.position, 200);
      if (cases[_i].speed.x * BL_STEPS_A_SECOND < 2 * cases[_i].walk)
        ck_assert_int_lt (body->x - world->camera.x.position, 220);
      if (i == STEPS && cases[_i].fall != 0)
        break;
    }
  ck_assert_int_gt (world->camera.x.position, STEPS);
  ck_assert_int_gt (world->camera.y.position, STEPS);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_axis_gets_the_speed_that_it_needs, 0, G_N_ELEMENTS (cases));
}
