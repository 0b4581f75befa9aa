/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing again: tilesets, sprites and colours. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/art/terrain-flags.h"
#include "core/edit/art/tileset-edits.h"
#include "core/edit/layers/level-edits.h"
#include "tests/app/reimport/steps.h"

/* Tiled numbers the tiles afresh when a sheet gets wider. */
START_TEST (other_levels_keep_their_tiles_when_the_sheet_changes_shape)
{
  bl_fixture_write_cave (LAYER ("Ground", "1,2,3,4"));
  bl_fixture_run ("pngtopam tiles.png >row; pamcut -width 32 row >a; pamcut -left 32 row >b;"
                  "pamcat -tb a b >square; pnmtopng square >tiles.png;" IMPORT);

  BlProject *old = bl_fixture_open (GAME);

  ck_assert (bl_project_add_level (old, 0, "Mine", 4, 1, NULL));
  bl_test_paint (bl_test_edit_layer (old, 1, 0), 0, 2);
  bl_fixture_run ("pnmpad -white -right 16 square | pnmtopng >tiles.png");

  g_autoptr (BlProject) game = bl_test_import_again (old, LAYER ("Ground", "3,2,4,5"));

  ASSERT_ROW (game, 0, 0xffffff, GREEN, BLUE, YELLOW);
  ASSERT_ROW (game, 1, BLUE, 0, 0, 0);
}
END_TEST

START_TEST (a_repainted_mockup_keeps_flags_colours_and_other_levels)
{
  bl_fixture_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, BLUE, BLUE }, 4);
  bl_fixture_run ("blitloom import mock.png -o " GAME);

  BlProject *old = bl_fixture_open (GAME);

  old->palette.colours[bl_test_find_entry (old, BLUE)] = GREY;
  bl_tileset_edit_tile (bl_project_edit_tileset (old, 0), 1)->flags = BL_FLAG_SOLID;
  ck_assert (bl_project_add_level (old, 0, "Mine", 4, 1, NULL));
  bl_test_paint (bl_test_edit_layer (old, 1, 0), 0, 1);
  bl_fixture_save (old, GAME);
  bl_fixture_write_sheet ("mock.png", (const BlColour[]){ BLUE, YELLOW, RED, BLUE }, 4);
  bl_fixture_run ("blitloom import mock.png -o " GAME "; cp " GAME " once; blitloom import mock.png -o " GAME
                  "; cmp once " GAME);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);
  const BlLayer *ground = bl_test_edit_layer (game, 0, 0);

  ASSERT_ROW (game, 0, GREY, YELLOW, RED, GREY);
  ASSERT_ROW (game, 1, GREEN, 0, 0, 0);
  for (int column = 0; column < 4; column++)
    ck_assert_int_eq (bl_project_cell_flags (game, ground, bl_grid_get (ground->grid, column, 0)),
                      column == 1 ? BL_FLAG_SOLID : 0);
}
END_TEST

START_TEST (sprites_get_their_new_frames)
{
  static const char command[] = "blitloom import bat.png --as sprites --tile 16x16 -o " GAME;

  bl_fixture_write_sheet ("bat.png", (const BlColour[]){ RED, GREEN }, 2);
  bl_fixture_run (command);

  BlProject *old = bl_fixture_open (GAME);

  bl_test_paint (bl_test_edit_layer (old, 0, 0), 0, 1);
  bl_set_string (&bl_project_edit_sprite (old, 0)->name, "Vampire");
  bl_fixture_save (old, GAME);
  bl_fixture_write_sheet ("bat.png", (const BlColour[]){ RED, YELLOW, BLUE }, 3);
  bl_fixture_run (command);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  ASSERT_ROW (game, 0, YELLOW, 0, 0, 0);
  ck_assert_uint_eq (game->sprites->len, 1);
  ck_assert_uint_eq (bl_sprite_get_animation (bl_project_get_sprite (game, 0), 0)->frames->len, 3);
}
END_TEST

/* The user's own sprite and animation come first, and have taken the names of the imported ones. */
START_TEST (sprites_and_animations_are_known_by_their_ids)
{
  static const char command[] = "blitloom import bat.png --as sprites --tile 16x16 -o " GAME;

  bl_fixture_write_sheet ("bat.png", (const BlColour[]){ RED, GREEN }, 2);
  bl_fixture_run (command);

  BlProject *old = bl_fixture_open (GAME);

  bl_project_append_sprite (old, bl_shared_copy (bl_project_get_sprite (old, 0)));

  BlSprite *imported = bl_project_edit_sprite (old, 0);

  bl_set_string (&imported->name, "Vampire");
  bl_set_string (&bl_sprite_edit_animation (imported, 0)->name, "fly");
  bl_sprite_add_animation (imported, "idle");
  bl_sprite_move_animation (imported, 1, 0);
  bl_project_move_sprite (old, 1, 0);
  bl_fixture_save (old, GAME);
  bl_fixture_write_sheet ("bat.png", (const BlColour[]){ RED, YELLOW, BLUE }, 3);
  bl_fixture_run (command);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);
  const BlSprite *vampire = bl_project_get_sprite (game, 1);

  ck_assert (game->sprites->len == 2 && vampire->id == 1 && vampire->animations->len == 2);
  ck_assert_uint_eq (bl_sprite_find_animation_by_id (vampire, 1)->frames->len, 3);
  ck_assert_uint_eq (bl_sprite_find_animation_by_id (vampire, 2)->frames->len, 0);
  ck_assert_uint_eq (bl_sprite_get_animation (bl_project_get_sprite (game, 0), 0)->frames->len, 2);
}
END_TEST

/* The user's copy has the same name and picture, and comes first. Once removed, the imported one is
 * forgotten. */
START_TEST (tilesets_are_known_by_their_ids)
{
  BlProject *old = bl_test_import_cave ();

  bl_project_append_tileset (old, bl_shared_copy (bl_project_get_tileset (old, 0)));
  bl_project_move_tileset (old, 1, 0);

  BlProject *game = bl_test_import_again (old, LAYER ("Ground", "3,2,1,0"));

  ASSERT_ROW (game, 0, BLUE, GREEN, RED, 0);
  ck_assert (game->tilesets->len == 2 && bl_project_get_tileset (game, 1)->id == 1);
  ck_assert_uint_eq (bl_grid_get (bl_test_edit_layer (game, 0, 0)->grid, 0, 0).tileset, 1);
  bl_project_remove_tileset (game, 1);
  ck_assert_uint_eq (
      g_array_index (bl_import_record_find (game->imports->pdata[0], "id of tileset Rock"), guint32, 0), 0);
  bl_shared_unref (game);
}
END_TEST

START_TEST (a_removed_stand_in_stays_away)
{
  BlProject *old = bl_test_import_with (LAYER ("Ground", "1,2,3,4") WALL ("0"), "--map type:Player=hero");

  bl_project_remove_sprite (old, 0);
  if (_i == 1)
    bl_project_remove_tileset (old, 1);

  BlProject *game = bl_test_import_again (old, LAYER ("Ground", "1,2,3,4") WALL ("16"));

  game = bl_test_import_again (game, LAYER ("Ground", "1,2,3,4") WALL ("32"));
  ck_assert (game->sprites->len == 0 && game->tilesets->len == 2u - _i);
  bl_assert_objects (game, 1, "Wall@32 hero@32");
  bl_shared_unref (game);
}
END_TEST

START_TEST (a_mockups_tileset_can_be_renamed)
{
  bl_fixture_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, BLUE, BLUE }, 4);
  bl_fixture_run ("blitloom import mock.png -o " GAME "; sed -i 's/<tileset name=\"/&My /' " GAME);
  bl_fixture_write_sheet ("mock.png", (const BlColour[]){ BLUE, YELLOW, RED, BLUE }, 4);
  bl_fixture_run ("blitloom import mock.png -o " GAME "; blitloom import mock.png -o " GAME);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  ASSERT_ROW (game, 0, BLUE, YELLOW, RED, BLUE);
  ck_assert_uint_eq (game->tilesets->len, 1);
}
END_TEST

/* A tinted layer is drawn into tiles of its own, which come and go with its cells. */
START_TEST (the_sources_flags_are_not_passed_on)
{
  bl_fixture_write_cave (TINTED ("1,2,2,2"));
  bl_fixture_run ("sed -i \"s,</tileset>,<tile id='0'><properties><property name='solid' type='bool' "
                  "value='true'/></properties></tile>&,\" cave.tmx;" IMPORT
                  "; sed -i 's/ machine=/ lives=\"9\" machine=/' " GAME
                  "; sed -i s/1,2,2,2/3,2,2,2/ cave.tmx;" IMPORT);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);
  const BlLayer *ground = bl_test_edit_layer (game, 0, 0);

  ck_assert_int_eq (bl_project_cell_flags (game, ground, bl_grid_get (ground->grid, 0, 0)), 0);
}
END_TEST

START_TEST (a_tileset_that_returns_to_the_source_is_used_again)
{
  BlProject *game = bl_test_import_again (bl_test_import_with (TINTED ("1,2,3,0"), ""), CAVE);

  game = bl_test_import_again (game, TINTED ("1,2,3,4"));
  game = bl_test_import_again (game, TINTED ("4,2,3,4"));
  ck_assert_uint_eq (game->tilesets->len, 2);
  game = bl_test_import_again (game, LAYER ("Other", "1,2,3,0"));
  bl_assert_layers (game, "Other");
  bl_shared_unref (game);
}
END_TEST

START_TEST (a_changed_colour_of_a_mockup_takes_the_old_ones_entry)
{
  static const BlColour versions[] = { BLUE, 0x123456, 0x654321, BLUE };

  for (guint i = 0; i < G_N_ELEMENTS (versions); i++)
    {
      bl_fixture_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, versions[i], YELLOW }, 4);
      bl_fixture_run (MOCK);

      BlProject *game = bl_fixture_open (GAME);

      ASSERT_ROW (game, 0, RED, GREEN, versions[i], YELLOW);
      ck_assert_int_eq (game->palette.count, 4);
      bl_fixture_save (game, GAME);
    }
}
END_TEST

START_TEST (an_edited_colour_stays_when_its_only_tile_is_repainted)
{
  bl_fixture_write_sheet ("mock.png", (const BlColour[]){ RED, GREEN, BLUE, YELLOW }, 4);
  bl_fixture_run (MOCK);

  BlProject *old = bl_fixture_open (GAME);

  old->palette.colours[bl_test_find_entry (old, BLUE)] = GREY;
  bl_fixture_save (old, GAME);
  bl_fixture_run ("ppmmake red 1 1 >dot; pngtopam mock.png | pnmpaste dot 37 5 | pnmtopng >new.png; mv "
                  "new.png mock.png;" MOCK);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  ASSERT_ROW (game, 0, RED, GREEN, GREY, YELLOW);
  ck_assert_int_eq (game->palette.count, 4);
}
END_TEST

#define MARK(tile) "<wangtile tileid='" tile "' wangid='0,1,0,1,0,1,0,1'/>"

/* `rock` is the inside of the terrain's element. */
static BlProject *
import_terrain (const char *name, const char *rock, const char *marks)
{
  g_autofree char *command = g_strdup_printf ("sed -i \"s|</tileset>|<wangsets><wangset name='Cave' "
                                              "type='corner'><wangcolor name='%s'>%s</wangcolor>%s"
                                              "</wangset></wangsets>&|\" cave.tmx;" IMPORT,
                                              name, rock, marks);

  bl_fixture_write_cave (CAVE);
  bl_fixture_run (command);
  return bl_fixture_open (GAME);
}

static void
assert_terrain_flags (const BlProject *project, guint16 flags, const char *tiles)
{
  const BlTileset *tileset = bl_project_get_tileset (project, 0);

  ck_assert_int_eq (
      g_array_index (((BlWangSet *) tileset->wang_sets->pdata[0])->terrains, BlWangTerrain, 0).flags, flags);
  for (guint id = 0; tiles[id] != '\0'; id++)
    ck_assert_int_eq (bl_tileset_get_tile (tileset, id)->flags, tiles[id] == '#' ? flags : 0);
}

START_TEST (a_terrains_flags_outlast_new_marks_and_a_trip_through_tiled)
{
  BlProject *game = import_terrain ("Rock", "", MARK ("0") MARK ("1"));

  bl_project_set_terrain_flags (game, 0, 1, BL_FLAG_SOLID);
  bl_tileset_edit_tile (bl_project_edit_tileset (game, 0), 1)->flags = 0;
  bl_fixture_save (game, GAME);
  bl_shared_unref (import_terrain ("Stone", "", MARK ("0") MARK ("1") MARK ("2")));
  bl_fixture_run ("blitloom export " GAME
                  " --target tmx -o out/cave.tmx; blitloom import out/cave.tmx -o back.blitloom");

  g_autoptr (BlProject) merged = bl_fixture_open (GAME);
  g_autoptr (BlProject) back = bl_fixture_open ("back.blitloom");

  assert_terrain_flags (merged, BL_FLAG_SOLID, "#.#.");
  assert_terrain_flags (back, BL_FLAG_SOLID, "#.#.");
}
END_TEST

START_TEST (a_terrain_takes_flags_from_its_source)
{
  bl_shared_unref (import_terrain ("Lava", "", MARK ("1")));

  g_autoptr (BlProject) game = import_terrain (
      "Lava", "<properties><property name='hazard' type='bool' value='true'/></properties>", MARK ("1"));

  assert_terrain_flags (game, BL_FLAG_HAZARD, ".#..");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_terrains_flags_outlast_new_marks_and_a_trip_through_tiled);
  tcase_add_test (tests, a_terrain_takes_flags_from_its_source);
  tcase_add_test (tests, other_levels_keep_their_tiles_when_the_sheet_changes_shape);
  tcase_add_test (tests, a_repainted_mockup_keeps_flags_colours_and_other_levels);
  tcase_add_test (tests, sprites_get_their_new_frames);
  tcase_add_test (tests, sprites_and_animations_are_known_by_their_ids);
  tcase_add_test (tests, tilesets_are_known_by_their_ids);
  tcase_add_loop_test (tests, a_removed_stand_in_stays_away, 0, 2);
  tcase_add_test (tests, a_mockups_tileset_can_be_renamed);
  tcase_add_test (tests, the_sources_flags_are_not_passed_on);
  tcase_add_test (tests, a_tileset_that_returns_to_the_source_is_used_again);
  tcase_add_test (tests, a_changed_colour_of_a_mockup_takes_the_old_ones_entry);
  tcase_add_test (tests, an_edited_colour_stays_when_its_only_tile_is_repainted);
}
