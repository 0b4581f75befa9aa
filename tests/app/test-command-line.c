/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exit statuses, usage errors and messages of the `blitloom` program. */
#include "tests/support/picture.h"
#include "tests/support/process.h"

#include <glib/gstdio.h>

static const struct
{
  const char *map;
  const char *left_out[5];
} maps[] = {
  { "maps/tiled/orthogonal-outside.tmx", { "Objects" } },
  { "maps/castle/metatilemaps/level_03.tmx", { "Entities", "StandingEvents", "Targets" } },
  { "maps/xmas/maps/level04.tmx", { "blocks", "actors", "events" } },
};

START_TEST (a_real_map_renders_as_tiled_draws_it)
{
  const char *map = bl_test_corpus_path (maps[_i].map);
  const char *argv[16] = { bl_test_build_path ("app/blitloom"), "import", map, "-o", "map.blitloom" };

  for (int i = 0; maps[_i].left_out[i] != NULL; i++)
    {
      argv[5 + 2 * i] = "--skip-layer";
      argv[6 + 2 * i] = maps[_i].left_out[i];
    }
  bl_test_expect_success (bl_test_runv (argv));
  bl_test_expect_success (bl_test_run_blitloom ("render", "map.blitloom", "-o", "map.png"));

  g_autoptr (BlTestPicture) actual = bl_test_picture_load_png ("map.png");
  g_autoptr (BlTestPicture) expected = bl_test_picture_from_tiled (map, maps[_i].left_out);

  bl_assert_same_picture (actual, expected, "%s", map);
}
END_TEST

START_TEST (a_picture_without_an_extension_is_cut_as_the_flags_say)
{
  static const guint32 shown[] = { 0xff010203, 0, 0, 0xff040506 };

  bl_test_write_text ("art.ppm", "P3 4 4 255  9 9 9  9 9 9  9 9 9  9 9 9    9 9 9  1 2 3  9 9 9  7 7 7"
                                 "            9 9 9  9 9 9  9 9 9  9 9 9    9 9 9  7 7 7  9 9 9  4 5 6\n");
  bl_test_expect_success (bl_test_run ("sh", "-c", "pnmpad -right 1 -bottom 1 art.ppm | ppmtoilbm >art"));
  bl_test_expect_success (bl_test_run_blitloom ("import", "art", "-o", "art.blitloom", "--as", "level",
                                                "--tile", "1x1", "--margin", "1", "--spacing", "1",
                                                "--transparent", "070707"));
  bl_test_expect_success (bl_test_run_blitloom ("render", "art.blitloom", "-o", "art.png"));

  g_autoptr (BlTestPicture) actual = bl_test_picture_load_png ("art.png");

  ck_assert (actual->width == 2 && actual->height == 2);
  ck_assert_mem_eq (actual->pixels, shown, sizeof shown);
}
END_TEST

START_TEST (a_script_moves_the_rendered_screen)
{
  const char *map = bl_test_corpus_path (maps[0].map);
  gboolean is_amiga = _i == 0;

  bl_test_write_text ("walk.txt", "20 right down\n1 left\n5\n");
  bl_test_expect_success (
      bl_test_run_blitloom ("import", map, "-o", "map.blitloom", "--skip-layer", "Objects"));
  bl_test_expect_success (bl_test_run_blitloom ("render", "map.blitloom", "--target",
                                                is_amiga ? "adf" : "dos", "--speed", "3", "--script",
                                                "walk.txt", "-o", "screen.png"));

  g_autoptr (BlTestPicture) actual = bl_test_picture_load_png ("screen.png");
  g_autoptr (BlTestPicture) whole = bl_test_picture_from_tiled (map, maps[0].left_out);
  g_autoptr (BlTestPicture) expected = bl_test_picture_cut (whole, 57, 60, 320, is_amiga ? 256 : 200, 1);

  bl_test_picture_round (expected, is_amiga ? 4 : 6);
  bl_assert_same_picture (actual, expected, "the screen");
}
END_TEST

#define MAP_START "<map version='1.8' orientation='%s' width='1' height='1' tilewidth='16' tileheight='16'>"

static const struct
{
  int status;
  const char *cause;
  const char *arguments[9];
} refusals[] = {
  { 1, "absent.tmx", { "import", "absent.tmx", "-o", "out" } },
  { 1, "gone.tsx", { "import", "no-tileset.tmx", "-o", "out" } },
  { 1, "truncated.tmx", { "import", "truncated.tmx", "-o", "out" } },
  { 1, "isometric", { "import", "slanted.tmx", "-o", "out" } },
  { 1, "truncated.blitloom", { "render", "truncated.blitloom", "-o", "out" } },
  { 1, "no level “Moon”", { "render", "good.blitloom", "--level", "Moon", "-o", "out" } },
  { 1, "1 to 8 pixels", { "export", "good.blitloom", "--target", "adf", "--speed", "9", "-o", "out" } },
  { 1,
    "multiple of 16",
    { "export", "good.blitloom", "--target", "adf", "--screen", "300x200", "-o", "out" } },
  { 1, "jump", { "export", "good.blitloom", "--target", "dos", "--script", "bad.txt", "-o", "out" } },
  { 1, "no/such/out: No such file", { "export", "good.blitloom", "--target", "adf", "-o", "no/such/out" } },
  { 2, "no target “c64”", { "export", "good.blitloom", "--target", "c64", "-o", "out" } },
  { 2, "--target", { "export", "good.blitloom", "-o", "out" } },
  { 2, "-o", { "render", "good.blitloom" } },
  { 2, "--screen", { "render", "good.blitloom", "--screen", "wide", "-o", "out" } },
  { 2, "--as", { "import", "good.tmx", "--as", "font", "-o", "out" } },
  { 2, "--tile", { "import", "good.tmx", "--tile", "0x16", "-o", "out" } },
  { 2, "--transparent", { "import", "good.tmx", "--transparent", "pink", "-o", "out" } },
  { 2, "--bogus", { "check", "good.blitloom", "--bogus" } },
  { 2, "overwrite", { "render", "good.blitloom", "-o", "./good.blitloom" } },
  { 2, "no command “exprot”", { "exprot", "good.blitloom" } },
};

static void
write_map (const char *path, const char *orientation, const char *rest)
{
  g_autofree char *text = g_strdup_printf (MAP_START "%s", orientation, rest);

  bl_test_write_text (path, text);
}

static void
make_good_project (void)
{
  write_map ("good.tmx", "orthogonal",
             "<layer name='a' width='1' height='1'><data encoding='csv'>0</data></layer></map>");
  bl_test_expect_success (bl_test_run_blitloom ("import", "good.tmx", "-o", "good.blitloom"));
}

START_TEST (bad_input_is_named_and_writes_nothing)
{
  const char *argv[10] = { bl_test_build_path ("app/blitloom") };

  make_good_project ();
  write_map ("no-tileset.tmx", "orthogonal",
             "<tileset firstgid='1' source='gone.tsx'/>"
             "<layer name='a' width='1' height='1'><data encoding='csv'>1</data></layer></map>");
  write_map ("truncated.tmx", "orthogonal", "<layer name='a' wid");
  write_map ("slanted.tmx", "isometric", "</map>");
  bl_test_expect_success (bl_test_run ("sh", "-c", "head -c -30 good.blitloom > truncated.blitloom"));
  bl_test_write_text ("bad.txt", "10 right\n5 jump\n");
  memcpy (argv + 1, refusals[_i].arguments, sizeof refusals[_i].arguments);

  g_autoptr (BlRunResult) result = bl_test_runv (argv);

  bl_assert_contains (result->errors, refusals[_i].cause);
  ck_assert_int_eq (result->status, refusals[_i].status);
  ck_assert (!g_file_test ("out", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST (an_export_to_a_folder_is_whole_or_not_at_all)
{
  make_good_project ();
  ck_assert_int_eq (g_mkdir_with_parents ("out/PLAY.EXE", 0777), 0);
  bl_test_write_text ("out/NOTES.TXT", "mine");

  g_autoptr (BlRunResult) blocked =
      bl_test_run_blitloom ("export", "good.blitloom", "--target", "dos", "-o", "out");
  g_autoptr (BlRunResult) listing = bl_test_run ("ls", "out");

  ck_assert_int_eq (blocked->status, 1);
  ck_assert_str_eq (listing->text, "NOTES.TXT\nPLAY.EXE\n");

  ck_assert_int_eq (g_rmdir ("out/PLAY.EXE"), 0);
  bl_test_expect_success (bl_test_run_blitloom ("export", "good.blitloom", "--target", "dos", "-o", "out"));
  ck_assert (g_file_test ("out/PLAY.EXE", G_FILE_TEST_IS_REGULAR));
  ck_assert (g_file_test ("out/NOTES.TXT", G_FILE_TEST_IS_REGULAR));
}
END_TEST

START_TEST (check_takes_both_machines)
{
  make_good_project ();

  g_autoptr (BlRunResult) result = bl_test_run_blitloom ("check", "good.blitloom", "--json");

  ck_assert_int_eq (result->status, 0);
  bl_assert_contains (result->text, "\"target\" : \"adf\"");
  bl_assert_contains (result->text, "\"target\" : \"dos\"");
  bl_assert_contains (result->text, "\"id\" : \"chip-memory\"");
}
END_TEST

START_TEST (a_missing_emulator_is_explained)
{
  make_good_project ();

  g_autoptr (BlRunResult) result =
      bl_test_run ("env", "PATH=/nonexistent", bl_test_build_path ("app/blitloom"), "run", "good.blitloom",
                   "--target", _i == 0 ? "adf" : "dos");

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->errors, _i == 0 ? "fs-uae" : "dosbox");
}
END_TEST

/* Runs the good project with a shell script in DOSBox's place, and with temporary files in "tmp". */
static BlRunResult *
run_with_stand_in (const char *script, const char *display)
{
  g_autofree char *folder = g_get_current_dir ();
  g_autofree char *path = g_strconcat ("PATH=", folder, ":", g_getenv ("PATH"), NULL);
  g_autofree char *temporary = g_strconcat ("TMPDIR=", folder, "/tmp", NULL);

  make_good_project ();
  bl_test_write_text ("dosbox", script);
  ck_assert (g_chmod ("dosbox", 0700) == 0 && g_mkdir ("tmp", 0700) == 0);
  return bl_test_run ("env", "--default-signal=INT", "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER=", display, path,
                      temporary, bl_test_build_path ("app/blitloom"), "run", "good.blitloom", "--target",
                      "dos");
}

START_TEST (running_needs_a_display)
{
  g_autoptr (BlRunResult) result = run_with_stand_in ("#!/bin/sh\n", "DISPLAY=");

  ck_assert_int_eq (result->status, 1);
  bl_assert_contains (result->errors, "needs a display");
}
END_TEST

START_TEST (an_interrupted_run_leaves_no_files)
{
  /* More than a pipe holds, so the signal comes only once Blitloom is reading. */
  bl_test_expect_success (
      run_with_stand_in ("#!/bin/sh\nhead -c 2000000 /dev/zero\nkill -INT $PPID\n", "DISPLAY=unused"));
  ck_assert_int_eq (g_rmdir ("tmp"), 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, bad_input_is_named_and_writes_nothing, 0, G_N_ELEMENTS (refusals));
  tcase_add_test (tests, an_export_to_a_folder_is_whole_or_not_at_all);
  tcase_add_test (tests, a_picture_without_an_extension_is_cut_as_the_flags_say);
  tcase_add_test (tests, check_takes_both_machines);
  tcase_add_loop_test (tests, a_missing_emulator_is_explained, 0, 2);
  tcase_add_test (tests, running_needs_a_display);
  tcase_add_test (tests, an_interrupted_run_leaves_no_files);
  if (!bl_test_has_corpus ())
    return;
  tcase_add_loop_test (tests, a_real_map_renders_as_tiled_draws_it, 0, G_N_ELEMENTS (maps));
  tcase_add_loop_test (tests, a_script_moves_the_rendered_screen, 0, 2);
}
