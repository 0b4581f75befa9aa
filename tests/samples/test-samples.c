/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The samples that Blitloom ships, on the host. */
#include "core/bake/bake.h"
#include "core/engine/game/world.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "tests/support/process.h"

static const char *const samples[] = { "village", "platformer", "scroller" };

static const char *
sample_path (const char *name)
{
  g_autofree char *relative = g_strdup_printf ("data/samples/%s.blitloom", name);

  return bl_test_source_path (relative);
}

static BlProject *
load_sample (const char *name)
{
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_project_load (sample_path (name), NULL, &error);

  bl_assert_no_error (error);
  return project;
}

START_TEST (a_sample_fits_both_machines_without_a_warning)
{
  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", sample_path (samples[_i]));

  ck_assert_str_eq (result->errors, "");
  ck_assert_int_eq (result->status, 0);
  bl_assert_contains (result->text, "adf: fits");
  bl_assert_contains (result->text, "dos: fits");
}
END_TEST

START_TEST (a_sample_names_no_other_file)
{
  g_autoptr (BlProject) project = load_sample (samples[_i]);

  for (guint i = 0; i < project->tilesets->len; i++)
    ck_assert_ptr_null (bl_project_get_tileset (project, i)->source);
}
END_TEST

static BlBake *
bake (const BlGame *game, guint number)
{
  g_autoptr (GError) error = NULL;
  BlBake *baked = bl_bake_new_for_game (game, number, NULL, &error);

  bl_assert_no_error (error);
  return baked;
}

START_TEST (a_script_plays_through_every_level_to_the_ending)
{
  const char *name = samples[_i / 2];
  BlMachine machine = _i % 2;
  g_autofree char *path = g_strdup_printf ("tests/samples/%s.script", name);
  g_autoptr (GError) error = NULL;
  g_autoptr (BlScript) script = bl_script_load (bl_test_source_path (path), &error);
  g_autoptr (BlProject) project = load_sample (name);
  g_autofree BlWorld *world = g_new (BlWorld, 1);
  g_autofree gpointer memory = NULL;
  int pack = 0;
  BlGame game;

  bl_assert_no_error (error);
  bl_game_init (&game, project, BL_ALL_LEVELS, machine, NULL);

  g_autoptr (BlBake) baked = bake (&game, pack);

  memory = g_realloc (memory, bl_world_measure (bl_bake_get_pack (baked)));
  bl_world_start (world, bl_bake_get_pack (baked), memory);
  for (guint i = 0; i < script->lines->len; i++)
    for (guint left = g_array_index (script->lines, BlScriptLine, i).frames; left > 0; left--)
      if (bl_world_step (world, g_array_index (script->lines, BlScriptLine, i).keys) == BL_STEP_LEFT)
        {
          ck_assert_int_eq (world->next_pack, ++pack);
          ck_assert_int_eq (world->counters[BL_COUNTER_LIVES], project->lives);
          ck_assert_int_gt (world->counters[BL_COUNTER_PICKUPS], 10 * pack);
          bl_bake_free (baked);
          baked = bake (&game, pack);
          memory = g_realloc (memory, bl_world_measure (bl_bake_get_pack (baked)));
          bl_world_enter (world, bl_bake_get_pack (baked), memory);
        }
  ck_assert_int_eq (pack, game.ending);
}
END_TEST

/* So that a tile drawn in the wrong place cannot go unseen. */
START_TEST (the_scrollers_neighbouring_tiles_differ)
{
  g_autoptr (BlProject) project = load_sample ("scroller");
  const BlLevel *level = bl_project_get_level (project, 0);
  BlGame game;

  bl_game_init (&game, project, 0, BL_MACHINE_AMIGA, NULL);

  g_autoptr (BlBake) baked = bake (&game, 0);
  const BlPack *pack = bl_bake_get_pack (baked);

  ck_assert_int_eq (pack->header->screen_width, 288);
  ck_assert_int_eq (pack->header->screen_height, 192);
  ck_assert_int_eq (pack->header->depth, 5);
  for (int row = 1; row < level->height; row++)
    for (int column = 1; column < level->width; column++)
      {
        guint16 tile = bl_far_read16 (bl_pack_map_cell (pack, pack->playfields, column, row));

        if (tile == bl_far_read16 (bl_pack_map_cell (pack, pack->playfields, column - 1, row))
            || tile == bl_far_read16 (bl_pack_map_cell (pack, pack->playfields, column, row - 1)))
          ck_abort_msg ("cell %d, %d repeats a neighbour", column, row);
      }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_sample_fits_both_machines_without_a_warning, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, a_sample_names_no_other_file, 0, G_N_ELEMENTS (samples));
  tcase_add_loop_test (tests, a_script_plays_through_every_level_to_the_ending, 0, 4);
  tcase_add_test (tests, the_scrollers_neighbouring_tiles_differ);
}
