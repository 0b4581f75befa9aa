/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `replay` prints. */
#include "core/formats/project/project-file.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-scene.h"

#include <json-glib/json-glib.h>

/* Returns the JSON without any blanks between its parts. */
static char *
replay (const char *project, const char *script, const char *flag)
{
  bl_test_write_text ("keys.txt", script);

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("replay", project, "--script", "keys.txt", flag);
  g_autoptr (JsonNode) root = json_from_string (result->text, NULL);

  ck_assert_msg (result->status == 0 && root != NULL, "%s", result->errors);
  return json_to_string (root, FALSE);
}

/* The pit is one cell wide, and its floor is at 176. */
START_TEST (the_hero_falls_into_a_pit_on_both_machines)
{
  const char *pit = bl_test_source_path ("tests/app/pit.blitloom");
  g_autofree char *amiga = replay (pit, "150 right", "--target=adf");
  g_autofree char *dos = replay (pit, "210 right", "--target=dos");
  g_autofree char *steps = replay (pit, "rate 50\n150 right", "--target=dos");

  bl_assert_contains (amiga, "\"steps\":150,");
  bl_assert_contains (amiga, "\"hero\":{\"x\":90,\"y\":176}");
  ck_assert_str_eq (dos, amiga);
  ck_assert_str_eq (steps, amiga);
}
END_TEST

/* The hero walks a pixel a step, and has a hazard to its left, and a pickup and then an exit to its right. */
static void
save_game (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 12, 12, .colours = 4 });
  BlLevel *level = bl_project_edit_level (project, 0);

  bl_set_string (&level->name, "Café \"A\"");
  project->lives = 1;
  bl_level_insert_layer (level, -1, bl_layer_new_objects ("Actors"));

  BlObject *hero = bl_test_add_object (level, "hero", 0, (BlRect){ 64, 64, 16, 16 });

  hero->tile.tileset = 1;
  bl_test_tune (hero, "speed", 50);
  bl_test_add_object (level, "hazard", 0, (BlRect){ 32, 64, 16, 16 });
  bl_test_tune (bl_test_add_object (level, "pickup", 0, (BlRect){ 96, 64, 16, 16 }), "value", 7);
  bl_test_add_object (level, "exit", 0, (BlRect){ 144, 64, 16, 16 });
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
}

static const char *const plays[][4] = {
  { "rate 50", "{\"steps\":0,\"level\":\"Café \\\"A\\\"\",\"ended\":null,\"lives\":1,\"pickups\":0,",
    "{\"type\":\"pickup\",\"x\":104,\"y\":80}", "\"hero\":{\"x\":72,\"y\":80}" },
  { "rate 50\n40 right", "\"counters\":{\"lives\":1,\"pickups\":7,", "\"hero\":{\"x\":112,\"y\":80}",
    "\"actors\":[{\"type\":\"hazard\",\"x\":40,\"y\":80},{\"type\":\"exit\",\"x\":152,\"y\":80}]" },
  { "rate 50\n200 right", "\"steps\":200,\"level\":\"Café", "\"ended\":\"ending\"", "\"pickups\":7" },
  { "rate 50\n200 left", "\"steps\":200,", "\"ended\":\"game-over\"", "\"lives\":0" },
};

START_TEST (it_says_where_the_game_stands)
{
  save_game ();

  g_autofree char *json = replay ("game.blitloom", plays[_i][0], NULL);

  for (int i = 1; i < 4; i++)
    bl_assert_contains (json, plays[_i][i]);
}
END_TEST

START_TEST (it_needs_a_script)
{
  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("replay", bl_test_source_path ("tests/app/pit.blitloom"));

  ck_assert_int_eq (result->status, 2);
  bl_assert_contains (result->errors, "--script");
}
END_TEST

START_TEST (a_report_that_cannot_be_written_is_a_failure)
{
  g_autoptr (BlRunResult) result =
      bl_test_run ("sh", "-c", "\"$0\" replay \"$1\" --script /dev/null >/dev/full",
                   bl_test_build_path ("app/blitloom"), bl_test_source_path ("tests/app/pit.blitloom"));

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->errors, "standard output");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_hero_falls_into_a_pit_on_both_machines);
  tcase_add_loop_test (tests, it_says_where_the_game_stands, 0, G_N_ELEMENTS (plays));
  tcase_add_test (tests, it_needs_a_script);
  tcase_add_test (tests, a_report_that_cannot_be_written_is_a_failure);
}
