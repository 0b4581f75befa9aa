/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sounds on the command line: `import`, importing again, `--refresh` and what is not overwritten. */
#include "core/edit/sound/sound-edits.h"
#include "core/formats/file-io.h"
#include "tests/app/tiled-fixture.h"
#include "tests/support/sound/module-generator.h"

#define IMPORT "blitloom import -o cave.blitloom "
#define RAW "blitloom export cave.blitloom --target raw-amiga -o out"

static void
prepare (void)
{
  g_autoptr (GBytes) tune = bl_test_tune_new (125);
  g_autoptr (GBytes) other_tune = bl_test_tune_new (140);
  g_autoptr (GBytes) effect = bl_test_read (bl_test_source_path ("tests/fuzz/inputs/effect/wav"));
  g_autoptr (GBytes) other_effect = bl_test_read (bl_test_source_path ("tests/fuzz/inputs/effect/8svx"));

  bl_fixture_write_cave (BL_FIXTURE_LAYER ("Ground", "1,2,3,4"));
  ck_assert (bl_file_replace ("tune.mod", tune, NULL) && bl_file_replace ("mod.boss", other_tune, NULL));
  ck_assert (bl_file_replace ("jump.wav", effect, NULL) && bl_file_replace ("zap.iff", other_effect, NULL));
}

/* `expected` has the sounds' names, the game's music, and whether the stock effects are on. */
static void
assert_sounds (const char *expected)
{
  g_autoptr (BlProject) project = bl_fixture_open ("cave.blitloom");
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < project->sounds->len; i++)
    g_string_append_printf (text, "%s ", ((const BlSound *) project->sounds->pdata[i])->name);
  g_string_append_printf (text, "[%s] %s", bl_project_get_music (project, BL_MUSIC_OF_GAME),
                          project->has_stock_effects ? "on" : "off");
  ck_assert_str_eq (text->str, expected);
}

static const char *const imports[][2] = {
  { IMPORT "cave.tmx", "[] on" },
  { IMPORT "jump.wav tiles.png tune.mod mod.boss", "jump tune boss [tune] on" },
  { IMPORT "cave.tmx --stock-effects off;" IMPORT "cave.tmx", "[] off" },
  { IMPORT "cave.tmx tune.mod zap.iff;" IMPORT "cave.tmx tune.mod;" IMPORT "cave.tmx", "tune zap [tune] on" },
  { IMPORT "cave.tmx tune.mod;" IMPORT "cave.tmx mod.boss", "tune boss [boss] on" },
  { IMPORT "cave.tmx tune.mod;" IMPORT "cave.tmx --replace", "[] on" },
  { IMPORT "cave.tmx tune.mod;" IMPORT "tiles.png", "[] on" },
  { IMPORT "cave.tmx tune.mod; mkdir new; mv tune.mod new;" IMPORT "cave.tmx new/tune.mod",
    "tune [tune] on" },
  { IMPORT "cave.tmx;" IMPORT "--add zap.iff mod.boss;" IMPORT "--add zap.iff;" IMPORT "cave.tmx",
    "zap boss [boss] on" },
  { IMPORT "old.blitloom", "[] off" },
  { IMPORT "old.blitloom --stock-effects on", "[] on" },
  { "cp old.blitloom cave.blitloom;" IMPORT "--add tune.mod", "tune [tune] off" },
};

START_TEST (import_takes_sounds)
{
  prepare ();
  bl_test_expect_success (
      bl_test_run ("cp", bl_test_source_path ("tests/core/formats/version-1.blitloom"), "old.blitloom"));
  bl_fixture_run (imports[_i][0]);
  assert_sounds (imports[_i][1]);
}
END_TEST

START_TEST (importing_again_keeps_what_was_chosen_in_the_editor)
{
  prepare ();
  bl_fixture_run (IMPORT "cave.tmx tune.mod mod.boss jump.wav");

  BlProject *edited = bl_fixture_open ("cave.blitloom");

  bl_project_set_music (edited, BL_MUSIC_OF_GAME, "boss");
  bl_project_set_music (edited, BL_MUSIC_OF_TITLE, "");
  bl_level_set_music (bl_project_edit_level (edited, 0), "tune");
  ck_assert (bl_project_rename_sound (edited, BL_SOUND_TUNE, "tune", "drips", NULL));
  bl_project_edit_sound (edited, BL_SOUND_EFFECT, "jump", NULL)->rate = 5000;
  edited->has_stock_effects = FALSE;
  bl_fixture_save (edited, "cave.blitloom");
  bl_fixture_run ("sed -i s/1,2,3,4/4,4,1,2/ cave.tmx; cp zap.iff jump.wav;" IMPORT
                  "cave.tmx tune.mod mod.boss jump.wav");
  assert_sounds ("drips boss jump [boss] off");

  g_autoptr (BlProject) project = bl_fixture_open ("cave.blitloom");
  const BlLevel *level = bl_project_get_level (project, 0);
  const BlSound *jump = project->sounds->pdata[2];

  ck_assert_uint_eq (bl_grid_get (bl_level_get_layer (level, 0)->grid, 0, 0).tile, 3);
  ck_assert_str_eq (bl_level_get_music (project, level), "drips");
  ck_assert_str_eq (project->music[BL_MUSIC_OF_TITLE], "");
  ck_assert (jump->rate == 5000 && jump->source_rate == 8000);
}
END_TEST

static const char *const refusals[][2] = {
  { IMPORT "tune.mod", "--add" },
  { IMPORT "cave.tmx gone.wav", "Cannot read gone.wav" },
  { IMPORT "cave.tmx zap.iff cut.wav", "cut.wav: the file ends too early" },
  { IMPORT "--add zap.iff cut.wav", "cut.wav: the file ends too early" },
  { IMPORT "--add cut.mod", "cut.mod: " },
  { IMPORT "--add zap.iff --as tileset", "with sounds alone" },
  { IMPORT "--add zap.iff --replace", "not go with --replace" },
  { IMPORT "cave.tmx --stock-effects yes", "on or off" },
  { "blitloom import --add zap.iff -o none.blitloom", "Cannot read none.blitloom" },
  { "blitloom import cave.tmx tune.mod -o tune.mod", "would overwrite tune.mod" },
  { "blitloom export zap.iff --target adf -o game.adf", "this is a sound" },
  { "blitloom render cave.blitloom --target dos --script walk -o jump.wav", "was made from" },
  { "blitloom render cave.blitloom -o zap.iff", "sound in another format" },
  { RAW " --depfile mod.boss", "sound in another format" },
};

START_TEST (a_refusal_changes_nothing)
{
  prepare ();
  bl_fixture_run (IMPORT "cave.tmx tune.mod jump.wav; echo 1 left >walk; head -c 60 jump.wav >cut.wav; head "
                         "-c 1500 tune.mod >cut.mod");
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    bl_fixture_expect_refusal (refusals[i][0], refusals[i][1]);
}
END_TEST

START_TEST (a_build_follows_the_sounds_files)
{
  prepare ();
  bl_fixture_run (IMPORT "cave.tmx tune.mod jump.wav;" RAW " --depfile deps; cp out/effects.raw first\n"
                         "grep -q /tune.mod deps; grep -q /jump.wav deps; cp zap.iff jump.wav\n" RAW
                         "; cmp out/effects.raw first\n" RAW " --refresh\n"
                         "if cmp out/effects.raw first; then exit 1; fi; rm tune.mod");
  bl_fixture_expect_refusal (RAW " --refresh --depfile deps", "sound “tune” is missing");
  bl_fixture_run (
      "blitloom export cave.blitloom --target tmx -o again.tmx 2>&1 | grep 'no place for the sounds'");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, import_takes_sounds, 0, G_N_ELEMENTS (imports));
  tcase_add_test (tests, importing_again_keeps_what_was_chosen_in_the_editor);
  tcase_add_test (tests, a_refusal_changes_nothing);
  tcase_add_test (tests, a_build_follows_the_sounds_files);
}
