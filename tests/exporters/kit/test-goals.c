/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The goals of a kit's Makefile, and the C that it takes. All tests share one kit, so that its players are
 * compiled once, and each puts its own game there. */
#include "core/formats/project/project-file.h"
#include "tests/exporters/amiga/fs-uae-driver.h"
#include "tests/exporters/amiga/shell-disk.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/exporters/web/chromium-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>

#define KIT "../my kit"
#define GAME (KIT "/game.c")
#define HOST (KIT "/build/host/game")
#define DISK (KIT "/build/game.adf")
#define PROJECT "../plain.blitloom"
#define LANGUAGE "tests/exporters/kit/player/language.c"
#define CRASHES "tests/exporters/kit/player/crashes.c"

/* Neither make nor a shell nor a page may take any of this for its own. */
#define NAME "-é $(x) `y` \"<b>' #%;"

#define make(...) bl_test_run ("make", "-sj2", "-C", KIT, __VA_ARGS__)

static void
expect_no_warnings (BlRunResult *given)
{
  g_autoptr (BlRunResult) result = given;

  ck_assert_msg (result->status == 0 && *result->errors == '\0', "%.2000s", result->errors);
}

static void
expect_failure (BlRunResult *given, const char *complaint)
{
  g_autoptr (BlRunResult) result = given;

  bl_assert_contains (result->errors, complaint);
  ck_assert_int_ne (result->status, 0);
}

static void
use_game (const char *source)
{
  if (!g_file_test (KIT, G_FILE_TEST_EXISTS))
    {
      g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, 4 });

      bl_set_string (&project->name, NAME);
      ck_assert (bl_project_save (project, PROJECT, NULL));
      bl_test_expect_success (bl_test_run_blitloom ("export", PROJECT, "--target", "sdk", "-o", KIT));
    }
  g_remove (KIT "/names.c");
  bl_test_expect_success (bl_test_run ("sh", "-c", "cmp -s \"$0\" \"$1\" || cp \"$0\" \"$1\"",
                                       bl_test_source_path (source), GAME));
}

/* Returns "game.c:N" for the line of crashes.c that ends in that comment. */
static const char *
find_line (const char *comment)
{
  g_autofree char *mark = g_strdup_printf ("/* %s */", comment);
  g_autoptr (BlRunResult) found = bl_test_run ("grep", "-nF", mark, bl_test_source_path (CRASHES));
  g_autofree char *place = g_strdup_printf ("game.c:%ld", strtol (found->text, NULL, 10));

  return g_intern_string (place);
}

typedef struct
{
  const char *key;
  const char *cause;
  const char *function;
  const char *comment;
} Crash;

/* A 68020 writes to an odd address without complaint. */
static const Crash crashes[] = {
  { "Left", "address error at ", "write_at", "write" },
  { "Down", "trap at ", "game_start", "start" },
  { "Right", "division by zero at ", "divide_ints", "ints" },
  { "x", "division by zero at ", "divide_words", "words" },
  { "Up", "division by zero at ", "divide_long_longs", "long longs" },
  { "space", "illegal instruction, called at ", "call_data", "call" },
};

static void
expect_report (BlTestAmiga *amiga, const char *part)
{
  g_autofree char *report = bl_test_amiga_read_report (amiga);

  bl_assert_contains (report, part);
}

static void
crash_amiga (BlTestAmiga *amiga, const Crash *crash)
{
  expect_report (amiga, "blitloom ready");
  bl_test_amiga_key (amiga, "key", crash->key);

  g_autofree char *report = bl_test_amiga_read_report (amiga);
  g_autofree char *address = g_strconcat ("ADDRESS=", strrchr (report, ' ') + 1, NULL);
  g_autoptr (BlRunResult) where = make ("where", address);
  g_autofree char *place = g_strdup_printf ("%s at %s", crash->function, find_line (crash->comment));

  bl_assert_contains (report, crash->cause);
  bl_assert_contains (where->text, place);
}

static gboolean
shows_message (BlTestAmiga *amiga)
{
  g_autoptr (BlTestPicture) screen = bl_test_amiga_screenshot (amiga, 320, 256);

  return screen->pixels[0] == (BL_TEST_OPAQUE | 0x880000)
         && memmem (screen->pixels, sizeof (guint32) * 320 * 256, "\xff\xff\xff\xff", 4) != NULL;
}

/* The second run in the loop is on a 68020. */
START_TEST (the_program_names_a_crash_and_gives_the_system_back)
{
  gsize end = bl_test_is_long () ? G_N_ELEMENTS (crashes) : 3;
  g_autoptr (GString) commands = g_string_new ("FailAt 21\nResident game PURE\nfree-memory\nfree-memory\n");

  use_game (CRASHES);
  expect_no_warnings (make ("hunk"));
  ck_assert (g_file_test (KIT "/build/hunk/" NAME ".info", G_FILE_TEST_IS_REGULAR));
  bl_test_expect_success (bl_test_run ("cp", (KIT "/build/hunk/" NAME), "game"));
  for (gsize i = _i; i < end; i++)
    g_string_append (commands, "game\nfree-memory\n");
  bl_test_write_shell_disk (commands->str);

  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot_on (bl_amiga_hardware (_i == 0 ? BL_CHIPSET_OCS : BL_CHIPSET_AGA, BL_VIDEO_PAL),
                             "disk.adf", (const char *const[]){ "--chip_memory=2048", NULL });

  /* The shell takes some memory as it runs its first command. */
  expect_report (amiga, "blitloom free=");

  g_autofree char *before = bl_test_amiga_read_report (amiga);

  for (gsize i = _i; i < end; i++)
    {
      crash_amiga (amiga, &crashes[i]);
      bl_test_amiga_key (amiga, "key", "Escape");
      expect_report (amiga, before);
    }
}
END_TEST

START_TEST (the_disk_has_the_games_name_and_shows_a_crash_on_a_68020)
{
  use_game (CRASHES);
  expect_no_warnings (make ("amiga"));

  g_autoptr (BlRunResult) list =
      bl_test_run ("sh", "-c", "unadf -l \"$0\" 2>&1 | iconv -f latin1 -t utf-8", DISK);
  g_autoptr (BlTestAmiga) amiga =
      bl_test_amiga_boot_on (bl_amiga_hardware (BL_CHIPSET_AGA, BL_VIDEO_PAL), DISK, NULL);

  bl_assert_contains (list->text, NAME);
  crash_amiga (amiga, &crashes[3]);
  bl_test_wait_until (shows_message (amiga));
}
END_TEST

static gboolean
file_has (const char *path, const char *part)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

static GSubprocess *
start_goal (const char *goal)
{
  const char *flags = "FS_UAE_FLAGS=--warp_mode=1 --window_width=64 --window_height=48";

  return bl_test_startv ("printed", (const char *const[]){ "env", "ALSOFT_DRIVERS=null",
                                                           "SDL_AUDIODRIVER=dummy", "LIBGL_ALWAYS_SOFTWARE=1",
                                                           "make", "-sj2", "-C", KIT, goal, flags, NULL });
}

START_TEST (run_prints_the_log_and_nothing_of_the_emulators)
{
  use_game (CRASHES);
  expect_no_warnings (make (_i == 0 ? "amiga" : "dos"));

  GSubprocess *display = bl_test_start_display ("64x48");
  GSubprocess *running = start_goal (_i == 0 ? "run" : "run-dos");

  bl_test_wait_until (file_has ("printed", "\n"));

  g_autoptr (BlRunResult) printed = bl_test_run ("cat", "printed");

  /* make passes this on to the emulator. */
  g_subprocess_send_signal (running, SIGTERM);
  g_subprocess_wait (running, NULL, NULL);
  bl_test_stop (running);
  bl_test_stop (display);
  ck_assert_str_eq (printed->text, "blitloom ready\n");
}
END_TEST

/* This script holds Up, and then Right. */
START_TEST (dos_quits_at_a_division_by_zero)
{
  const guint16 script[] = { 2, 0, 1, GUINT16_TO_LE (_i == 0 ? 4 : 2), 0, 0 };

  use_game (CRASHES);
  expect_no_warnings (make ("dos"));
  bl_test_expect_success (bl_test_run ("cp", "-r", (KIT "/build/dos"), "game"));
  ck_assert (g_file_set_contents ("game/SCRIPT.DAT", (const char *) script, sizeof script, NULL));
  bl_test_dos_run ("game", NULL, "play > SAID");
  ck_assert (file_has ("game/SAID", "division by zero"));
}
END_TEST

static const Crash host_crashes[] = {
  { "left", "AddressSanitizer: global-buffer-overflow", "write_at", "write" },
  { "right", "division by zero", "divide_ints", "ints" },
  { "up", "division by zero", "divide_long_longs", "long longs" },
};

START_TEST (the_sanitizers_name_the_line)
{
  g_autofree char *script = g_strconcat ("2\n1 ", host_crashes[_i].key, NULL);

  use_game (CRASHES);
  expect_no_warnings (make ("host"));
  bl_test_write_text ("script", script);

  g_autoptr (BlRunResult) result = bl_test_run (HOST, "--script", "script");

  ck_assert_int_ne (result->status, 0);
  ck_assert_str_eq (result->text, "blitloom ready\n");
  bl_assert_contains (result->errors, host_crashes[_i].cause);
  bl_assert_contains (result->errors, host_crashes[_i].function);
  bl_assert_contains (result->errors, find_line (host_crashes[_i].comment));
}
END_TEST

START_TEST (gdb_stops_at_a_breakpoint_in_the_game)
{
  g_autofree char *breakpoint = g_strconcat ("break ", find_line ("ints"), NULL);

  use_game (CRASHES);
  expect_no_warnings (make ("host"));
  bl_test_write_text ("script", "rate 50\n6\n1 right\n");

  g_autoptr (BlRunResult) result = bl_test_run ("gdb", "-nx", "-batch", "-ex", breakpoint, "-ex", "run",
                                                "-ex", "print frame", "--args", HOST, "--script", "script");

  bl_assert_contains (result->text, "Breakpoint 1, divide_ints");
  bl_assert_contains (result->text, "$1 = 7");
}
END_TEST

START_TEST (the_hosts_window_takes_keys)
{
  use_game (CRASHES);
  expect_no_warnings (make ("host"));

  GSubprocess *display = bl_test_start_display ("1024x768");
  GSubprocess *running = start_goal ("run-host");

  bl_test_wait_until (file_has ("printed", "blitloom ready\n"));
  bl_test_expect_success (bl_test_run ("xdotool", "key", "Right"));
  bl_test_wait_until (file_has ("printed", find_line ("ints")));
  bl_test_stop (running);
  bl_test_stop (display);
}
END_TEST

/* A game that does nothing plays as the editor does. */
START_TEST (the_host_plays_a_script_as_render_does)
{
  use_game ("exporters/kit/player/game.c");
  expect_no_warnings (make ("host"));
  bl_test_write_text ("script", "\xef\xbb\xbf# keys\r\nRATE 50\r\n\r\n30\tRight down # both\r7 left\n0 up\n"
                                "4 left fire\n3 up fire2\n1 pause\n2 right\n1 pause\n2 down");
  bl_test_expect_success (bl_test_run_blitloom ("render", PROJECT, "--target", "adf", "--script", "script",
                                                "-o", "expected.png"));

  g_autoptr (BlRunResult) played = bl_test_run (HOST, "--script", "script", "--picture", "last.bmp");
  g_autoptr (BlRunResult) netpbm = bl_test_run ("bmptopnm", "last.bmp");
  g_autoptr (BlTestPicture) actual = bl_test_picture_from_netpbm (netpbm->output);
  g_autoptr (BlTestPicture) expected = bl_test_picture_load_png ("expected.png");

  bl_assert_contains (played->text, "blitloom frames=50 dropped=0 ");
  bl_assert_same_picture (actual, expected, "the host's last picture");
  bl_test_write_text ("script", "1\r\n\r2 jump\n");
  expect_failure (bl_test_run (HOST, "--script", "script"), "script:3: \"jump\" is not a key");
  bl_test_write_text ("script", "1\nrate 50\n");
  expect_failure (bl_test_run (HOST, "--script", "script"), "script:2: \"rate\"");
  expect_failure (bl_test_run (HOST, "--script", "absent"), "absent: No such file");
}
END_TEST

/* Its screen is narrower than the view that wakes actors. */
START_TEST (a_game_that_does_nothing_ends_in_the_editors_state)
{
  const char *project = bl_test_source_path ("data/samples/platformer.blitloom");
  const char *script = bl_test_source_path ("tests/samples/platformer.script");

  bl_test_expect_success (bl_test_run_blitloom ("export", project, "--target", "sdk", "-o", "kit"));
  expect_no_warnings (bl_test_run ("make", "-sj2", "-C", "kit", "host"));

  g_autoptr (BlRunResult) played = bl_test_run ("kit/build/host/game", "--script", script);
  g_autoptr (BlRunResult) replayed = bl_test_run_blitloom ("replay", project, "--script", script);

  bl_assert_contains (played->text, " state=");
  bl_assert_contains (replayed->text, strrchr (played->text, '=') + 1);
}
END_TEST

START_TEST (what_is_missing_is_named)
{
  use_game (CRASHES);
  expect_failure (make ("run", "FS_UAE=absent-emulator"), "needs the program absent-emulator");
  expect_failure (make ("run-dos", "DOSBOX=absent-emulator"), "install the package dosbox");
  expect_failure (make ("run-dos", "SDL_VIDEODRIVER=absent-driver"), "dosbox failed");
  expect_failure (make ("web", "WEB_CC=absent-compiler"), "install the packages clang and lld");
  expect_failure (make ("where", "ADDRESS=main"), "make where ADDRESS=");
}
END_TEST

START_TEST (a_makefile_keeps_its_own_rule_for_a_goal)
{
  use_game (CRASHES);
  bl_test_write_text (KIT "/own.mk", "include Makefile\nrun: ; @echo mine\n");

  g_autoptr (BlRunResult) result = make ("-f", "own.mk", "run");

  ck_assert_str_eq (result->text, "mine\n");
  ck_assert_str_eq (result->errors, "");
}
END_TEST

static void
expect_in_browser (const char *line)
{
  expect_no_warnings (make ("web"));
  bl_chromium_send ("Page.enable", "{}");
  bl_chromium_send ("Page.addScriptToEvaluateOnNewDocument",
                    "{'source': 'window.logged = new Promise(resolve => console.log = resolve)'}");
  bl_chromium_open (KIT "/build/web");
  ck_assert_str_eq (bl_chromium_evaluate ("logged"), line);
  ck_assert_str_eq (bl_chromium_evaluate ("document.title"), NAME);
}

START_TEST (the_page_shows_a_crash)
{
  use_game (CRASHES);
  expect_in_browser ("blitloom ready");
  /* The driver would take the exception for a failure. */
  bl_chromium_send ("Runtime.disable", "{}");
  bl_chromium_key ("ArrowRight", TRUE);
  bl_assert_contains (
      bl_chromium_evaluate ("new Promise(function wait(resolve) {"
                            "  const problem = document.getElementById('problem');"
                            "  problem.hidden ? setTimeout(wait, 20, resolve) : resolve(problem.textContent);"
                            "})"),
      "divide by zero");
}
END_TEST

/* Writes names.c, which defines each global name of the players' objects and linker scripts, and reads them
 * back. Left out are the names that C reserves, and the functions that the game calls. */
static const char write_names[] =
    "cd \"$0\"\n"
    "echo 'players: $(filter-out %game.o,$(AMIGA_OBJECTS) $(DOS_OBJECTS)) $(HOST_ENGINE) $(HOST_SYSTEM)' | "
    "make -sj2 -f Makefile -f - "
    "players\n"
    "{ find build/objects/amiga -name '*.o' -exec m68k-linux-gnu-gcc-nm -gj {} +\n"
    "  find build/objects/dos -name '*.o' -exec gcc-nm -gj {} +\n"
    "  find build/objects/host/blitloom -name '*.o' -exec nm -gj {} +\n"
    "  find blitloom -name '*.ld' -exec grep -ohE '\\w+ =' {} + | tr -d ' ='\n"
    "} | grep -xE '[A-Za-z]\\w*' | grep -vE '^(kit_|game_|strlen$|mem(cpy|set|move|cmp)$)' |\n"
    "  grep -vxE 'serial_write|dos_(create|write|close)' | sort -u >names\n"
    "grep -qx start names; grep -qx bss_end names; test $(wc -l <names) -gt 200\n"
    "{ sed 's/.*/volatile char & = 1;/' names\n"
    "  echo 'static volatile char *const all_names[] = {'; sed 's/.*/\\&&,/' names; echo '};'\n"
    "  echo 'int count_lost_names (void); int count_lost_names (void) { int lost = 0;'\n"
    "  echo 'for (unsigned i = 0; i < sizeof all_names / sizeof *all_names; i++) lost += *all_names[i] != "
    "1;'\n"
    "  echo 'return lost; }'\n"
    "} >names.c\n";

/* The host's own compiler and processor give the right answers. */
START_TEST (valid_c_with_any_names_runs_as_on_the_host)
{
  const char *game = bl_test_source_path (LANGUAGE);

  use_game (LANGUAGE);
  bl_test_expect_success (bl_test_run ("sh", "-ec", write_names, KIT));
  expect_no_warnings (make ("all", "host"));
  bl_test_expect_success (bl_test_run ("gcc", "-std=c11", "-ffp-contract=off", game, "-o", "host"));

  g_autoptr (BlRunResult) host = bl_test_run ("./host");
  g_autoptr (BlTestDos) dos = bl_test_dos_boot (KIT "/build/dos", "[cpu]\ncycles=fixed 23880\n", NULL);
  g_autofree char *on_dos = bl_test_dos_read_report (dos);

  g_clear_pointer (&dos, bl_test_dos_free);
  ck_assert_str_eq (on_dos, g_strchomp (host->text));

  g_autoptr (BlTestAmiga) amiga = bl_test_amiga_boot (DISK, NULL);
  g_autofree char *on_amiga = bl_test_amiga_read_report (amiga);

  ck_assert_str_eq (on_amiga, host->text);
  bl_test_write_text ("script", "1\n");

  g_autoptr (BlRunResult) on_host = bl_test_run (HOST, "--script", "script");

  ck_assert_msg (strstr (on_host->text, host->text) != NULL, "%s%.2000s", on_host->text, on_host->errors);
  if (bl_test_is_long ())
    expect_in_browser (host->text);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  gboolean is_long = bl_test_is_long ();

  if (is_long)
    bl_chromium_add_fixtures (tests);
  tcase_add_loop_test (tests, the_program_names_a_crash_and_gives_the_system_back, 0, is_long ? 2 : 1);
  tcase_add_test (tests, the_disk_has_the_games_name_and_shows_a_crash_on_a_68020);
  tcase_add_loop_test (tests, run_prints_the_log_and_nothing_of_the_emulators, 0, is_long ? 2 : 1);
  tcase_add_loop_test (tests, dos_quits_at_a_division_by_zero, 0, 2);
  tcase_add_loop_test (tests, the_sanitizers_name_the_line, 0, G_N_ELEMENTS (host_crashes));
  if (is_long)
    {
      tcase_add_test (tests, gdb_stops_at_a_breakpoint_in_the_game);
      tcase_add_test (tests, the_hosts_window_takes_keys);
      tcase_add_test (tests, the_page_shows_a_crash);
      tcase_add_test (tests, a_game_that_does_nothing_ends_in_the_editors_state);
    }
  tcase_add_test (tests, what_is_missing_is_named);
  tcase_add_test (tests, a_makefile_keeps_its_own_rule_for_a_goal);
  tcase_add_test (tests, the_host_plays_a_script_as_render_does);
  tcase_add_test (tests, valid_c_with_any_names_runs_as_on_the_host);
}
