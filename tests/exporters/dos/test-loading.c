/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Watches the DOS player load: shared art, the kept game-over card, and the progress bar. */
#include "core/engine/game/replay.h"
#include "core/formats/project/project-file.h"
#include "core/model/game/rules/rule.h"
#include "exporters/targets.h"
#include "tests/exporters/dos/dosbox-driver.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/scene-tour.h"
#include "tests/support/tour.h"

#include <glib/gstdio.h>
#include <sys/inotify.h>
#include <unistd.h>

#define WIDTH 320
#define HEIGHT 200

static const char *const commands[] = { "play", "play /safe" };

static void
add_rule (BlProject *project, guint level, const char *rule)
{
  BlProperties **properties = &bl_project_edit_level (project, level)->properties;
  const BlProperty *old = bl_properties_find (*properties, BL_RULES_PROPERTY);
  g_autofree char *rules = g_strjoin ("\n", rule, old == NULL ? NULL : old->value, NULL);

  bl_properties_set (properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING, rules);
}

/* Each level shows most of the one tileset, and soon leads to the next. */
static BlProject *
make_levels (guint32 seed, guint count)
{
  BlProject *project = bl_random_project (seed, (BlRandomProject){ 20, 13, 256, .tiles = 200 });

  for (guint i = 1; i < count; i++)
    {
      g_autoptr (BlProject) other =
          bl_random_project (seed + i, (BlRandomProject){ 20, 13, 256, .tiles = 200 });

      g_ptr_array_add (project->levels, bl_shared_ref (other->levels->pdata[0]));
    }
  for (guint i = 0; i < count; i++)
    add_rule (project, i, "when it starts do wait 0.04, go to next");
  return project;
}

static void
export_to (const char *folder, const BlProject *project)
{
  ck_assert (bl_target_export (&bl_dos_target, &(BlExport){ project, BL_ALL_LEVELS }, folder, NULL, NULL));
}

/* Returns the most memory that any level needs. */
static gint64
measure_memory (const BlExport *export, BlTask *task)
{
  g_autoptr (BlOutput) output = bl_output_new ();
  g_autoptr (BlBudget) budget = bl_budget_new ();
  gint64 most = 0;

  ck_assert (bl_dos_target.build (export, output, budget, task, NULL));
  for (const BlCost *cost = (gpointer) budget->data, *end = cost + budget->len; cost != end; cost++)
    if (g_str_equal (cost->id, "conventional-memory"))
      most = MAX (most, cost->used);
  return most;
}

/* With no memory to spare, the art that is set aside overlaps both levels' own. */
START_TEST (levels_that_share_art_show_it_right)
{
  g_autoptr (BlProject) project = make_levels (1, 3);
  g_autoptr (BlScript) script = bl_random_script (1, 18);
  BlExport export = { project, BL_ALL_LEVELS, .script = script };

  ck_assert_int_eq (g_mkdir ("game", 0777) + g_mkdir ("checked", 0777), 0);
  bl_test_dos_leave_free (measure_memory (&export, NULL));
  ck_assert_int_eq (g_rename ("game/KEEP.COM", "checked/KEEP.COM"), 0);

  BlPlaySummary summary = bl_test_dos_check_every_frame (export, _i == 0 ? "keep\nplay" : "play /safe");

  ck_assert_int_ge (summary.levels_entered, 3);
  ck_assert (g_file_test ("checked/SHARED.DAT", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST (shared_art_that_is_missing_or_from_another_game_is_refused)
{
  g_autoptr (BlProject) project = make_levels (1, 2);
  g_autoptr (BlProject) other = make_levels (5, 2);
  g_autoptr (BlProject) single = make_levels (1, 1);

  export_to ("game", project);
  export_to ("game/OTHER", other);
  bl_test_dos_run ("game", NULL, "del SHARED.DAT\nplay > SAID\ncopy OTHER\\SHARED.DAT\nplay >> SAID");

  g_autoptr (GBytes) said = bl_test_read ("game/SAID");

  ck_assert_str_eq (g_bytes_get_data (said, NULL), "SHARED.DAT is missing.\r\nSHARED.DAT is damaged.\r\n");
  export_to ("game/OTHER", single);
  ck_assert (!g_file_test ("game/OTHER/SHARED.DAT", G_FILE_TEST_EXISTS));
}
END_TEST

/* Returns the names of the game's files in the order that they were opened, each after a blank. */
static GString *
list_opened_files (int watcher)
{
  _Alignas(struct inotify_event) static char events[0x10000];
  GString *names = g_string_new (NULL);
  gssize bytes = read (watcher, events, sizeof events);

  for (const struct inotify_event *event = (gpointer) events; (const char *) event < events + bytes;
       event = (gconstpointer) (event->name + event->len))
    if (event->len > 0 && g_str_has_suffix (event->name, ".DAT"))
      g_string_append_printf (names, " %s", event->name);
  return names;
}

START_TEST (losing_the_last_life_opens_no_file)
{
  BlSceneTour tour = { "short.blitloom", "wait.txt" };
  g_autoptr (BlProject) project =
      bl_project_load (bl_test_source_path ("data/samples/village.blitloom"), NULL, NULL);
  int watcher = inotify_init1 (IN_NONBLOCK);

  project->lives = 1;
  add_rule (project, 0, "when it starts do go to next");
  add_rule (project, 1, "when it starts do wait 0.1, hurt hero by 99");
  g_ptr_array_add (
      project->sounds,
      bl_sound_new_tune ("sad", bl_test_read (bl_test_source_path ("data/samples/out-of-lives.mod"))));
  g_free (project->music[BL_MUSIC_OF_GAME_OVER]);
  project->music[BL_MUSIC_OF_GAME_OVER] = g_strdup ("sad");
  ck_assert (bl_project_save (project, tour.project, NULL));
  bl_test_write_text (tour.script, "rate 50\n80\n");
  bl_scene_tour_export (&tour, "dos", "game");
  ck_assert_int_ge (inotify_add_watch (watcher, "game", IN_OPEN), 0);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", "[cpu]\ncycles=fixed 23880\n", commands[_i]);
  g_autofree char *report = bl_test_dos_read_report (dos);
  g_autoptr (GString) opened = list_opened_files (watcher);
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);
  g_autoptr (BlTestPicture) card = bl_scene_tour_render (&tour, "dos");

  g_autoptr (BlRunResult) replay = bl_test_run_blitloom ("replay", tour.project, "--script", tour.script);

  close (watcher);
  bl_assert_contains (replay->text, "\"game-over\"");
  bl_test_picture_round (card, 6);
  bl_assert_same_picture (screen, card, "the card");
  bl_scene_tour_assert_state (&tour, "dos", report);
  /* The second level's tune and shared art are in memory too. */
  ck_assert_msg (g_str_has_suffix (opened->str, " SHARED.DAT LEVEL2.DAT"), "%s", opened->str);
}
END_TEST

/* A script takes memory until the card is all that does not fit. */
START_TEST (a_game_with_no_room_for_the_card_still_exports_and_says_so)
{
  g_autoptr (BlProject) project =
      bl_random_scene (1, (BlRandomScene){ 24, 16, 4, .hero = BL_SCENE_TOP_DOWN });
  g_autoptr (BlScript) script = bl_script_new ();
  g_autoptr (BlTask) task = bl_task_new (NULL);
  BlExport export = { project, BL_ALL_LEVELS, .script = script };
  gint64 limit = bl_machine_hardware (BL_MACHINE_DOS)->memory;

  for (gint64 used = measure_memory (&export, NULL), i = 0; used + i * BL_REPLAY_STEP_BYTES <= limit + 16;
       i++)
    bl_script_append (script, 1, i % 2);
  ck_assert_int_lt (measure_memory (&export, task), limit);

  g_autofree char *warnings = g_strjoinv ("\n", (GStrv) bl_task_get_warnings (task));

  bl_assert_contains (warnings, "game-over card");
}
END_TEST

/* Returns how much of the bar is filled, or -1 if the screen shows anything else. */
static int
measure_bar (BlTestDos *dos)
{
  g_autoptr (BlTestPicture) screen = bl_test_dos_screenshot (dos);
  int lit = 0;
  int filled = 0;

  for (int i = 0; i < screen->width * screen->height; i++)
    {
      lit += screen->pixels[i] != BL_TEST_OPAQUE;
      filled += (screen->pixels[i] & 0xff) > 0x80;
    }
  return lit == 160 * 4 && screen->pixels[HEIGHT / 2 * WIDTH + WIDTH / 2] != BL_TEST_OPAQUE ? filled / 4 : -1;
}

/* Noise would load too fast, since it is not compressed. */
START_TEST (a_slow_load_shows_a_bar_that_grows)
{
  g_autoptr (BlProject) project = bl_project_load (
      bl_test_source_path ("tests/core/formats/version-1-samples/village.blitloom"), NULL, NULL);
  int first;

  export_to ("game", project);

  g_autoptr (BlTestDos) dos = bl_test_dos_boot ("game", "[cpu]\ncycles=fixed 100\n", NULL);

  bl_test_wait_until ((first = measure_bar (dos)) > 0);
  bl_test_wait_until (measure_bar (dos) > first);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, levels_that_share_art_show_it_right, 0, 2);
  tcase_add_test (tests, shared_art_that_is_missing_or_from_another_game_is_refused);
  tcase_add_loop_test (tests, losing_the_last_life_opens_no_file, 0, G_N_ELEMENTS (commands));
  tcase_add_test (tests, a_game_with_no_room_for_the_card_still_exports_and_says_so);
  tcase_add_test (tests, a_slow_load_shows_a_bar_that_grows);
}
