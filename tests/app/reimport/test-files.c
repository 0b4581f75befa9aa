/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Importing again: whether the project is merged, replaced or left alone. */
#include "tests/app/reimport/steps.h"

START_TEST (a_mere_import_is_replaced_by_any_other)
{
  bl_shared_unref (bl_test_import_cave ());
  bl_fixture_run ("blitloom import tiles.png -o " GAME "; blitloom import tiles.png -o fresh.blitloom;"
                  "cmp fresh.blitloom " GAME ";" IMPORT "; blitloom import fresh.blitloom -o " GAME ";"
                  "cmp fresh.blitloom " GAME);
}
END_TEST

START_TEST (other_work_is_replaced_only_when_asked)
{
  static const char *const makers[] = {
    IMPORT "; sed -i 's/ machine=/ lives=\"9\" machine=/' " GAME
           "; mv cave.tmx old.tmx; sed -i s/cave.tmx/old.tmx/ " GAME,
    "cp \"$BL_TEST_SOURCE_ROOT/tests/core/formats/version-1-samples/village.blitloom\" " GAME,
    IMPORT "; sed -i '3i<<<<<<< HEAD' " GAME,
    IMPORT "; sed -i 's/ version=\"[0-9]*\" machine/ version=\"99\" machine/' " GAME,
  };

  bl_fixture_write_cave (CAVE);
  bl_fixture_run (makers[_i]);
  bl_fixture_write_cave (CAVE);
  bl_fixture_expect_refusal (IMPORT, "--replace");
  bl_fixture_run (IMPORT " --replace; blitloom import cave.tmx -o fresh.blitloom; cmp fresh.blitloom " GAME);
}
END_TEST

/* Each leaves the level yellow, from a map or a picture that is somewhere else. */
START_TEST (files_can_be_moved)
{
  static const char *const moves[] = {
    "mkdir maps; mv cave.tmx tiles.png maps; sed -i s/1,2,3,0/4,4,4,4/ maps/cave.tmx; blitloom import "
    "maps/cave.tmx -o " GAME,
    "mv cave.tmx mine.tmx; blitloom import mine.tmx -o " GAME
    "; sed -i s/1,2,3,0/4,4,4,4/ mine.tmx; blitloom import mine.tmx -o " GAME,
    "mkdir new; ppmmake yellow 64 16 | pnmtopng >new/tiles.png; sed -i 's,tiles.png,new/&,; s/3,0/3,4/' "
    "cave.tmx;" IMPORT,
  };
  BlProject *old = bl_test_import_cave ();

  old->lives = 7;
  bl_fixture_save (old, GAME);
  bl_fixture_run (moves[_i]);

  g_autoptr (BlProject) game = bl_fixture_open (GAME);

  ASSERT_ROW (game, 0, YELLOW, YELLOW, YELLOW, YELLOW);
  ck_assert (game->lives == 7 && game->tilesets->len == 1);
}
END_TEST

START_TEST (another_map_does_not_stand_in_for_one_that_is_gone)
{
  BlProject *old = bl_test_import_cave ();

  old->lives = 7;
  bl_fixture_save (old, GAME);
  bl_fixture_run ("sed s/1,2,3,0/4,4,4,4/ cave.tmx >other.tmx; rm cave.tmx");
  bl_fixture_expect_refusal ("blitloom import other.tmx -o " GAME, "--replace");
}
END_TEST

/* Version 1 projects have no record of their import. */
START_TEST (without_a_record_only_an_unchanged_source_is_taken)
{
  BlProject *old = bl_test_import_cave ();

  old->lives = 7;
  g_ptr_array_set_size (old->imports, 0);
  bl_fixture_save (old, GAME);
  bl_fixture_write_cave (LAYER ("Ground", "4,4,4,4"));
  bl_fixture_expect_refusal (IMPORT, "layer “Ground” differs from the source in its cells");
  bl_fixture_write_cave (CAVE);
  bl_fixture_run (IMPORT);

  g_autoptr (BlProject) game = bl_test_import_again (bl_fixture_open (GAME), LAYER ("Ground", "4,4,4,4"));

  ASSERT_ROW (game, 0, YELLOW, YELLOW, YELLOW, YELLOW);
  ck_assert_int_eq (game->lives, 7);
}
END_TEST

START_TEST (without_a_record_what_the_source_lost_does_not_pass_for_the_users)
{
  BlProject *old = bl_test_import_with (LAYER ("Back", "1,1,1,1") LAYER ("Ground", "1,2,3,0") WALL ("0"), "");

  g_ptr_array_set_size (old->imports, 0);
  bl_fixture_save (old, GAME);
  bl_fixture_write_cave (LAYER ("Ground", "1,2,3,0") WALL ("0"));
  bl_fixture_expect_refusal (IMPORT, "layer “Back” is not in the source");
  bl_fixture_write_cave (LAYER ("Back", "1,1,1,1") LAYER ("Ground", "1,2,3,0")
                             OBJECTS ("<object id='2' type='Player'/>"));
  bl_fixture_expect_refusal (IMPORT, "object 1 is not in the source");
}
END_TEST

/* With a setting changed, a project is merged and not replaced, and must still come out the same. */
START_TEST (a_real_map_becomes_another_as_a_fresh_import_would)
{
  static const char *const maps[][2] = {
    { "castle/metatilemaps", "cp level_01.tmx cave.tmx;" IMPORT "; cp level_03.tmx cave.tmx" },
    { "xmas/maps", "cp level04.tmx cave.tmx;" IMPORT "; cp level09.tmx cave.tmx" },
    { "tiled", "cp orthogonal-outside.tmx cave.tmx;" IMPORT "; cp derived-offset.tmx cave.tmx" },
  };
  g_autofree char *command =
      g_strdup_printf ("cd maps/%s; %s; sed -i 's/ machine=/ lives=\"9\" machine=/' " GAME ";" IMPORT
                       "; grep -q 'lives=\"9' " GAME ";"
                       "blitloom render " GAME " -o ours.png; blitloom render cave.tmx -o fresh.png;"
                       "pngtopam -mix ours.png | ppmtoppm >a; pngtopam -mix fresh.png | ppmtoppm >b; cmp a b",
                       maps[_i][0], maps[_i][1]);

  bl_test_expect_success (bl_test_run ("cp", "-r", "--no-preserve=mode", bl_test_corpus_path ("maps"), "."));
  bl_fixture_run (command);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_mere_import_is_replaced_by_any_other);
  tcase_add_loop_test (tests, other_work_is_replaced_only_when_asked, 0, 4);
  tcase_add_loop_test (tests, files_can_be_moved, 0, 3);
  tcase_add_test (tests, another_map_does_not_stand_in_for_one_that_is_gone);
  tcase_add_test (tests, without_a_record_only_an_unchanged_source_is_taken);
  tcase_add_test (tests, without_a_record_what_the_source_lost_does_not_pass_for_the_users);
  if (bl_test_has_corpus ())
    tcase_add_loop_test (tests, a_real_map_becomes_another_as_a_fresh_import_would, 0, 3);
}
