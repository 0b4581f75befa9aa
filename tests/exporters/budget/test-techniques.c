/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests what the budget says of each Amiga, and of the display's techniques. */
#include "exporters/budget/report.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"
#include "tests/support/suite.h"

static BlBudgetReport *
report_for (const BlProject *project, BlSettings settings, const BlScript *script, BlTask *task)
{
  BlBudgetReport *report =
      bl_budget_report_new (bl_target_find ("adf"), &(BlExport){ project, 0, settings, script }, 0, task);

  ck_assert_int_eq (report->levels->len, 1);
  return report;
}

static const BlLevelBudget *
first_level (const BlBudgetReport *report)
{
  return &g_array_index (report->levels, BlLevelBudget, 0);
}

static const struct
{
  BlSettings settings;
  const char *id;
  int lines;
} computers[] = {
  { { 320, 200 }, "a500", 313 },
  { { 320, 200, .video = BL_VIDEO_NTSC }, "a500", 263 },
  { { 320, 200, .chipset = BL_CHIPSET_AGA }, "a1200", 313 },
  { { 320, 224, .chipset = BL_CHIPSET_AGA, .video = BL_VIDEO_NTSC }, "a1200", 263 },
  { { 320, 256, .chipset = BL_CHIPSET_AGA, .video = BL_VIDEO_NTSC }, "a1200", 313 },
};

START_TEST (the_settings_choose_the_computer)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 24, 18, 4 });
  g_autoptr (BlScript) script = bl_random_script (1, 4);
  g_autoptr (BlBudgetReport) report = report_for (project, computers[_i].settings, script, NULL);

  ck_assert_str_eq (first_level (report)->worst.computer->id, computers[_i].id);
  ck_assert_int_eq (bl_computer_frame (first_level (report)->worst.computer), computers[_i].lines);
}
END_TEST

/* Makes a level whose back playfield, “Far”, is a floor from its line `top` on, with these actors in front.
 */
static BlProject *
make_floor (int rows, int top, int actors)
{
  BlProject *project = bl_random_scene (1, (BlRandomScene){ 24, rows, 4, 2, .actors = actors });
  BlLevel *level = bl_project_edit_level (project, 0);

  g_array_index (level->playfields, BlPlayfield, 0) =
      (BlPlayfield){ 0.5, 1, 48, .bands = { 1, { { top, rows * 16 - top, 0.2, 1.5 } } } };
  bl_set_string (&bl_level_edit_layer (level, 0)->name, "Far");
  /* No animated tile is left. */
  for (guint i = 1; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->kind != BL_LAYER_OBJECTS)
      bl_level_edit_layer (level, i)->is_marker = TRUE;
  return project;
}

START_TEST (the_search_finds_a_floor_at_the_bottom)
{
  g_autoptr (BlProject) project = make_floor (61, 61 * 16 - 60, 0);
  g_autoptr (BlBudgetReport) report = report_for (project, (BlSettings){ 320, 64, .speed = 1 }, NULL, NULL);
  BlRect view = first_level (report)->worst.view;

  ck_assert_int_ge (view.y + view.height, 61 * 16 - 16);
}
END_TEST

static BlProject *
make_slow_floor (void)
{
  return make_floor (18, 0, 16);
}

static BlProject *
make_slow_backdrop (void)
{
  return bl_random_scene (3, (BlRandomScene){ 24, 18, 4, 2, .actors = 12, .sprite_backdrop_period = 48 });
}

static BlProject *
make_slow_crowd (void)
{
  return bl_scene_of_crowd (4, 32);
}

static const struct
{
  BlProject *(*make) (void);
  const char *says[2];
  const char *part;
} slow_levels[] = {
  { make_slow_floor, { "The scroll bands of “Far” take", "fewer lines a range of factors" }, "scroll-bands" },
  { make_slow_backdrop, { "The sprite backdrop of “Base” takes", "rows empty" }, "sprite-backdrop" },
  { make_slow_crowd, { "32 of the type “patrol”", "--chipset aga" } },
};

START_TEST (a_slow_level_is_told_why)
{
  g_autoptr (BlProject) project = slow_levels[_i].make ();
  g_autoptr (BlScript) script = bl_random_sweep (1, 30);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (BlBudgetReport) report = report_for (project, (BlSettings){ .speed = 4 }, script, task);
  g_autofree char *warnings = g_strjoinv ("\n", (GStrv) bl_task_get_warnings (task));
  const BlMemoryPart *parts = first_level (report)->display_memory;

  bl_assert_contains (warnings, slow_levels[_i].says[0]);
  bl_assert_contains (warnings, slow_levels[_i].says[1]);
  for (int i = 0; i < BL_DISPLAY_PARTS; i++)
    ck_assert_int_eq (parts[i].bytes != 0, g_strcmp0 (parts[i].id, slow_levels[_i].part) == 0);
}
END_TEST

START_TEST (scroll_bands_that_fill_the_memory_are_named)
{
  g_autoptr (BlProject) project = bl_random_scene (1, (BlRandomScene){ 130, 18, 4, 2 });
  BlLevel *level = bl_project_edit_level (project, 0);
  g_autoptr (BlScript) script = bl_random_script (1, 4);

  g_array_index (level->playfields, BlPlayfield, 0) =
      (BlPlayfield){ 1, 1, 2080, .bands = { 1, { { 0, 100, 2, 2 } } } };
  bl_set_string (&bl_level_edit_layer (level, 0)->name, "Far");
  bl_level_edit_layer (level, 1)->is_marker = TRUE;

  g_autoptr (BlBudgetReport) report = report_for (project, (BlSettings){ 0 }, script, NULL);
  g_autofree char *costliest = bl_level_budget_name_costliest (first_level (report));

  ck_assert_ptr_nonnull (report->problem);
  bl_assert_contains (costliest, "“Far”: its scroll bands take");
  /* That is the picture's three bitplanes, and up to a screen more of each line. */
  ck_assert_int_ge (first_level (report)->bitmap.bytes, 2080 * 288 * 3 / 8);
  ck_assert_int_le (first_level (report)->bitmap.bytes, 2480 * 288 * 3 / 8);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_settings_choose_the_computer, 0, G_N_ELEMENTS (computers));
  tcase_add_test (tests, the_search_finds_a_floor_at_the_bottom);
  tcase_add_loop_test (tests, a_slow_level_is_told_why, 0, G_N_ELEMENTS (slow_levels));
  tcase_add_test (tests, scroll_bands_that_fill_the_memory_are_named);
}
