/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Raw export from the command line, and as a step of a build. */
#include "core/formats/file-io.h"
#include "core/formats/import.h"
#include "core/formats/pictures/png-writer.h"
#include "core/formats/project/project-file.h"
#include "tests/exporters/raw/exporting.h"
#include "tests/support/process.h"

static void
save_sheet (BlProject *project)
{
  g_autoptr (GBytes) png = bl_png_from_image (bl_project_get_tileset (project, 0)->sheet, &project->palette);

  ck_assert (bl_file_replace ("my #1 $heet.png", png, NULL));
}

START_TEST (make_exports_again_when_the_art_changes_and_only_then)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  g_autofree char *makefile = g_strdup_printf (
      "assets.d: game.blitloom\n\t'%s' export $< --profile Game --cell-bits 8 --refresh --depfile $@\n"
      "-include assets.d\n",
      bl_test_build_path ("app/blitloom"));
  BlExportProfile *profile = bl_export_profile_new ("Game", "raw-amiga");

  profile->output = g_canonicalize_filename ("out", NULL);
  bl_properties_set (&profile->options, "prefix", BL_PROPERTY_STRING, "GAME");
  g_ptr_array_add (project->profiles, profile);
  bl_project_edit_tileset (project, 0)->source = g_canonicalize_filename ("my #1 $heet.png", NULL);
  save_sheet (project);
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  bl_test_write_text ("Makefile", makefile);
  bl_raw_run_shell ("make; grep -q GAME_CELL_BYTES=1 out/assets.bb2; cp out/tiles.raw before.raw; touch -d "
                    "yesterday * out/*; make -q");
  bl_project_get_tileset (project, 0)->sheet->pixels[0] ^= 3;
  save_sheet (project);
  bl_raw_run_shell (
      "make; make -q; if cmp before.raw out/tiles.raw; then exit 1; fi; test \"$(find out -type f "
      "! -name .blitloom-export -mmin -60)\" = out/tiles.raw");

  bl_raw_run_shell (
      "rm my*.png; if make 2>errors; then exit 1; fi; grep -q 'is missing' errors; touch -d yesterday "
      "* out/*");
  bl_project_get_tileset (project, 0)->sheet->pixels[0] ^= 3;
  save_sheet (project);
  bl_raw_run_shell ("make; cmp before.raw out/tiles.raw");
}
END_TEST

static void
save_cave (void)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  g_autofree char *path = g_strconcat (bl_test_build_path ("app"), ":", g_getenv ("PATH"), NULL);

  g_setenv ("PATH", path, TRUE);
  ck_assert (bl_project_save (project, "cave.blitloom", NULL));
}

static void
append_the_manuals_rule (void)
{
  bl_test_expect_success (bl_test_run ("sh", "-c", "sed -n '/^```make/,/^```$/{/^```/!p}' \"$0\" >>Makefile",
                                       bl_test_source_path ("docs/raw.md")));
}

START_TEST (the_manuals_rule_stops_the_build_when_the_export_fails)
{
  save_cave ();
  bl_test_write_text ("Makefile", "game: assets/tiles.raw cave.blitloom\n\ttouch $@\n");
  append_the_manuals_rule ();
  bl_raw_run_shell ("make; rm game; touch -d yesterday assets.d; echo damaged >cave.blitloom");
  bl_raw_run_shell ("if make; then exit 1; fi; test ! -e game");
}
END_TEST

START_TEST (the_manuals_rule_exports_again_what_is_removed)
{
  save_cave ();
  append_the_manuals_rule ();
  bl_raw_run_shell ("make; make -q; cp -r assets first; grep -q 'AmiBlitz 3' assets/assets.bb2");
  bl_raw_run_shell ("rm -r assets; make; diff -r first assets; make -q");
  bl_raw_run_shell (
      "rm assets/level1.map; make; diff -r first assets; make >log; if grep export log; then exit 1; fi");
}
END_TEST

START_TEST (ninja_reads_the_depfile)
{
  save_cave ();
  bl_test_write_text ("build.ninja",
                      "rule export\n"
                      "  command = blitloom export cave.blitloom -t raw-dos -o 'my art' --depfile a.d\n"
                      "  depfile = a.d\n  deps = gcc\n  restat = 1\n"
                      "build my$ art/tiles.raw: export\n");
  bl_raw_run_shell (
      "ninja; ninja | grep 'no work'; ninja -t deps | grep '#deps 1,'; ninja -t deps | grep cave.blitloom");
}
END_TEST

START_TEST (an_option_without_its_value_is_named)
{
  static const char *const cases[][4] = {
    { "--mask", "-o", "out", "--mask needs a value, but the option -o follows it" },
    { "-o", "--refresh", "--mask=apart", "-o needs a value" },
    { "--level", "--output", "out", "--level needs a value" },
    { "--refresh", "--masks", "-o", "--masks" },
  };
  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("export", "cave.blitloom", "--target", "raw-amiga",
                                                         cases[_i][0], cases[_i][1], cases[_i][2]);

  ck_assert_int_eq (result->status, 2);
  bl_assert_contains (result->errors, cases[_i][3]);
}
END_TEST

START_TEST (check_and_export_share_profiles_and_flags)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);
  BlExportProfile *profile = bl_export_profile_new ("Game", "raw-amiga");

  bl_properties_set (&profile->options, "preset", BL_PROPERTY_STRING, "ace");
  bl_properties_set (&profile->options, "first-id", BL_PROPERTY_STRING, "255");
  g_ptr_array_add (project->profiles, profile);
  ck_assert (bl_project_save (project, "game.blitloom", NULL));

  g_autoptr (BlRunResult) narrow = bl_test_run_blitloom ("check", "game.blitloom", "--profile=Game");
  g_autoptr (BlRunResult) other = bl_test_run_blitloom ("export", "game.blitloom", "--profile=Game",
                                                        "--target=raw-dos", "--refresh", "-o", "out");

  ck_assert_int_eq (narrow->status, 1);
  bl_assert_contains (narrow->errors, "--cell-bits 16 holds more");
  bl_test_expect_success (
      bl_test_run_blitloom ("check", "game.blitloom", "--profile=Game", "--cell-bits=16"));
  ck_assert_int_eq (other->status, 0);
  bl_assert_contains (other->errors, "--refresh has nothing to read");
}
END_TEST

START_TEST (an_export_spares_the_source_art)
{
  g_autoptr (BlProject) project = bl_raw_plain_project (16);

  save_sheet (project);
  bl_raw_run_shell ("cp my*.png tiles.iff; ln -s . link");
  bl_project_edit_tileset (project, 0)->source = g_canonicalize_filename ("tiles.iff", NULL);
  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  bl_test_write_text ("map", "<map width='1' height='1' tilewidth='16' tileheight='16'><imagelayer>"
                             "<image source='tiles.iff'/></imagelayer></map>");

  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("export", (const char *[]){ "game.blitloom", "tiles.iff", "map" }[_i], "--target",
                            "raw-amiga", "--preset", "blitz", "-o", "link");

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->errors, "would overwrite link/tiles.iff");
  bl_raw_run_shell ("cmp my*.png tiles.iff; test ! -e tiles.raw");
}
END_TEST

START_TEST (a_tiled_map_exports_directly_and_depends_on_its_tileset)
{
  const char *castle = bl_test_corpus_path ("maps/castle/metatilemaps/level_03.tmx");
  const char *map = bl_test_corpus_path ("maps/tiled/desert.tmx");
  const char *const objects[] = { "Entities", "StandingEvents", "Targets", NULL };
  g_autoptr (BlProject) project = bl_import (castle, NULL, NULL, NULL);
  g_auto (BlDecoder) decoder = bl_raw_export (project, TRUE, "");
  g_autoptr (BlTestPicture) actual = bl_decoder_level (&decoder, 0, FALSE);
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_tiled (castle, objects);

  bl_raw_round_opaque (expected, TRUE);
  bl_assert_same_picture (actual, expected, "the castle");
  bl_test_expect_success (
      bl_test_run_blitloom ("export", map, "--target", "raw-dos", "-o", "out", "--depfile", "out.d"));
  bl_raw_run_shell ("grep -q desert.tsx out.d; grep -q desert_spacing.png out.d");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, an_export_spares_the_source_art, 0, 3);
  tcase_add_test (tests, the_manuals_rule_stops_the_build_when_the_export_fails);
  tcase_add_test (tests, the_manuals_rule_exports_again_what_is_removed);
  tcase_add_test (tests, ninja_reads_the_depfile);
  tcase_add_loop_test (tests, an_option_without_its_value_is_named, 0, 4);
  tcase_add_test (tests, check_and_export_share_profiles_and_flags);
  tcase_add_test (tests, make_exports_again_when_the_art_changes_and_only_then);
  if (bl_test_has_corpus ())
    tcase_add_test (tests, a_tiled_map_exports_directly_and_depends_on_its_tileset);
}
