/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing again: prefabs, and levels that started with the layers of an imported one. */
#include "core/edit/layers/level-edits.h"
#include "core/edit/prefabs/paint-piece.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/prefabs/prefab-edits.h"
#include "core/model/level/prefab.h"
#include "tests/app/reimport/steps.h"

/* Opens the game, and saves all of its level as a prefab. */
static BlProject *
open_with_prefab (void)
{
  BlProject *project = bl_fixture_open (GAME);
  const BlLevel *level = bl_project_get_level (project, 0);
  g_autoptr (BlSelection) all = bl_selection_new_rect ((BlRect){ 0, 0, 4, 1 });
  g_autoptr (BlLevel) piece = bl_piece_copy (
      project, level, bl_level_area_on_all_layers (level, all, bl_level_get_layer (level, 0)->id));

  ck_assert (bl_project_add_prefab (project, "Row", piece, NULL));
  return project;
}

static void
paint_prefab (BlProject *project)
{
  ck_assert (bl_project_paint_piece (
      project, 0, bl_prefab_get_variation (bl_project_get_prefab (project, 0), 0), (BlPoint){ 0 }, NULL));
}

/* Tiled numbers the tiles afresh when a sheet gets wider. */
START_TEST (a_prefab_keeps_its_tiles_and_objects_when_the_map_loses_them)
{
  bl_fixture_write_cave (LAYER ("Ground", "1,2,3,4") OBJECTS ("<object id='1' name='bat' x='5' y='6'/>"));
  bl_fixture_run ("pngtopam tiles.png >row; pamcut -width 32 row >a; pamcut -left 32 row >b;"
                  "pamcat -tb a b >square; pnmtopng square >tiles.png;" IMPORT);

  BlProject *old = open_with_prefab ();

  bl_fixture_run ("pnmpad -white -right 16 square | pnmtopng >tiles.png");

  g_autoptr (BlProject) game = bl_test_import_again (old, LAYER ("Ground", "3,3,3,3") OBJECTS (""));

  ASSERT_ROW (game, 0, 0xffffff, 0xffffff, 0xffffff, 0xffffff);
  paint_prefab (game);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
  bl_assert_layers (game, "Ground Things");
  bl_assert_objects (game, 1, "bat@5");
}
END_TEST

START_TEST (a_tile_that_only_a_prefab_shows_outlives_its_mockup)
{
  bl_fixture_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, BLUE, BLUE }, 4);
  bl_fixture_run (MOCK);
  bl_fixture_save (open_with_prefab (), GAME);
  bl_fixture_write_sheet ("mock.png", (const BlColour[]){ YELLOW, YELLOW, GREY, RED }, 4);
  bl_fixture_run (MOCK "; " MOCK);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  ASSERT_ROW (game, 0, YELLOW, YELLOW, GREY, RED);
  paint_prefab (game);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, BLUE);
}
END_TEST

START_TEST (a_prefab_follows_a_layer_that_the_map_renames)
{
  bl_fixture_write_cave (
      "<layer id='1' name='Ground' width='4' height='1'><data encoding='csv'>1,2,3,4</data></layer>");
  bl_fixture_run (IMPORT);

  g_autoptr (BlProject) game = bl_test_import_again (
      open_with_prefab (),
      "<layer id='1' name='Rock' width='4' height='1'><data encoding='csv'>1,2,3,4</data></layer>");

  paint_prefab (game);
  bl_assert_layers (game, "Rock");
}
END_TEST

START_TEST (a_level_with_the_layers_of_an_imported_one_is_not_taken_for_it)
{
  BlProject *old = bl_test_import_cave ();

  ck_assert (bl_project_add_level_like (old, 0, 0, "Mine", 4, 1, NULL));
  g_ptr_array_add (old->levels, g_ptr_array_steal_index (old->levels, 0));

  g_autoptr (BlProject) game = bl_test_import_again (old, LAYER ("Ground", "3,2,1,0"));

  ASSERT_ROW (game, 0, 0, 0, 0, 0);
  ASSERT_ROW (game, 1, BLUE, GREEN, RED, 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_prefab_keeps_its_tiles_and_objects_when_the_map_loses_them);
  tcase_add_test (tests, a_tile_that_only_a_prefab_shows_outlives_its_mockup);
  tcase_add_test (tests, a_prefab_follows_a_layer_that_the_map_renames);
  tcase_add_test (tests, a_level_with_the_layers_of_an_imported_one_is_not_taken_for_it);
}
