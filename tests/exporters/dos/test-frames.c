/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The DOS player against the host, on every frame. */
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/random-project.h"
#include "tests/support/scene-tour.h"
#include "tests/support/suite.h"

static const struct
{
  BlRandomScene shape;
  BlSettings settings;
  const char *batch;
} scenes[] = {
  { { 30, 30, 8, .hero = BL_SCENE_PLATFORMER, .actors = 70, .has_status_bar = TRUE }, .batch = "play /safe" },
  { { 30, 24, 4, 2, .hero = BL_SCENE_PLATFORMER, .actors = 40, .has_status_bar = TRUE }, { 271, 161 } },
};

START_TEST (a_random_scene_is_the_hosts)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);
  g_autoptr (BlScript) script = bl_random_script (_i, 150);

  bl_test_dos_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, scenes[_i].settings, script },
                                 scenes[_i].batch);
}
END_TEST

START_TEST (a_sample_is_the_hosts)
{
  BlSceneTour tour = bl_scene_tour_sample ("village", BL_MACHINE_DOS);
  g_autoptr (BlProject) project = NULL;
  g_autoptr (BlScript) script = NULL;

  bl_test_dos_check_every_frame (bl_scene_tour_load (&tour, &project, &script), NULL);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_random_scene_is_the_hosts, 0, G_N_ELEMENTS (scenes));
  tcase_add_test (tests, a_sample_is_the_hosts);
}
