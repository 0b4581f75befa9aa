/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No command destroys work, and every one still replaces its own earlier output. */
#include "core/edit/layers/level-edits.h"
#include "tests/app/tiled-fixture.h"

#define RAW "blitloom export cave.blitloom --target raw-amiga -o out"
#define DOS "blitloom export cave.blitloom --target dos -o out"
#define KIT "blitloom export cave.blitloom --target sdk -o out"
#define TMX "blitloom export cave.blitloom --target tmx -o out/cave.tmx"

/* Changes the map, the art and so every file of every export. */
#define CHANGE                                                                                               \
  "cp other.png tiles.png; sed -i s/1,2,3,4/4,4,1,2/ cave.tmx; blitloom import cave.tmx -o cave.blitloom"

static void
prepare (void)
{
  bl_fixture_write_cave (BL_FIXTURE_LAYER ("Ground", "1,2,3,4"));
  bl_fixture_write_sheet ("other.png", (const BlColour[]){ 0x111111, 0x111111, 0x333333, 0x444444 }, 4);
  bl_fixture_run ("blitloom import cave.tmx -o cave.blitloom; cp cave.blitloom other.blitloom; mkdir out");
}

static const struct
{
  const char *before;
  const char *command;
  const char *cause;
} refusals[] = {
  { "", "blitloom render cave.blitloom -o tiles.png", "was made from" },
  { "ln -s tiles.png link.png", "blitloom render cave.blitloom -o link.png", "was made from" },
  { "ln tiles.png hard.png", "blitloom render cave.blitloom --target dos -o hard.png", "was made from" },
  { "", "blitloom render cave.tmx -o tiles.png", "was made from" },
  { "blitloom import other.png -o art.blitloom", "blitloom render art.blitloom -o other.png",
    "was made from" },
  { "sed -i \"s,<layer,<tileset firstgid='9' name='Trees'><tile id='0'><image "
    "source='other.png'/></tile></tileset>&,\" cave.tmx;"
    "blitloom import cave.tmx -o cave.blitloom",
    "blitloom render cave.blitloom -o other.png", "was made from" },
  { "", "blitloom export cave.blitloom --target tmx -o cave.tmx", "was made from" },
  { "", "blitloom render cave.blitloom -o other.blitloom", "is a project" },
  { "mv other.blitloom other", "blitloom export cave.blitloom --target hunk -o other", "is a project" },
  { "", "blitloom export cave.blitloom --target adf -o other.blitloom", "is a project" },
  { "", "blitloom export cave.blitloom --target tmx -o other.blitloom", "is a project" },
  { "", RAW " --depfile other.blitloom", "is a project" },
  { "", "blitloom check cave.blitloom --target dos --worst-script other.blitloom", "is a project" },
  { "", "blitloom export cave.blitloom --target adf -o other.png", "picture in another format" },
  { "cp cave.tmx copy.tmx", "blitloom render cave.blitloom -o copy.tmx", "is a map" },
  { "echo 1 left >walk", "blitloom render cave.blitloom --target dos --script walk -o walk",
    "command reads" },
  { "echo old >shot.png; chmod 444 shot.png", "blitloom render cave.blitloom -o shot.png", "read-only" },
  { "chmod 444 cave.blitloom", "blitloom import cave.tmx -o cave.blitloom --replace", "read-only" },
  { "echo '#define MINE' >out/assets.h", RAW, "assets.h, which no export wrote" },
  { "echo mine >out/tiles.raw", RAW, "tiles.raw, which no export wrote" },
  { "echo mine >out/PLAY.EXE", DOS, "PLAY.EXE, which no export wrote" },
  { DOS "; echo mine >out/LEVEL1.DAT", DOS, "LEVEL1.DAT, which no export wrote" },
  { "cp cave.tmx out", TMX, "cave.tmx, which no export wrote" },
  { RAW "; echo '#define MINE' >>out/assets.h", RAW, "assets.h, which has been changed" },
  { RAW "; rm out/.blitloom-export; echo '#define MINE' >out/assets.h", RAW, "which no export wrote" },
  { RAW "; " CHANGE "; chmod 444 out/tiles.raw", RAW, "tiles.raw, which is read-only" },
  { KIT "; echo '/* mine */' >>out/blitloom/blitloom.h", KIT, "blitloom.h, which has been changed" },
  { TMX "; cp other.png out/cave-tileset-1.png", TMX, "cave-tileset-1.png, which has been changed" },
  { TMX "; tiled --export-map tmx out/cave.tmx out/cave.tmx", TMX, "cave.tmx, which has been changed" },
  { TMX "; blitloom import out/cave.tmx -o cave.blitloom; cp other.png out/cave-tileset-1.png; rm out/.cave*",
    TMX, "cave-tileset-1.png, which the project was made from" },
};

START_TEST (work_is_not_overwritten)
{
  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  prepare ();
  bl_fixture_run (refusals[_i].before);
  bl_fixture_expect_refusal (refusals[_i].command, refusals[_i].cause);
}
END_TEST

static const char *const exports[] = {
  RAW,
  "blitloom export cave.blitloom --target raw-amiga --preset ace -o out",
  DOS,
  KIT,
  TMX,
  "blitloom export cave.blitloom --target adf -o out/cave.adf",
  "blitloom export cave.blitloom --target hunk -o out/cave",
  "blitloom render cave.blitloom -o out/cave.png",
};

/* Odd runs take the record away, as a copy of the folder would. */
START_TEST (an_earlier_output_is_replaced)
{
  const char *command = exports[_i / 2];

  prepare ();
  bl_fixture_run (command);
  bl_fixture_run (_i % 2 == 1 ? "rm -f out/.*blitloom-export; " CHANGE : CHANGE);
  bl_fixture_run (command);
  bl_fixture_run ("mv out again; mkdir out");
  bl_fixture_run (command);
  bl_fixture_run ("diff -r out again");
}
END_TEST

START_TEST (an_export_without_a_record_may_have_had_more_levels)
{
  prepare ();

  BlProject *project = bl_fixture_open ("cave.blitloom");

  ck_assert (bl_project_duplicate_level (project, 0, NULL));
  bl_fixture_save (project, "two.blitloom");
  bl_fixture_run ("blitloom export two.blitloom --target raw-amiga -o out; rm out/.blitloom-export;" RAW ";"
                  "cp out/level2.map old; sed -i 's/^0: 0 1 2 3/0: 0 0 2 3/' two.blitloom;"
                  "blitloom export two.blitloom --target raw-amiga -o out; if cmp -s old out/level2.map; "
                  "then exit 1; fi");
}
END_TEST

START_TEST (a_link_stays_and_its_target_is_written)
{
  prepare ();
  bl_fixture_run (RAW "; mkdir far; mv out/tiles.raw far; chmod 640 far/tiles.raw; rm out/assets.h;"
                      "ln -s ../far/tiles.raw ../far/assets.h out; cp far/tiles.raw old.bin;" CHANGE ";" RAW);
  bl_fixture_run ("test -L out/tiles.raw; test -L out/assets.h; test $(stat -c %a far/tiles.raw) = 640;"
                  "if cmp -s old.bin far/tiles.raw; then exit 1; fi; mv out linked;" RAW
                  "; diff -r out linked");
}
END_TEST

START_TEST (an_export_that_was_imported_can_be_exported_again)
{
  prepare ();
  bl_fixture_run (TMX "; cp other.png out/cave-tileset-1.png; blitloom import out/cave.tmx -o cave.blitloom;"
                      "sed -i 's/^0: 0 1 2 3/0: 3 3 3 3/' cave.blitloom;" TMX ";"
                      "grep -q 4,4,4,4 out/cave.tmx; cmp other.png out/cave-tileset-1.png");
}
END_TEST

START_TEST (a_kit_loses_the_files_that_only_earlier_exports_had)
{
  prepare ();
  bl_fixture_run (KIT
                  "; test -d out/blitloom/levels/dos;" KIT " --machines amiga;"
                  "blitloom export cave.blitloom --target sdk --machines amiga -o fresh; diff -r out fresh");
}
END_TEST

START_TEST (a_kit_keeps_edited_files_and_the_users_own)
{
  prepare ();
  bl_fixture_run (
      KIT "; cd out/blitloom/levels; echo mine >> dos/dosbox.conf; echo mine > dos/notes; cd ../../..;" KIT
          " --machines amiga; test \"$(ls out/blitloom/levels/dos | xargs)\" = 'dosbox.conf notes'");
}
END_TEST

START_TEST (a_dos_folder_has_no_hidden_file)
{
  prepare ();
  bl_fixture_run (DOS "; test \"$(ls -A out)\" = \"$(ls out)\"");
}
END_TEST

static const char *const links[] = {
  "mkdir -p a/b; ln -s ../../game/cave.blitloom a/b/link.blitloom",
  "mkdir a; ln -s ../game a/b; ln -s cave.blitloom game/link.blitloom",
};

START_TEST (a_linked_project_finds_its_art_beside_itself)
{
  prepare ();
  bl_fixture_run ("mkdir game; blitloom import cave.tmx -o game/cave.blitloom; cp other.png tiles.png");
  bl_fixture_run (links[_i]);
  bl_fixture_run (
      "blitloom export a/b/link.blitloom --target raw-dos --refresh -o out;"
      "blitloom export game/cave.blitloom --target raw-dos --refresh -o direct; diff -r out direct");
  bl_fixture_save (bl_fixture_open ("a/b/link.blitloom"), "a/b/link.blitloom");
  bl_fixture_run ("test -L a/b/link.blitloom; grep -q 'source=\"../tiles.png\"' game/cave.blitloom");
}
END_TEST

START_TEST (art_in_a_linked_folder_is_named_through_the_link)
{
  prepare ();
  bl_fixture_run ("mkdir game; ln -s .. game/art; blitloom import game/art/cave.tmx -o game/cave.blitloom;"
                  "grep -Eq 'source=\"(art|\\.\\.)/tiles.png\"' game/cave.blitloom;"
                  "mkdir far; mv tiles.png far; ln -s ../far game/far;"
                  "blitloom import game/far/tiles.png --as tileset -o game/far.blitloom;"
                  "grep -q 'source=\"far/tiles.png\"' game/far.blitloom");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, work_is_not_overwritten, 0, G_N_ELEMENTS (refusals));
  tcase_add_loop_test (tests, an_earlier_output_is_replaced, 0, 2 * G_N_ELEMENTS (exports));
  tcase_add_test (tests, an_export_without_a_record_may_have_had_more_levels);
  tcase_add_test (tests, a_link_stays_and_its_target_is_written);
  tcase_add_test (tests, an_export_that_was_imported_can_be_exported_again);
  tcase_add_test (tests, a_kit_loses_the_files_that_only_earlier_exports_had);
  tcase_add_test (tests, a_kit_keeps_edited_files_and_the_users_own);
  tcase_add_test (tests, a_dos_folder_has_no_hidden_file);
  tcase_add_loop_test (tests, a_linked_project_finds_its_art_beside_itself, 0, G_N_ELEMENTS (links));
  tcase_add_test (tests, art_in_a_linked_folder_is_named_through_the_link);
}
