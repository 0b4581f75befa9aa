/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests the budget report and `check` on the host: the worst frame, hot spots and flags. */
#include "core/edit/layers/scenery-edits.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "core/preview/simulator.h"
#include "exporters/budget/report.h"
#include "tests/support/arena.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"

#define CROWD_COLUMN 170
#define CROWD_ROW 10
#define CROWD 70

static BlBudgetReport *
report_for (const BlProject *project, BlMachine machine, BlTask *task)
{
  return bl_budget_report_new (bl_target_for_machine (machine), &(BlExport){ project, BL_ALL_LEVELS },
                               BL_ALL_LEVELS, task);
}

static const BlLevelBudget *
first_level (const BlBudgetReport *report)
{
  ck_assert_int_gt (report->levels->len, 0);
  return &g_array_index (report->levels, BlLevelBudget, 0);
}

static void
add_tile_actor (BlLevel *level, const char *type, int x, int y)
{
  bl_test_add_object (level, type, 0, (BlRect){ x, y, 16, 16 })->tile = (BlCell){ .tileset = 1, .tile = 1 };
}

/* Makes a long level with a crowd near its end. Fences of `fence` cells stand on its floor. */
static BlProject *
make_crowded (BlSceneHero hero, int fence)
{
  BlProject *project = bl_random_project (1, (BlRandomProject){ 200, 18, 16 });
  BlLevel *level = bl_project_edit_level (project, 0);
  BlGrid *walls = bl_level_insert_layer (level, -1, bl_layer_new_tiles ("Walls", 200, 18))->grid;

  for (int i = 0; i < 200 * 18; i++)
    if (i / 200 >= 17 - (i % 40 == 30 ? fence : 0))
      bl_grid_set (walls, i % 200, i / 200, (BlCell){ .flags = BL_FLAG_SOLID });
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));
  for (int i = 0; i < CROWD; i++)
    add_tile_actor (level, "scenery", CROWD_COLUMN * 16 + i % 10 * 3, CROWD_ROW * 16 + i / 10 * 3);
  if (hero == BL_SCENE_NO_HERO)
    return project;
  add_tile_actor (level, "hero", 40, 200);

  BlLayer *actors = bl_level_edit_layer (level, level->layers->len - 1);

  bl_test_tune (bl_layer_edit_object (actors, CROWD), "platformer", hero == BL_SCENE_PLATFORMER);
  return project;
}

START_TEST (the_script_ends_in_the_crowd)
{
  BlMachine machine = _i % BL_MACHINE_COUNT;
  g_autoptr (BlProject) project = make_crowded (_i / BL_MACHINE_COUNT, 2);
  g_autoptr (BlBudgetReport) report = report_for (project, machine, NULL);
  const BlWorstFrame *worst = &first_level (report)->worst;
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, machine, NULL, NULL, NULL);
  g_autoptr (BlSimulator) simulator = bl_simulator_new (bl_bake_get_pack (bake), machine);
  const BlWorld *world = bl_simulator_get_world (simulator);

  bl_simulator_play (simulator, worst->script);
  ck_assert_int_ge (world->actors.count, CROWD / 2);
  ck_assert_int_eq (world->camera.x.position, worst->view.x);
  ck_assert_int_le (ABS (bl_level_budget_worst_cell (first_level (report)).x - CROWD_COLUMN), 15);
}
END_TEST

START_TEST (a_crowd_behind_a_wall_does_not_count)
{
  g_autoptr (BlProject) project = make_crowded (BL_SCENE_TOP_DOWN, 17);
  g_autoptr (BlBudgetReport) report = report_for (project, BL_MACHINE_AMIGA, NULL);
  g_autoptr (GArray) crowds = bl_find_crowds (bl_bake_get_pack (first_level (report)->bake));

  ck_assert_int_eq (first_level (report)->worst.actors, 1);
  ck_assert (!first_level (report)->worst.frame.is_late);
  ck_assert_int_eq (g_array_index (crowds, BlHotSpot, 0).count, CROWD);
  ck_assert (
      bl_rect_contains (g_array_index (crowds, BlHotSpot, 0).pixels, CROWD_COLUMN * 16, CROWD_ROW * 16));
}
END_TEST

START_TEST (a_slow_frame_is_only_a_warning)
{
  g_autoptr (BlProject) project = make_crowded (BL_SCENE_NO_HERO, 0);

  ck_assert (bl_project_save (project, "crowd.blitloom", NULL));

  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("check", "crowd.blitloom", "--target=adf", "--worst-script=worst.script");
  g_autoptr (BlScript) script = bl_script_load ("worst.script", NULL);

  ck_assert_int_eq (result->status, 0);
  bl_assert_contains (result->text, "adf: fits");
  bl_assert_contains (result->text, "baked tiles 24\n");
  bl_assert_contains (result->errors, "slows down on the A500");
  ck_assert_int_gt (script->lines->len, 0);
}
END_TEST

static const struct
{
  const char *flags[2];
  int status;
  const char *says;
} checks[] = {
  { { "--screen=288x224" }, 0, "dos: not checked: The DOS player has no screen of 288×224" },
  { { "--screen=270x160" }, 0, "adf: not checked" },
  { { "--screen=288x192" }, 0, "dos: fits" },
  { { "--speed=9" }, 0, "dos: fits" },
  { { "--speed=9", "--json" }, 0, "\"fits\" : null" },
  { { "--speed=9", "--target=adf" }, 1, "1 to 8 pixels" },
  { { "--speed=99" }, 1, "1 to 8 pixels" },
  { { "--worst-script=s" }, 2, "needs --target" },
  { { "--worst-script=s", "--target=raw-dos" }, 2, "no player" },
  { { "--worst-script=plain.blitloom", "--target=dos" }, 2, "overwrite" },
  { { "--worst-script=worst.script", "--target=sdk" }, 2, "no worst frame" },
  { { "--machines=dos", "--target=sdk" }, 0, "conventional memory" },
  { { "--cell-bits=8" }, 2, "--target" },
};

START_TEST (flags_are_judged_by_the_machines_that_have_them)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });

  ck_assert (bl_project_save (project, "plain.blitloom", NULL));

  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("check", "plain.blitloom", checks[_i].flags[0], checks[_i].flags[1]);

  ck_assert_int_eq (result->status, checks[_i].status);
  bl_assert_contains (result->status == 0 ? result->text : result->errors, checks[_i].says);
}
END_TEST

static void
assert_same_screens (const BlBudgetReport *one, const BlBudgetReport *other)
{
  g_autoptr (BlSimulator) first =
      bl_simulator_new (bl_bake_get_pack (first_level (one)->bake), BL_MACHINE_AMIGA);
  g_autoptr (BlSimulator) second =
      bl_simulator_new (bl_bake_get_pack (first_level (other)->bake), BL_MACHINE_AMIGA);

  for (int i = 0; i < 8; i++)
    {
      bl_simulator_jump (first, i * 301, i * 150);
      bl_simulator_jump (second, i * 301, i * 150);
      ck_assert (memcmp (bl_simulator_scan_out (first), bl_simulator_scan_out (second),
                         sizeof (BlColour) * 320 * 256)
                 == 0);
    }
}

START_TEST (scattered_tiles_are_named_and_fit_as_actors)
{
  g_autoptr (BlProject) project = bl_random_scatter (500);
  g_autoptr (BlProject) converted = bl_shared_copy (project);
  g_autoptr (BlBudgetReport) before = report_for (project, BL_MACHINE_AMIGA, NULL);
  const BlLevelBudget *level = first_level (before);
  g_autoptr (GArray) unique = bl_find_unique_blocks (level->bake);

  ck_assert_ptr_nonnull (before->problem);
  ck_assert_str_eq (level->costliest.layer->name, "Rocks");
  ck_assert_int_eq (level->costliest.tiles, 4 * 500);
  ck_assert_int_eq (unique->len, 4 * 500);
  ck_assert_int_eq (level->offset_cells, 500);
  ck_assert (bl_project_save (project, "rocks.blitloom", NULL));

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", "rocks.blitloom", "--target=adf");

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->text, "costliest layer is “Rocks”");
  ck_assert_int_ne (bl_project_make_scenery (converted, 0, level->costliest.layer->id, NULL), 0);

  g_autoptr (BlBudgetReport) after = report_for (converted, BL_MACHINE_AMIGA, NULL);

  bl_assert_no_error (after->problem);
  ck_assert_int_eq (first_level (after)->tiles, 24);
  assert_same_screens (before, after);
}
END_TEST

START_TEST (cells_that_become_actors_leave_their_flags_and_pickups_stay)
{
  g_autoptr (BlProject) project = bl_random_scatter (0);
  BlLayer *rocks = bl_level_edit_layer (bl_project_edit_level (project, 0), 1);
  const BlCell cells[] = { { 1, 1, .offset_x = 3, .flags = BL_FLAG_CLOSE },
                           { 1, 1, .offset_y = 3, .flags = BL_FLAG_PICKUP },
                           { 1, 1 } };

  rocks->flags = BL_FLAG_SOLID;
  bl_grid_set_row (bl_layer_edit_grid (rocks), 0, cells, G_N_ELEMENTS (cells));
  bl_project_make_scenery (project, 0, rocks->id, NULL);
  ck_assert (bl_cell_equal (bl_grid_get (rocks->grid, 0, 0), (BlCell){ .flags = BL_FLAG_SOLID }));
  ck_assert (bl_cell_equal (bl_grid_get (rocks->grid, 1, 0), cells[1]));
  ck_assert (bl_cell_equal (bl_grid_get (rocks->grid, 2, 0), cells[2]));
  ck_assert_int_eq (bl_level_get_layer (bl_project_get_level (project, 0), 2)->objects->len, 1);
}
END_TEST

static const struct
{
  const char *type;
  const char *rules;
  gboolean hurts;
} hidden[] = {
  { "chaser", NULL, TRUE },
  { "scenery", "rules=when touched by any do remove other", TRUE },
  { "scenery", "rules=when touching hero do subtract 1 from lives", TRUE },
  { "scenery", "rules=when touching hero do set hero.health to 0", TRUE },
  { "scenery", "rules=when touching hero do set hero.health to 3, remove self" },
  { "scenery", "rules=when touching enemy do hurt other" },
  { "key" },
};

START_TEST (a_hidden_actor_is_a_hazard_if_its_rules_hurt)
{
  g_autoptr (BlProject) project = bl_test_arena_project ();

  bl_test_add_arena (project, &(BlArenaShape){ "Traps", .hero = BL_SCENE_TOP_DOWN });
  bl_test_add_actor (bl_project_edit_level (project, 0), hidden[_i].type, hidden[_i].rules,
                     (BlRect){ 32, 48, 16, 16 })
      ->visible = FALSE;
  ck_assert (bl_project_save (project, "traps.blitloom", NULL));
  bl_test_write_text ("short.script", "2 right\n");

  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("check", "traps.blitloom", "--target=adf", "--script=short.script");

  ck_assert_int_eq (result->status, 0);
  ck_assert_int_eq (strstr (result->errors, "cannot be seen") != NULL, hidden[_i].hurts);
}
END_TEST

/* Gives the sum of the parts that `check` names, and the whole memory. */
static void
measure_memory (const char *rules, BlMachine machine, gint64 *parts, gint64 *whole)
{
  g_autoptr (BlProject) project = bl_test_arena_project ();
  g_autoptr (BlScript) script = bl_script_new ();

  bl_test_add_arena (
      project, &(BlArenaShape){ "Talk", .casts = { { 9, rules }, { 3, "rules=when hit do say \"a\"" } } });

  g_autoptr (BlBudgetReport) report = bl_budget_report_new (
      bl_target_for_machine (machine), &(BlExport){ project, BL_ALL_LEVELS, .script = script }, 0, NULL);

  *parts = *whole = 0;
  for (int i = 0; i < BL_MEMORY_PARTS; i++)
    {
      ck_assert_int_ge (first_level (report)->memory[i].bytes, 0);
      *parts += first_level (report)->memory[i].bytes;
    }
  for (const BlCost *cost = (gconstpointer) report->budget->data; g_strcmp0 (cost->level, "Talk") == 0;
       cost++)
    if (g_str_has_suffix (cost->id, "-memory"))
      *whole += cost->used;
}

START_TEST (the_named_parts_explain_what_rules_and_text_add)
{
  gint64 parts[2];
  gint64 whole[2];

  measure_memory ("rules=when every 1 do add 1 to a", _i, &parts[0], &whole[0]);
  measure_memory ("health=3;rules=when every 1 do add 1 to a, say \"The quick brown fox jumps\"\n"
                  "when signal ring do say \"OVER THE LAZY DOG {a}\", subtract 1 from health",
                  _i, &parts[1], &whole[1]);
  ck_assert_int_gt (parts[1] - parts[0], 800);
  /* Sections are rounded up to 8 or 16 bytes. */
  ck_assert_int_le (ABS ((parts[1] - parts[0]) - (whole[1] - whole[0])), 48);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_script_ends_in_the_crowd, 0, 3 * BL_MACHINE_COUNT);
  tcase_add_test (tests, a_crowd_behind_a_wall_does_not_count);
  tcase_add_loop_test (tests, a_hidden_actor_is_a_hazard_if_its_rules_hurt, 0, G_N_ELEMENTS (hidden));
  tcase_add_loop_test (tests, the_named_parts_explain_what_rules_and_text_add, 0, BL_MACHINE_COUNT);
  tcase_add_test (tests, a_slow_frame_is_only_a_warning);
  tcase_add_loop_test (tests, flags_are_judged_by_the_machines_that_have_them, 0, G_N_ELEMENTS (checks));
  tcase_add_test (tests, scattered_tiles_are_named_and_fit_as_actors);
  tcase_add_test (tests, cells_that_become_actors_leave_their_flags_and_pickups_stay);
}
