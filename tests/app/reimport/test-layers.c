/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing again: levels, layers and their cells. */
#include "core/edit/layers/layer-edits.h"
#include "core/edit/layers/level-edits.h"
#include "tests/app/reimport/steps.h"

START_TEST (the_level_is_updated_and_all_else_kept)
{
  BlProject *old = bl_test_import_cave ();
  BlSprite *sprite = bl_sprite_new ("Bat");

  g_array_append_vals (bl_sprite_add_animation (sprite, "fly")->frames, &(BlFrame){ 1, { 0, 0, 8, 8 }, 100 },
                       1);
  bl_project_append_sprite (old, sprite);
  bl_layer_edit_object (bl_test_edit_layer (old, 0, 1), 0)->sprite = 1;
  old->lives = 7;
  old->palette.colours[bl_test_find_entry (old, RED)] = GREY;
  bl_tileset_edit_tile (bl_project_edit_tileset (old, 0), 1)->flags = BL_FLAG_SOLID;
  bl_test_edit_layer (old, 0, 0)->flags = BL_FLAG_LADDER;
  bl_set_string (&bl_test_edit_layer (old, 0, 0)->name, "Floor");
  ck_assert (bl_project_add_level (old, 0, "Mine", 4, 1, NULL));
  bl_test_paint (bl_test_edit_layer (old, 1, 0), 0, 2);
  bl_fixture_write_sheet ("tiles.png", (const BlColour[]){ RED, GREEN, 0x123456, YELLOW }, 4);

  g_autoptr (BlProject) game = bl_test_import_again (
      old, LAYER ("Ground", "4,1,2,3") OBJECTS ("<object id='1' name='bat' x='9' y='6'/>"));
  const BlObject *bat = bl_layer_get_object (bl_test_edit_layer (game, 0, 1), 0);

  ASSERT_ROW (game, 0, YELLOW, GREY, GREEN, 0x123456);
  ASSERT_ROW (game, 1, 0x123456, 0, 0, 0);
  bl_assert_layers (game, "Floor Things");
  ck_assert (bat->x == 9 && bat->sprite == 1 && game->sprites->len == 1 && game->lives == 7);
  ck_assert_int_eq (
      bl_project_cell_flags (game, bl_test_edit_layer (game, 0, 0), (BlCell){ .tileset = 1, .tile = 1 }),
      BL_FLAG_SOLID | BL_FLAG_LADDER);
  bl_fixture_run ("cp " GAME " before;" IMPORT "; cmp before " GAME);
  bl_fixture_expect_refusal ("blitloom import tiles.png -o " GAME, "--replace");
}
END_TEST

START_TEST (painting_stays_until_the_source_changes_that_layer)
{
  BlProject *old = bl_test_import_cave ();

  bl_test_paint (bl_test_edit_layer (old, 0, 0), 3, 3);

  g_autoptr (BlProject) game = bl_test_import_again (old, CAVE LAYER ("Top", "3,0,0,0"));

  ASSERT_ROW (game, 0, BLUE, GREEN, BLUE, YELLOW);
  bl_fixture_write_cave (LAYER ("Ground", "2,2,3,0"));
  bl_fixture_expect_refusal (IMPORT, "layer “Ground” has had its cells changed both");
  bl_fixture_write_cave (LAYER ("Top", "3,0,0,0"));
  bl_fixture_expect_refusal (IMPORT, "layer “Ground” has been changed in the project, but removed");
}
END_TEST

START_TEST (layers_come_go_and_move_around_the_users_own)
{
  BlProject *game = bl_test_import_again (
      bl_test_import_cave (), LAYER ("A", "1,0,0,0") LAYER ("B", "0,2,0,0") LAYER ("C", "0,0,3,0"));

  bl_test_paint (
      bl_level_insert_layer (bl_project_edit_level (game, 0), 1, bl_layer_new_tiles ("Mine", 4, 1)), 3, 3);
  g_ptr_array_remove_index (bl_project_edit_level (game, 0)->layers, 3);
  game = bl_test_import_again (game, LAYER ("B", "0,2,0,0") LAYER ("New", "2,0,0,0") LAYER ("A", "1,0,0,0")
                                         LAYER ("C", "0,0,4,0"));
  bl_assert_layers (game, "B Mine New A");
  game = bl_test_import_again (
      game, "<layer name='B' parallaxx='0.5' width='4' height='1'><data encoding='csv'>0,2,0,0"
            "</data></layer>" LAYER ("New", "2,0,0,0"));
  bl_assert_layers (game, "B Mine New");
  ASSERT_ROW (game, 0, GREEN, GREEN, 0, YELLOW);
  ck_assert_uint_eq (bl_project_get_level (game, 0)->playfields->len, 2);
  ck_assert (bl_level_get_playfield (bl_project_get_level (game, 0), 0)->parallax_x == 0.5);
  bl_shared_unref (game);
}
END_TEST

START_TEST (a_renamed_level_follows_the_maps_size_but_loses_no_cell)
{
  BlProject *old = bl_test_import_cave ();

  ck_assert (bl_project_add_level (old, 0, "Other", 4, 1, NULL)
             && bl_project_rename_level (old, 0, "First", NULL));
  bl_test_paint (
      bl_level_insert_layer (bl_project_edit_level (old, 0), -1, bl_layer_new_tiles ("Mine", 4, 1)), 3, 3);
  bl_fixture_save (old, GAME);
  bl_fixture_run ("sed -i \"s/width='4'/width='5'/g; s/3,0</3,0,0</\" cave.tmx;" IMPORT);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  ck_assert (game->levels->len == 2 && bl_project_get_level (game, 0)->width == 5);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
  bl_fixture_run ("sed -i \"s/width='5'/width='3'/g; s/3,0,0</3</\" cave.tmx");
  bl_fixture_expect_refusal (IMPORT, "layer “Mine” has cells outside");
}
END_TEST

START_TEST (what_the_source_renames_keeps_the_users_work)
{
  BlProject *old = bl_test_import_cave ();

  bl_test_paint (bl_test_edit_layer (old, 0, 0), 3, 3);
  bl_test_edit_layer (old, 0, 1)->offset_x = 8;
  bl_fixture_save (old, GAME);
  bl_fixture_run ("sed -i 's/Ground/Floor/; s/Things/Beasts/' cave.tmx;" IMPORT
                  "; sed -i s/Rock/Stone/ cave.tmx;" IMPORT ";" IMPORT);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  bl_assert_layers (game, "Floor Beasts");
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
  ck_assert (bl_test_edit_layer (game, 0, 1)->offset_x == 8 && game->tilesets->len == 1);
}
END_TEST

START_TEST (the_imported_level_is_told_from_the_others)
{
  BlProject *old = bl_test_import_cave ();

  ck_assert (bl_project_duplicate_level (old, 0, NULL) && bl_project_rename_level (old, 0, "First", NULL));
  bl_test_edit_layer (old, 0, 0)->flags = BL_FLAG_SOLID;
  bl_project_move_level (old, 0, 1);

  BlProject *game = bl_test_import_again (old, LAYER ("Ground", "4,4,4,4"));

  ASSERT_ROW (game, 0, RED, GREEN, BLUE, 0);
  ASSERT_ROW (game, 1, YELLOW, YELLOW, YELLOW, YELLOW);
  bl_project_remove_level (game, 1);
  game = bl_test_import_again (game, LAYER ("Ground", "4,4,4,4") LAYER ("Top", "2,2,2,2"));
  ck_assert_uint_eq (game->levels->len, 1);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, 0);
  bl_shared_unref (game);
}
END_TEST

START_TEST (playfields_that_the_user_parted_stay_apart)
{
  BlProject *old = bl_test_import_with (
      CAVE "<layer name='Far' parallaxx='2' width='4' height='1'><data encoding='csv'>1,0,0,0</data></layer>",
      "");
  BlLevel *level = bl_project_edit_level (old, 0);
  BlPlayfield playfield = *bl_level_get_playfield (level, 0);

  g_array_prepend_val (level->playfields, playfield);
  bl_test_edit_layer (old, 0, 1)->playfield = 1;
  bl_test_edit_layer (old, 0, 2)->playfield = 2;

  g_autoptr (BlProject) game = bl_test_import_again (old, _i == 0 ? CAVE : CAVE LAYER ("Top", "3,0,0,0"));

  ck_assert_uint_eq (bl_project_get_level (game, 0)->playfields->len, 2);
  ck_assert (bl_test_edit_layer (game, 0, 0)->playfield == 0
             && bl_test_edit_layer (game, 0, 1)->playfield == 1);
}
END_TEST

START_TEST (a_layer_can_go_with_its_drawn_tiles_and_leave_its_namesake)
{
  g_autoptr (BlProject) game = bl_test_import_again (
      bl_test_import_with (TINTED ("1,2,3,0") TINTED ("0,0,0,4"), ""), TINTED ("1,2,3,0"));

  bl_assert_layers (game, "Ground");
}
END_TEST

START_TEST (a_change_to_a_merged_layer_is_not_dropped_in_silence)
{
  BlProject *old = bl_test_import_with (LAYER ("Ground", "1,2,0,0") LAYER ("Top", "0,0,3,0"), "");
  guint new_tiles;

  ck_assert (bl_project_merge_down (old, 0, bl_test_edit_layer (old, 0, 1)->id, &new_tiles, NULL));
  bl_fixture_save (old, GAME);
  bl_fixture_run ("test -z \"$(" IMPORT " 2>&1)\"; sed -i s/0,0,3,0/0,0,3,3/ cave.tmx;" IMPORT
                  " 2>&1 | grep -q 'Top. has changed'");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, the_level_is_updated_and_all_else_kept);
  tcase_add_test (tests, painting_stays_until_the_source_changes_that_layer);
  tcase_add_test (tests, layers_come_go_and_move_around_the_users_own);
  tcase_add_test (tests, a_renamed_level_follows_the_maps_size_but_loses_no_cell);
  tcase_add_test (tests, what_the_source_renames_keeps_the_users_work);
  tcase_add_test (tests, the_imported_level_is_told_from_the_others);
  tcase_add_loop_test (tests, playfields_that_the_user_parted_stay_apart, 0, 2);
  tcase_add_test (tests, a_layer_can_go_with_its_drawn_tiles_and_leave_its_namesake);
  tcase_add_test (tests, a_change_to_a_merged_layer_is_not_dropped_in_silence);
}
