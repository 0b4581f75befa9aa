/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The manual's games. The example is played on all four targets. player/calls/game.c then takes its place in
 * the same kit, so that the players are compiled once. */
#include "core/formats/project/project-file.h"
#include "core/model/text/game-text.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/kit/player/calls/messages.h"
#include "tests/exporters/web/chromium-driver.h"
#include "tests/support/process.h"

#include <stdio.h>

#define KIT "../dive-game"
#define GAME "../dive-game/game.c"
#define HOST "../dive-game/build/host/game"
#define DOS_LOG "../dive-game/build/dos/LOG.TXT"
#define ASSETS "../dive-game/blitloom/assets.h"
#define DIVE "data/samples/dive.blitloom"
#define RECORDING "tests/exporters/kit/dive.script"
#define FAST_PC "[cpu]\ncycles=fixed 23880\n"
#define BAR_HEIGHT 16

static void
make (const char *goal)
{
  g_autoptr (BlRunResult) result = bl_test_run ("make", "-sj2", "-C", KIT, goal);

  ck_assert_msg (result->status == 0 && *result->errors == '\0', "%.2000s", result->errors);
}

static void
export_kit (const char *project, const char *script)
{
  g_autoptr (BlRunResult) result =
      bl_test_run_blitloom ("export", project, "--target", "sdk", "-o", KIT, "--script", script);

  ck_assert_msg (result->status == 0 && *result->errors == '\0', "%.2000s", result->errors);
}

/* make does not see a file that has stayed the same. */
static void
use_game (const char *command, const char *source)
{
  g_autofree char *script =
      g_strdup_printf ("%s \"$0\" >new.c; cmp -s new.c \"$1\" || cp new.c \"$1\"", command);

  bl_test_expect_success (bl_test_run ("sh", "-ec", script, bl_test_source_path (source), GAME));
}

static void
use_example (void)
{
  export_kit (bl_test_source_path (DIVE), bl_test_source_path (RECORDING));
  use_game ("sed -n '/^```c/,/^```$/{/^```/!p}'", "docs/kit-example.md");
}

typedef struct
{
  char *log;
  char *report;
  BlTestPicture *picture;
} Play;

static void
clear_play (Play *play)
{
  g_free (play->log);
  g_free (play->report);
  bl_test_picture_free (play->picture);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Play, clear_play)

static Play
play_on_host (const char *script)
{
  make ("host");

  g_autoptr (BlRunResult) result = bl_test_run (HOST, "--script", script, "--picture", "last.bmp");
  g_autoptr (BlRunResult) netpbm = bl_test_run ("bmptopnm", "last.bmp");
  const char *report = strstr (result->text, "blitloom frames=");

  ck_assert_msg (result->status == 0 && report != NULL, "%.2000s", result->errors);
  return (Play){ g_strndup (result->text, report - result->text), g_strchomp (g_strdup (report)),
                 bl_test_picture_from_netpbm (netpbm->output) };
}

/* The ROM writes to the serial port too, before the log's first word. */
static Play
play_on_amiga (const char *first_word)
{
  make ("amiga");

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot (KIT "/build/game.adf", NULL);
  char *report = bl_test_amiga_read_report (amiga);
  const char *log = strstr (bl_test_amiga_get_preamble (amiga), first_word);

  return (Play){ g_strdup (log == NULL ? "" : log), report, bl_test_amiga_screenshot (amiga, 320, 208) };
}

static Play
play_on_dos (void)
{
  make ("dos");
  bl_test_write_text (DOS_LOG, "A line of an earlier run\r\n");

  g_autoptr (BlTestDos) dos = bl_test_dos_boot (KIT "/build/dos", FAST_PC, NULL);
  char *report = bl_test_dos_read_report (dos);
  g_autoptr (BlRunResult) log = bl_test_run ("sed", "-n", "s/\\r$//p", DOS_LOG);

  return (Play){ g_strdup (log->text), report, bl_test_dos_screenshot (dos) };
}

static Play
play_in_browser (void)
{
  make ("web");
  bl_chromium_send ("Page.enable", "{}");
  bl_chromium_send ("Page.addScriptToEvaluateOnNewDocument",
                    "{'source': 'window.lines = []; console.log = line => lines.push(line)'}");
  bl_chromium_open (KIT "/build/web");
  bl_test_wait_until (strstr (bl_chromium_evaluate ("document.title"), "state=") != NULL);
  return (
      Play){ g_strdup (bl_chromium_evaluate ("lines.map(line => line + String.fromCharCode(10)).join([])")),
             g_strdup (bl_chromium_evaluate ("document.title")), bl_chromium_read_canvas () };
}

/* The names, the places and the points are the project's. The pearl gives 1000, and the recording takes it in
 * the 13th second of 90. */
START_TEST (the_example_follows_its_project)
{
  use_example ();

  g_auto (Play) host = play_on_host (bl_test_source_path (RECORDING));

  ck_assert_str_eq (host.log, "dive: Pearl Dive has 3 guards\n"
                              "dive: Snapper +50\n"
                              "dive: Urchin +200\n"
                              "dive: moored at 416, 144\n"
                              "dive: dartfish +20\n"
                              "dive: Señor Snap +500\n"
                              "dive: won with 78 seconds and 2550 points\n");
}
END_TEST

/* The recording ends with the game's last message in its box. */
START_TEST (the_example_plays_alike_on_each_target)
{
  use_example ();

  g_auto (Play) host = play_on_host (bl_test_source_path (RECORDING));
  g_auto (Play) other = _i == 0 ? play_on_amiga ("dive: ") : _i == 1 ? play_on_dos () : play_in_browser ();

  printf ("%s\n", other.report);
  ck_assert_str_eq (other.log, host.log);
  ck_assert_str_eq (strstr (other.report, " state="), strstr (host.report, " state="));
  if (_i != 1)
    bl_assert_same_picture (other.picture, host.picture, "the last picture");
}
END_TEST

START_TEST (the_manuals_picture_is_taken)
{
  g_autofree char *path = g_build_filename (g_getenv ("BL_TEST_SCREENSHOTS"), "kit-example.png", NULL);

  use_example ();
  bl_test_expect_success (bl_test_run ("sh", "-c", "sed /\"$1\"/q \"$0\" >script",
                                       bl_test_source_path (RECORDING), "The urchin"));

  g_auto (Play) host = play_on_host ("script");

  bl_test_expect_success (
      bl_test_run ("sh", "-c", "bmptopnm last.bmp | pamenlarge 2 | pnmtopng -compression 9 >\"$0\"", path));
}
END_TEST

static void
set_text (BlProperties **properties, const char *name, const char *text)
{
  bl_properties_set (properties, name, BL_PROPERTY_STRING, text);
}

static BlProject *
load_dive (void)
{
  BlProject *project = bl_project_load (bl_test_source_path (DIVE), NULL, NULL);

  ck_assert (project != NULL);
  return project;
}

/* The example's project, with rules for the calls to meet and two levels that have no hero. */
static void
use_calls (const char *script)
{
  g_autoptr (BlProject) project = load_dive ();
  BlLevel *dive = bl_project_edit_level (project, 0);
  BlLevel *bare = bl_level_new ("Bare", 20, 13, 16, 16);
  BlObject *hero = bl_layer_edit_object (bl_level_edit_layer (dive, dive->layers->len - 1), 0);

  set_text (&dive->properties, "rules",
            "when signal ping do add 1 to pings, send pong\n"
            "when signal toss if guards = 7 and chance 50 do set heads to 1");
  set_text (&hero->properties, "rules", "when signal ping do add 100 to pings");
  set_text (&bare->properties, "kit-text", "bar");
  set_text (&bare->properties, "kit-counters", "score, ,moéda */ x,guards");
  g_ptr_array_add (project->levels, bare);
  g_ptr_array_add (project->levels, bl_level_new ("Mute", 20, 13, 16, 16));
  ck_assert (bl_project_save (project, "calls.blitloom", NULL));
  bl_test_write_text ("script", script);
  export_kit ("calls.blitloom", "script");
  bl_test_expect_success (
      bl_test_run ("cp", "-u", bl_test_source_path ("tests/exporters/kit/player/calls/messages.h"), KIT));
  use_game ("cat", "tests/exporters/kit/player/calls/game.c");
}

static Play
play_calls (int target)
{
  return target == 0 ? play_on_host ("script") : target == 1 ? play_on_amiga ("calls: ") : play_on_dos ();
}

/* Fire turns all the pages that the last message has room for. */
START_TEST (a_game_shares_counters_signals_and_chance_with_rules)
{
  g_autoptr (GString) script = g_string_new ("rate 50\n1 up\n60\n");

  for (int page = 0; page < 200; page++)
    g_string_append (script, "1 fire\n1\n");
  use_calls (script->str);

  g_auto (Play) play = play_calls (_i);
  g_autoptr (BlRunResult) lacking =
      bl_test_run ("sh", "-c", "grep '^#define' \"$0\" | grep -vxFf \"$1\"",
                   bl_test_source_path ("tests/exporters/kit/player/calls/assets.h"), ASSETS);

  ck_assert_str_eq (play.log, "calls: one line at 60\n"
                              "kit_print: this level's property kit-text must list bar\n"
                              "kit_say: this level's property kit-text must list box\n"
                              "calls: 32767 stay\n");
  ck_assert_str_eq (lacking->text, "");
}
END_TEST

static BlTestPicture *
render (const BlProject *project, const char *target, const char *script)
{
  ck_assert (bl_project_save (project, "stock.blitloom", NULL));
  bl_test_write_text ("stock.script", script);
  bl_test_expect_success (bl_test_run_blitloom ("render", "stock.blitloom", "--target", target, "--script",
                                                "stock.script", "-o", "stock.png"));
  return bl_test_picture_load_png ("stock.png");
}

/* The bake lays out a rule's text with code of its own. A message with a second page is seen on each. */
START_TEST (a_games_message_looks_like_a_rules)
{
  g_autoptr (BlProject) project = load_dive ();
  g_autoptr (GString) rule = g_string_new (NULL);

  g_string_printf (rule, "when fire2 is pressed do say \"%s\"", messages[_i]);
  g_string_replace (rule, "\n", "{line}", 0);
  g_string_replace (rule, "\f", "{page}", 0);
  set_text (&bl_project_edit_level (project, 0)->properties, "rules", rule->str);
  use_calls ("1\n");
  for (int page = 0; page < (_i < 3 ? 1 : 2); page++)
    {
      g_autofree char *script = g_strdup_printf ("%d\n1 fire2\n30\n%d fire\n30\n", _i + 1, page);

      bl_test_write_text ("script", script);

      g_auto (Play) host = play_on_host ("script");
      g_autoptr (BlTestPicture) expected = render (project, "adf", script);

      bl_assert_same_picture (host.picture, expected, "page %d", page + 1);
    }
}
END_TEST

static BlTestPicture *
cut_bar (const BlTestPicture *screen)
{
  return bl_test_picture_cut (screen, 0, screen->height - BAR_HEIGHT, screen->width, BAR_HEIGHT, 1);
}

START_TEST (a_game_without_a_hero_writes_in_the_status_bar)
{
  g_autoptr (BlProject) project = load_dive ();

  bl_set_string (&bl_project_edit_text (project)->words[BL_WORDS_STATUS_BAR],
                 "{heart*health:3} {ink:2}SCORE {ink:1}01234     Größe       -042en");
  use_calls ("rate 50\n1 down\n5\n");

  g_auto (Play) play = play_calls (_i);
  g_autoptr (BlTestPicture) stock = render (project, _i == 2 ? "dos" : "adf", "1\n");
  g_autoptr (BlTestPicture) expected = cut_bar (stock);
  g_autoptr (BlTestPicture) actual = cut_bar (play.picture);

  ck_assert_ptr_null (strstr (play.log, "calls: "));
  bl_test_picture_round (expected, _i == 2 ? 6 : 4);
  bl_assert_same_picture (actual, expected, "the status bar");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  int targets = bl_test_is_long () ? 3 : 1;

  bl_chromium_add_fixtures (tests);
  tcase_add_test (tests, the_example_follows_its_project);
  if (g_getenv ("BL_TEST_SCREENSHOTS") != NULL)
    tcase_add_test (tests, the_manuals_picture_is_taken);
  tcase_add_loop_test (tests, the_example_plays_alike_on_each_target, 0, 3);
  tcase_add_loop_test (tests, a_game_shares_counters_signals_and_chance_with_rules, 0, targets);
  tcase_add_loop_test (tests, a_games_message_looks_like_a_rules, 0, G_N_ELEMENTS (messages));
  tcase_add_loop_test (tests, a_game_without_a_hero_writes_in_the_status_bar, 0, targets);
}
