/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Amiga player against the host, on every frame. */
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/support/random-project.h"
#include "tests/support/scene-tour.h"
#include "tests/support/suite.h"

static void
check (const BlProject *project, BlSettings settings, const BlScript *script)
{
  bl_test_amiga_check_every_frame ((BlExport){ project, BL_ALL_LEVELS, settings, script }, NULL);
}

START_TEST (plain_scrolling_is_the_hosts)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 30, 16 });
  g_autoptr (BlScript) script = bl_random_script (1, 200);

  check (project, (BlSettings){ 128, 64, .speed = 4 }, script);
}
END_TEST

static const struct
{
  BlSettings settings;
  BlRandomScene shape;
} scenes[] = {
  { { 128, 64, .speed = 3 }, { 11, 8, 2, .actors = 60 } },
  { { 208, 161 }, { 30, 26, 4, 2, FALSE, BL_SCENE_PLATFORMER, 30, 2, TRUE } },
};

START_TEST (a_random_scene_is_the_hosts)
{
  g_autoptr (BlProject) project = bl_random_scene (_i, scenes[_i].shape);
  g_autoptr (BlScript) script = bl_random_script (_i, 150);

  check (project, scenes[_i].settings, script);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, plain_scrolling_is_the_hosts);
  tcase_add_loop_test (tests, a_random_scene_is_the_hosts, 0, G_N_ELEMENTS (scenes));
}
