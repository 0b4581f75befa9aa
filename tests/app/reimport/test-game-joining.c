/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Several maps as one game, and maps that are added to a project. */
#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/ilbm-writer.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "core/model/game/actor-type.h"
#include "tests/app/reimport/game-steps.h"
#include "tests/support/reference.h"

#define PIXELS (BL_FIXTURE_SIDE * BL_FIXTURE_SIDE)

static void
assert_level_is_as_in_tiled (const BlProject *game, guint level, const char *map)
{
  g_autoptr (BlTestPicture) ours = bl_reference_level (game, level);
  g_autoptr (BlTestPicture) tiled = bl_test_picture_from_tiled (map, NULL);

  bl_assert_same_picture (ours, tiled, "%s", map);
}

/* Writes four plain tiles, whose entries are in the order given. */
static void
write_indexed (const char *path, const BlPalette *palette, const int *entries)
{
  g_autoptr (BlImage) image = bl_image_new (4 * BL_FIXTURE_SIDE, BL_FIXTURE_SIDE);

  for (int i = 0; i < 4 * PIXELS; i++)
    image->pixels[i] = entries[i % image->width / BL_FIXTURE_SIDE];

  g_autoptr (GBytes) file = g_str_has_suffix (path, ".iff") ? bl_ilbm_from_image (image, palette, 2)
                                                            : bl_png_from_image (image, palette);

  ck_assert (bl_file_replace (path, file, NULL));
}

/* Writes four tiles that have `count` colours each, and none in common with another tile or `family`. */
static void
write_colourful (const char *path, int count, int family)
{
  BlColour pixels[4 * PIXELS];

  for (int i = 0; i < 4 * PIXELS; i++)
    {
      int x = i % (4 * BL_FIXTURE_SIDE);
      int number = (i / (4 * BL_FIXTURE_SIDE) * BL_FIXTURE_SIDE + x % BL_FIXTURE_SIDE) % count;

      pixels[i] = BL_COLOUR (number * 2, x / BL_FIXTURE_SIDE * 60, family * 100);
    }

  g_autoptr (GBytes) png = bl_png_from_colours (pixels, 4 * BL_FIXTURE_SIDE, BL_FIXTURE_SIDE);

  ck_assert (bl_file_replace (path, png, NULL));
}

START_TEST (maps_become_levels_that_share_their_art)
{
  write_indexed ("tiles.png", &(BlPalette){ 4, { RED, GREEN, BLUE, YELLOW } }, (int[]){ 0, 1, 2, 3 });
  write_indexed ("other.png", &(BlPalette){ 4, { YELLOW, BLUE, GREEN, RED } }, (int[]){ 3, 2, 1, 0 });
  bl_fixture_write_sheet ("mock.png", (BlColour[]){ GREY, RED, GREY, BLUE }, 4);
  bl_fixture_run ("mkdir deep; cp other.png deep");
  bl_test_write_game_map ("cave.tmx", ROCK LAYER ("Ground", "1,2,3,0"));
  bl_test_write_game_map ("deep/cave.tmx", SHEET ("other.png") LAYER ("Ground", "4,3,2,1"));

  g_autoptr (BlProject) game =
      bl_test_game_from ("blitloom import cave.tmx mock.png deep/cave.tmx ./cave.tmx" TO_GAME);

  bl_assert_levels (game, "cave,mock,cave 2");
  ck_assert_uint_eq (game->tilesets->len, 2);
  ck_assert_int_eq (game->palette.count, 5);
  ck_assert (bl_test_find_entry (game, RED) == 0 && bl_test_find_entry (game, YELLOW) == 3);
  ASSERT_ROW (game, 0, RED, GREEN, BLUE, 0);
  ASSERT_ROW (game, 1, GREY, RED, GREY, BLUE);
  ASSERT_ROW (game, 2, YELLOW, BLUE, GREEN, RED);
}
END_TEST

START_TEST (tilesets_with_other_flags_stay_apart)
{
  bl_test_write_game_map ("a.tmx", ROCK_WITH (FLAGGED ("solid")) LAYER ("Ground", "1,0,0,0"));
  bl_test_write_game_map ("b.tmx", ROCK LAYER ("Ground", "1,0,0,0"));

  g_autoptr (BlProject) game = bl_test_game_from ("blitloom import a.tmx b.tmx" TO_GAME);

  ck_assert (bl_test_get_first_flags (game, 0) == BL_FLAG_SOLID && bl_test_get_first_flags (game, 1) == 0);
  ck_assert_str_eq (bl_project_get_tileset (game, 1)->name, "Rock 2");
}
END_TEST

/* Each sheet has more colours than a palette, or the two together do, but the tiles in use fit. */
START_TEST (the_first_map_does_not_use_up_the_palette)
{
  write_colourful ("one.png", _i == 0 ? 50 : 100, 0);
  write_colourful ("two.png", _i == 0 ? 50 : 100, 1);
  bl_test_write_game_map ("a.tmx", SHEET ("one.png") LAYER ("Ground", "1,1,0,1"));
  bl_test_write_game_map ("b.tmx", _i < 2 ? SHEET ("two.png") LAYER ("Ground", "4,0,4,4")
                                          : SHEET ("one.png") LAYER ("Ground", "4,0,4,4"));

  g_autoptr (BlProject) game = bl_test_game_from ("blitloom import a.tmx b.tmx" TO_GAME);

  ck_assert_uint_eq (game->tilesets->len, _i < 2 ? 2 : 1);
  assert_level_is_as_in_tiled (game, 0, "a.tmx");
  assert_level_is_as_in_tiled (game, 1, "b.tmx");
}
END_TEST

START_TEST (only_the_picture_that_has_a_cycle_cycles)
{
  write_indexed ("falls.iff",
                 &(BlPalette){ 4, { GREY, RED, BLUE, GREEN }, .cycle_count = 1, { { 1, 2, 100 } } },
                 (int[]){ 0, 1, 2, 3 });
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,4"));

  g_autoptr (BlProject) game = bl_test_game_from (_i == 0 ? "blitloom import a.tmx falls.iff" TO_GAME
                                                          : "blitloom import falls.iff a.tmx" TO_GAME);
  BlCycle cycle = game->palette.cycles[0];

  ck_assert_int_eq (game->palette.cycle_count, 1);
  game->palette.colours[cycle.first] = game->palette.colours[cycle.last] = 0x123456;
  ASSERT_ROW (game, _i, RED, GREEN, BLUE, YELLOW);
  ASSERT_ROW (game, !_i, GREY, 0x123456, 0x123456, GREEN);
}
END_TEST

START_TEST (real_maps_look_as_in_tiled_or_alone)
{
  static const char *const files[] = {
    "maps/castle/metatilemaps/level_01.tmx",
    "ldtk/Typical_2D_platformer_example.ldtk",
    "maps/tiled/orthogonal-outside.tmx",
    "maps/castle/metatilemaps/level_03.tmx",
  };
  static const char *const hidden[] = { "Entities", "StandingEvents", "Targets", "Objects", NULL };
  g_autoptr (GString) command = g_string_new ("blitloom import" TO_GAME);
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func (g_free);
  guint level = 0;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    g_string_append_printf (command, " '%s'", bl_test_corpus_path (files[i]));
  for (const char *const *layer = hidden; *layer != NULL; layer++)
    g_string_append_printf (command, " --skip-layer %s", *layer);

  g_autoptr (BlProject) game = bl_test_game_from (command->str);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (BlProject) alone = bl_import (
          bl_test_corpus_path (files[i]), &(BlImportOptions){ hidden, .found_layers = layers }, NULL, NULL);

      for (guint own = 0; own < alone->levels->len; own++)
        {
          g_autoptr (BlTestPicture) joined = bl_reference_level (game, level++);
          g_autoptr (BlTestPicture) expected =
              g_str_has_suffix (files[i], ".tmx")
                  ? bl_test_picture_from_tiled (bl_test_corpus_path (files[i]), hidden)
                  : bl_reference_level (alone, own);

          bl_assert_same_picture (joined, expected, "%s", files[i]);
        }
    }
  ck_assert_uint_eq (level, game->levels->len);
}
END_TEST

START_TEST (exits_lead_to_the_levels_of_their_maps)
{
  bl_fixture_run ("mkdir deep");
  bl_test_write_game_map ("cave.tmx", ROCK LAYER ("Ground", "1,0,0,0") OBJECTS (
                                          EXIT ("1", "file", "deep/cave.tmx") EXIT ("2", "string", "town.tmx")
                                              EXIT ("3", "string", "ending")));
  bl_test_write_game_map ("deep/cave.tmx", "<properties><property name='rules' value='when it starts do go "
                                           "to \"../cave.tmx\"'/></properties>" LAYER ("Ground", "0,0,0,0")
                                               OBJECTS (EXIT ("1", "string", "cave")));
  bl_test_write_game_map ("town.tmx", ROCK LAYER ("Ground", "2,0,0,0"));

  g_autoptr (BlProject) game =
      bl_test_game_from ("blitloom import cave.tmx deep/cave.tmx" TO_GAME
                         "; blitloom import --add town.tmx" TO_GAME " 2>said; test ! -s said");

  bl_assert_levels (game, "cave,cave 2,town");
  ck_assert (bl_properties_has_value (bl_test_get_object (game, 0, 0)->properties, "level", "cave 2"));
  ck_assert (bl_properties_has_value (bl_test_get_object (game, 0, 1)->properties, "level", "town"));
  ck_assert (bl_properties_has_value (bl_test_get_object (game, 0, 2)->properties, "level", "ending"));
  ck_assert (bl_properties_has_value (bl_test_get_object (game, 1, 0)->properties, "level", "cave 2"));
  ck_assert (bl_properties_has_value (bl_project_get_level (game, 1)->properties, "rules",
                                      "when it starts do go to \"cave\""));
}
END_TEST

START_TEST (mappings_and_types_are_for_all_maps)
{
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Walls", "1,0,0,0")
                                       OBJECTS ("<object id='1' type='Foe' name='Boss'/><object id='2' "
                                                "type='Foe'/><object id='3' type='Player'/>"));
  bl_test_write_game_map ("b.tmx", ROCK LAYER ("Walls", "1,0,0,0")
                                       OBJECTS ("<object id='1' type='Foe'/><object id='2' type='Player'/>")
                                           LAYER ("Notes", "2,2,2,2"));

  g_autoptr (BlProject) game =
      bl_test_game_from ("blitloom import a.tmx b.tmx" TO_GAME
                         " --skip-layer Notes --map layer:Walls=solid --map type:Foe=walker "
                         "--map object:boss=turret --map type:Player=hero --map object:Nobody=key 2>said; "
                         "grep -c 'nothing matches' said | grep -x 1; grep -q Nobody said");

  ck_assert (bl_test_get_first_flags (game, 0) == BL_FLAG_SOLID
             && bl_test_get_first_flags (game, 1) == BL_FLAG_SOLID);
  bl_assert_objects (game, 1, "turretBoss@-8 walker@-8 hero@0");
  ck_assert_str_eq (bl_test_get_object (game, 1, 0)->type, "walker");
  ck_assert_uint_eq (bl_project_get_level (game, 1)->layers->len, 2);
  ck_assert_uint_eq (game->types->len, 3); /* with the turret's bullet */
  ck_assert_uint_eq (game->sprites->len, 4);
  ck_assert_ptr_nonnull (bl_project_find_sprite (game, bl_project_find_type (game, "walker")->sprite));
  ck_assert_uint_eq (bl_test_get_object (game, 0, 2)->sprite, bl_test_get_object (game, 1, 1)->sprite);
}
END_TEST

START_TEST (scenery_of_one_map_does_not_take_the_type_of_another)
{
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,0,0,0") OBJECTS ("<object id='1' type='door'/>"));
  bl_test_write_game_map (
      "b.tmx", ROCK LAYER ("Ground",
                           "1,0,0,0") "<objectgroup name='Decor'><object id='1' type='door'/></objectgroup>");

  g_autoptr (BlProject) game =
      bl_test_game_from (_i == 0 ? "blitloom import a.tmx b.tmx --map layer:Decor=scenery" TO_GAME
                                 : "blitloom import b.tmx a.tmx --map layer:Decor=scenery" TO_GAME);

  ck_assert_int_ge (bl_project_type_index (game, bl_test_get_object (game, _i, 0)->type), 0);
  ck_assert_int_lt (bl_project_type_index (game, bl_test_get_object (game, !_i, 0)->type), 0);
}
END_TEST

START_TEST (adding_changes_nothing_that_was_there)
{
  bl_test_write_game_map ("a.tmx",
                          ROCK LAYER ("Ground", "1,2,3,0") OBJECTS ("<object id='1' type='turret'/>"));
  bl_test_write_game_map ("b.tmx", ROCK LAYER ("Ground", "1,4,4,4")
                                       OBJECTS ("<object id='1' type='bat'/><object id='2' type='key'/>"));
  bl_fixture_write_sheet ("mock.png", (BlColour[]){ GREY, RED, GREY, BLUE }, 4);

  g_autoptr (BlProject) old = bl_test_game_from ("blitloom import a.tmx" TO_GAME);

  bl_tileset_edit_tile (bl_project_edit_tileset (old, 0), 0)->flags = BL_FLAG_LADDER;
  old->palette.colours[bl_test_find_entry (old, YELLOW)] = 0xeeee00;

  g_autoptr (BlProject) game = bl_test_game_after (
      bl_shared_ref (old),
      "types() { blitloom export " GAME
      " --target sdk -o kit; grep -o 'GAME_TYPE_[A-Z]* *[0-9]*' kit/blitloom/assets.h | tr -s ' '; };"
      "types >before; blitloom import --add b.tmx mock.png" TO_GAME "; types >after;"
      "grep -q BULLET before; grep -q BAT after; test -z \"$(grep -vxFf after before)\"");

  bl_assert_levels (game, "a,b,mock");
  ASSERT_ROW (game, 1, RED, 0xeeee00, 0xeeee00, 0xeeee00);
  ASSERT_ROW (game, 2, GREY, RED, GREY, BLUE);
  ck_assert_uint_eq (bl_test_get_first_flags (game, 1), BL_FLAG_LADDER);

  /* Without what was added, it is the old project. */
  while (game->tilesets->len > old->tilesets->len)
    bl_shared_unref (bl_project_steal_tileset (game, old->tilesets->len));
  g_ptr_array_set_size (game->levels, 1);
  g_ptr_array_set_size (game->imports, 1);
  g_ptr_array_set_size (game->sprites, (int) old->sprites->len);
  g_ptr_array_set_size (game->types, (int) old->types->len);
  g_clear_pointer (&game->type_order, g_ptr_array_unref);
  game->palette.count = old->palette.count;
  game->last_tileset_id = old->last_tileset_id;
  game->last_sprite_id = old->last_sprite_id;

  g_autoptr (GBytes) before = bl_project_to_xml (old, "/");
  g_autoptr (GBytes) after = bl_project_to_xml (game, "/");

  ck_assert (g_bytes_equal (before, after));
}
END_TEST

START_TEST (a_map_is_added_once_unless_its_level_is_gone)
{
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,0"));
  bl_test_write_game_map ("b.tmx", ROCK LAYER ("Ground", "4,4,4,4"));

  BlProject *old = bl_test_game_from (
      "blitloom import a.tmx" TO_GAME "; blitloom import --add b.tmx" TO_GAME "; cp " GAME " once;"
      "blitloom import --add b.tmx" TO_GAME " 2>said; grep -q already said; cmp once " GAME);

  g_ptr_array_remove_index (old->levels, 1);

  g_autoptr (BlProject) game = bl_test_game_after (
      old, "blitloom import --add b.tmx" TO_GAME "; blitloom import --add tiles.png --as tileset" TO_GAME);

  bl_assert_levels (game, "a,b");
  ck_assert_uint_eq (game->tilesets->len, 1);
}
END_TEST

START_TEST (a_failure_in_any_map_writes_nothing)
{
  bl_test_write_game_map ("a.tmx", ROCK LAYER ("Ground", "1,2,3,0"));
  bl_test_write_game_map ("b.tmx", ROCK LAYER ("Ground", "4,4,4,4"));
  bl_test_write_game_map ("bad.tmx", ROCK "<layer>");
  bl_fixture_expect_refusal ("blitloom import a.tmx bad.tmx b.tmx" TO_GAME, "bad.tmx");
  bl_fixture_expect_refusal ("blitloom import a.tmx b.tmx --skip-layer Sky" TO_GAME, "no layer “Sky”");
  bl_fixture_run ("blitloom import a.tmx" TO_GAME "; cp " GAME " other.blitloom");
  bl_fixture_expect_refusal ("blitloom import --add b.tmx bad.tmx" TO_GAME, "bad.tmx");
  bl_fixture_expect_refusal ("blitloom import --add other.blitloom" TO_GAME,
                             "other.blitloom: this is a project");
  bl_fixture_run ("blitloom import --add b.tmx" TO_GAME);
  bl_fixture_expect_refusal ("blitloom export " GAME " --level a --target tmx -o b.tmx", "was made from");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, maps_become_levels_that_share_their_art);
  tcase_add_test (tests, tilesets_with_other_flags_stay_apart);
  tcase_add_loop_test (tests, the_first_map_does_not_use_up_the_palette, 0, 3);
  tcase_add_loop_test (tests, only_the_picture_that_has_a_cycle_cycles, 0, 2);
  tcase_add_test (tests, real_maps_look_as_in_tiled_or_alone);
  tcase_add_test (tests, exits_lead_to_the_levels_of_their_maps);
  tcase_add_test (tests, mappings_and_types_are_for_all_maps);
  tcase_add_loop_test (tests, scenery_of_one_map_does_not_take_the_type_of_another, 0, 2);
  tcase_add_test (tests, adding_changes_nothing_that_was_there);
  tcase_add_test (tests, a_map_is_added_once_unless_its_level_is_gone);
  tcase_add_test (tests, a_failure_in_any_map_writes_nothing);
}
