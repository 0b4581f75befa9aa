/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing again, for a game of several maps. */
#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/layers/level-edits.h"
#include "core/formats/reimport/reimport.h"
#include "core/model/level/prefab.h"
#include "tests/app/reimport/game-steps.h"

#define BOTH "blitloom import a.tmx b.tmx" TO_GAME
#define SHARED "<tileset firstgid='1' source='rock.tsx'/>"

static BlProject *
import_both (void)
{
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,0") OBJECTS (EXIT ("1", "file", "b.tmx")));
  bl_test_write_game_map ("b.tmx",
                          ROCK LAYER ("Ground", "1,4,4,4") OBJECTS ("<object id='1' type='Player'/>"));
  return bl_test_game_from (BOTH);
}

START_TEST (each_map_is_merged_into_its_level)
{
  static const char *const commands[] = {
    BOTH, "blitloom import b.tmx" TO_GAME "; blitloom import a.tmx" TO_GAME,
    "mkdir maps; mv *.tmx tiles.png maps; blitloom import maps/*.tmx" TO_GAME
  };
  BlProject *old = import_both ();

  bl_test_paint (bl_test_edit_layer (old, 0, 0), 3, 0);
  ck_assert (bl_project_rename_level (old, 1, "Castle", NULL));
  bl_properties_set (&bl_layer_edit_object (bl_test_edit_layer (old, 0, 1), 0)->properties, "note",
                     BL_PROPERTY_STRING, "mine");
  ck_assert (bl_project_duplicate_level (old, 1, NULL));
  bl_project_move_level (old, 0, 2);
  bl_fixture_run ("sed -i s/1,4,4,4/2,2,2,2/ b.tmx; sed -i \"s/width='8'/x='5' &/\" a.tmx");

  g_autoptr (BlProject) game = bl_test_game_after (old, commands[_i]);

  bl_assert_levels (game, "Castle,Castle 2,a");
  ASSERT_ROW (game, 0, GREEN, GREEN, GREEN, GREEN);
  ASSERT_ROW (game, 1, RED, YELLOW, YELLOW, YELLOW);
  ASSERT_ROW (game, 2, RED, GREEN, BLUE, RED);
  ck_assert_int_eq (bl_test_get_object (game, 2, 0)->x, 5);
  ck_assert (bl_properties_has_value (bl_test_get_object (game, 2, 0)->properties, "level", "Castle"));
  ck_assert (bl_properties_has_value (bl_test_get_object (game, 2, 0)->properties, "note", "mine"));
  ck_assert_uint_eq (game->tilesets->len, 1);
}
END_TEST

START_TEST (one_map_of_a_mere_import_does_not_replace_the_game)
{
  bl_shared_unref (import_both ());

  g_autoptr (BlProject) game =
      bl_test_game_from ("sed -i s/1,4,4,4/2,2,2,2/ b.tmx; blitloom import b.tmx" TO_GAME);

  bl_assert_levels (game, "a,b");
  ASSERT_ROW (game, 1, GREEN, GREEN, GREEN, GREEN);
}
END_TEST

START_TEST (a_conflict_names_its_map)
{
  BlProject *old = import_both ();

  bl_test_paint (bl_test_edit_layer (old, 1, 0), 3, 0);
  bl_fixture_save (old, GAME);
  bl_fixture_run ("sed -i 's/1,4,4,4/2,2,2,2/; s/1,2,3,0/3,3,3,3/' a.tmx b.tmx");
  bl_fixture_expect_refusal (BOTH, "b.tmx without losing work: layer “Ground”");
}
END_TEST

START_TEST (a_new_map_takes_its_place_and_a_removed_level_stays_away)
{
  BlProject *old = import_both ();

  old->lives = 7;
  bl_test_write_game_map ("c.tmx", ROCK LAYER ("Ground", "3,3,3,3"));
  old = bl_test_game_after (old, "blitloom import a.tmx c.tmx b.tmx" TO_GAME);
  bl_assert_levels (old, "a,c,b");
  bl_project_remove_level (old, 1);

  g_autoptr (BlProject) game = bl_test_game_after (old, "blitloom import a.tmx c.tmx b.tmx" TO_GAME);

  bl_assert_levels (game, "a,b");
  ck_assert_int_eq (game->lives, 7);
}
END_TEST

START_TEST (a_map_that_changes_a_shared_tileset_alone_gets_its_own)
{
  BlProject *old = import_both ();

  bl_tileset_edit_tile (bl_project_edit_tileset (old, 0), 3)->flags = BL_FLAG_LADDER;
  bl_test_paint (bl_test_edit_layer (old, 0, 0), 3, 3);
  bl_test_write_game_map ("a.tmx", ROCK_WITH (FLAGGED ("solid")) LAYER ("Ground", "1,2,3,0"));

  g_autoptr (BlProject) game = bl_test_game_after (
      old, _i == 0 ? BOTH ";" BOTH : "blitloom import a.tmx" TO_GAME "; blitloom import b.tmx" TO_GAME);

  ck_assert (bl_test_get_first_flags (game, 0) == BL_FLAG_SOLID && bl_test_get_first_flags (game, 1) == 0);
  ck_assert_uint_eq (game->tilesets->len, 2);
  ck_assert_uint_eq (bl_tileset_get_tile (bl_project_get_tileset (game, 1), 3)->flags, BL_FLAG_LADDER);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, YELLOW);
}
END_TEST

START_TEST (a_tileset_file_changes_for_all_its_maps)
{
  bl_test_write_game_map ("a.tmx", SHARED LAYER ("Ground", "1,2,3,0"));
  bl_test_write_game_map ("b.tmx", SHARED LAYER ("Ground", "1,4,4,4"));
  bl_test_write_text ("rock.tsx", ROCK_WITH (FLAGGED ("solid")));

  BlProject *old = bl_test_game_from (BOTH);

  old->lives = 7;

  g_autoptr (BlProject) game =
      bl_test_game_after (old, "sed -i s/solid/ladder/ rock.tsx; blitloom import a.tmx" TO_GAME
                               "; sed -i s/ladder/hazard/ rock.tsx;"
                               "ppmmake blue 64 16 | pnmtopng >tiles.png; blitloom import b.tmx" TO_GAME);

  ck_assert_uint_eq (game->tilesets->len, 1);
  ck_assert_uint_eq (bl_test_get_first_flags (game, 0), BL_FLAG_HAZARD);
  ASSERT_ROW (game, 0, BLUE, BLUE, BLUE, 0);
}
END_TEST

START_TEST (a_map_without_terrains_shares_those_of_another)
{
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,0"));
  bl_test_write_game_map ("b.tmx",
                          ROCK_WITH ("<terraintypes><terrain name='Dirt'/></terraintypes>"
                                     "<tile id='0' terrain='0,0,0,0'/>") LAYER ("Ground", "1,2,3,0"));

  BlProject *old = bl_test_game_from (BOTH);

  old->lives = 7;

  g_autoptr (BlProject) game =
      bl_test_game_after (old, "sed -i s/Dirt/Sand/ b.tmx;" BOTH ";" BOTH "; grep -q Sand " GAME);

  ck_assert_uint_eq (game->tilesets->len, 1);
}
END_TEST

START_TEST (equal_pictures_part_when_one_is_repainted)
{
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,0"));
  bl_test_write_game_map ("b.tmx", SHEET ("copy.png") LAYER ("Ground", "1,2,3,0"));

  BlProject *old = bl_test_game_from ("cp tiles.png copy.png;" BOTH);

  ck_assert_uint_eq (old->tilesets->len, 1);
  old->lives = 7;

  g_autoptr (BlProject) game =
      bl_test_game_after (old, _i == 0 ? "ppmmake blue 64 16 | pnmtopng >tiles.png;" BOTH
                                       : "ppmmake blue 64 16 | pnmtopng >copy.png;" BOTH);

  ASSERT_ROW (game, _i, BLUE, BLUE, BLUE, 0);
  ASSERT_ROW (game, !_i, RED, GREEN, BLUE, 0);
}
END_TEST

START_TEST (names_mapped_in_the_editor_count_as_imported_in_every_level)
{
  g_autoptr (BlProperties) mappings = NULL;
  BlProject *old = import_both ();

  bl_properties_set (&mappings, "type:Player", BL_PROPERTY_STRING, "hero");
  bl_properties_set (&mappings, "layer:Ground", BL_PROPERTY_STRING, "solid");
  g_strfreev (bl_project_map_names (old, mappings, NULL));

  g_autoptr (BlProject) game =
      bl_test_game_after (old, BOTH " --map layer:Ground=ladder --map type:Player=key");

  ck_assert (bl_test_get_first_flags (game, 0) == BL_FLAG_LADDER
             && bl_test_get_first_flags (game, 1) == BL_FLAG_LADDER);
  ck_assert_str_eq (bl_test_get_object (game, 1, 0)->type, "key");
}
END_TEST

START_TEST (prefabs_and_auto_tilers_come_through)
{
  BlProject *old = import_both ();
  BlPrefab *prefab = bl_prefab_new (1, "Wall");
  BlLevel *piece = bl_level_new ("Wall", 1, 1, BL_FIXTURE_SIDE, BL_FIXTURE_SIDE);

  bl_test_paint (bl_level_insert_layer (piece, -1, bl_layer_new_tiles ("Ground", 1, 1)), 0, 2);
  g_ptr_array_add (prefab->variations, piece);
  g_ptr_array_add (old->prefabs, prefab);
  ck_assert (bl_project_add_auto_layer (old, 1, bl_project_start_blockout (old, 1, NULL), 0, NULL) != 0);
  g_array_append_vals (
      bl_auto_tiler_insert_rule (bl_project_edit_auto_tiler (old, 0), -1, bl_auto_rule_new ())->tiles,
      &(BlCell){ .tileset = 1, .tile = 1 }, 1);
  bl_test_write_game_map ("c.tmx", ROCK LAYER ("Ground", "3,3,3,3"));
  bl_fixture_save (old, GAME);
  bl_fixture_run (
      "own() { sed -n '/<prefab /,/<.prefab>/p; /<auto-tiler /,/<.auto-tiler>/p' " GAME "; }; own >before;"
      "grep -q '<prefab' before; grep -q '<auto-tiler' before; blitloom import --add c.tmx" TO_GAME ";"
      "sed -i s/1,4,4,4/2,2,2,2/ b.tmx;" BOTH "; own | cmp before -");

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  ck_assert_uint_eq (bl_project_count_auto_layers (game, bl_project_get_auto_tiler (game, 0)->id), 1);
}
END_TEST

/* Writes an LDtk project whose levels each have one tile, named by a letter and the tile's id. */
static void
write_ldtk (const char *levels)
{
  g_autoptr (GString) text = g_string_new (
      "{'__header__':{'fileType':'LDtk Project JSON'},'jsonVersion':'1.5.3','defs':{'entities':[],"
      "'layers':[{'uid':2,'identifier':'Ground','__type':'Tiles','type':'Tiles','gridSize':16}],"
      "'tilesets':[{'uid':1,'identifier':'Rock','relPath':'tiles.png','tileGridSize':16,'pxWid':64,"
      "'pxHei':16}]},'levels':[");

  for (const char *level = levels; *level != '\0'; level += 2)
    g_string_append_printf (
        text,
        "%s{'identifier':'%c','pxWid':64,'pxHei':16,'layerInstances':[{'__identifier':'Ground',"
        "'__type':'Tiles','layerDefUid':2,'__cWid':4,'__cHei':1,'__gridSize':16,"
        "'__tilesetDefUid':1,'gridTiles':[{'px':[0,0],'src':[%d,0],'f':0,'t':%c}]}]}",
        level == levels ? "" : ",", level[0], (level[1] - '0') * BL_FIXTURE_SIDE, level[1]);
  g_strdelimit (text->str, "'", '"');
  bl_test_write_text ("world.ldtk", g_string_append (text, "]}")->str);
}

START_TEST (the_levels_of_one_file_are_merged_each_by_itself)
{
  bl_test_write_game_map ("cave.tmx", ROCK LAYER ("Ground", "1,2,3,0"));
  write_ldtk ("A0B1C2");

  BlProject *old = bl_test_game_from ("blitloom import cave.tmx world.ldtk" TO_GAME);

  bl_test_paint (bl_test_edit_layer (old, 2, 0), 1, 0);
  write_ldtk ("A3N0R1");
  old = bl_test_game_after (old,
                            "blitloom import world.ldtk" TO_GAME " 2>said; grep -q '“C” is no longer' said");
  bl_assert_levels (old, "cave,A,N,B,C");
  write_ldtk ("A3N2R1");

  g_autoptr (BlProject) game = bl_test_game_after (old, "blitloom import world.ldtk" TO_GAME);

  bl_assert_levels (game, "cave,A,N,B,C");
  ASSERT_ROW (game, 1, YELLOW, 0, 0, 0);
  ASSERT_ROW (game, 2, BLUE, 0, 0, 0);
  ASSERT_ROW (game, 3, GREEN, RED, 0, 0);
}
END_TEST

/* A map's sheet is read again from its file, and a mock-up gets new tiles. */
START_TEST (matched_art_stays_matched_when_it_is_imported_again)
{
  g_autofree char *import = g_strconcat ("blitloom import ", _i == 0 ? "b.tmx" : "b.png", TO_GAME, NULL);
  g_autofree char *add = g_strconcat (import, " --add --match-palette", NULL);

  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,4"));
  bl_test_write_game_map ("b.tmx", SHEET ("b.png") LAYER ("Ground", "1,2,3,4"));
  bl_fixture_write_sheet ("b.png", (BlColour[]){ 0xee1111, 0x11ee11, 0x1111ee, 0xdd0022 }, 4);

  g_autoptr (BlProject) first = bl_test_game_from ("blitloom import a.tmx" TO_GAME);
  g_autoptr (BlProject) added = bl_test_game_from (add);

  ASSERT_ROW (added, 1, RED, GREEN, BLUE, RED);
  bl_fixture_write_sheet ("b.png", (BlColour[]){ 0xee1111, 0x0022dd, 0x1111ee, 0x22dd00 }, 4);

  g_autoptr (BlProject) game = bl_test_game_from (import);

  ASSERT_ROW (game, 1, RED, BLUE, BLUE, GREEN);
  ck_assert_int_eq (game->palette.count, first->palette.count);
}
END_TEST

START_TEST (a_matched_material_follows_its_source)
{
  g_autofree char *json = g_strdup (
      "{'jsonVersion':'1','defs':{'layers':[{'uid':1,'intGridValues':[{'value':1,'color':'#EE1111'}]}]},"
      "'levels':[{'pxWid':64,'pxHei':16,'layerInstances':[{'__type':'IntGrid','layerDefUid':1,"
      "'__gridSize':16,'__cWid':4,'__cHei':1,'intGridCsv':[1,0,0,0]}]}]}");

  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,4"));
  bl_test_write_text ("b.ldtk", g_strdelimit (json, "'", '"'));
  bl_fixture_run ("blitloom import a.tmx" TO_GAME " && blitloom import --add --match-palette b.ldtk" TO_GAME
                  " && sed -i s/EE1111/1111EE/ b.ldtk");

  g_autoptr (BlProject) game = bl_test_game_from ("blitloom import b.ldtk" TO_GAME);

  ASSERT_ROW (game, 1, BLUE, 0, 0, 0);
}
END_TEST

/* The hero's stand-in is 24 pixels wide, and tile 1 is solid and tile 2 a ladder. */
START_TEST (a_hero_is_narrowed_only_for_a_shaft_that_it_would_not_pass)
{
  static const char *const rows[][2] = { { "1,2,1,0", "16" }, { "1,2,0,1" }, { "1,0,1,2" }, { "2,1,0,0" } };
  g_autofree char *map = g_strdup_printf (
      ROCK LAYER ("Ground", "%s") OBJECTS ("<object id='1' type='Player' width='24' height='16'/>"),
      rows[_i][0]);

  bl_test_write_game_map ("a.tmx", map);

  g_autoptr (BlProject) game = bl_test_game_from (
      "blitloom import a.tmx --map tiles:0=solid --map tiles:1=ladder --map type:Player=platformer" TO_GAME);
  const BlProperty *width = bl_properties_find (bl_test_get_object (game, 0, 0)->properties, "box-width");

  ck_assert_pstr_eq (width == NULL ? NULL : width->value, rows[_i][1]);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_map_is_merged_into_its_level, 0, 3);
  tcase_add_test (tests, one_map_of_a_mere_import_does_not_replace_the_game);
  tcase_add_loop_test (tests, matched_art_stays_matched_when_it_is_imported_again, 0, 2);
  tcase_add_loop_test (tests, a_hero_is_narrowed_only_for_a_shaft_that_it_would_not_pass, 0, 4);
  tcase_add_test (tests, a_matched_material_follows_its_source);
  tcase_add_test (tests, a_conflict_names_its_map);
  tcase_add_test (tests, a_new_map_takes_its_place_and_a_removed_level_stays_away);
  tcase_add_loop_test (tests, a_map_that_changes_a_shared_tileset_alone_gets_its_own, 0, 2);
  tcase_add_test (tests, a_tileset_file_changes_for_all_its_maps);
  tcase_add_test (tests, a_map_without_terrains_shares_those_of_another);
  tcase_add_loop_test (tests, equal_pictures_part_when_one_is_repainted, 0, 2);
  tcase_add_test (tests, names_mapped_in_the_editor_count_as_imported_in_every_level);
  tcase_add_test (tests, prefabs_and_auto_tilers_come_through);
  tcase_add_test (tests, the_levels_of_one_file_are_merged_each_by_itself);
}
