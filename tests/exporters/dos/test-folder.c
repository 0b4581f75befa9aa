/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests what a DOS export removes from its folder, and what it leaves alone. */
#include "core/base/error.h"
#include "core/base/system.h"
#include "exporters/targets.h"
#include "tests/exporters/dos/sound-scene.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/sound/module-generator.h"
#include "tests/support/tour.h"

#include <glib/gstdio.h>

static void
export_folder (const BlProject *project, const BlScript *script, BlTask *task)
{
  g_autoptr (GError) error = NULL;

  bl_target_export (&bl_dos_target, &(BlExport){ project, BL_ALL_LEVELS, .script = script }, "game", task,
                    &error);
  bl_assert_no_error (error);
}

static void
assert_folder_has (const char *names)
{
  g_autoptr (BlRunResult) listing = bl_test_run ("ls", "-m", "-w0", "game");

  ck_assert_str_eq (g_strchomp (listing->text), names);
}

START_TEST (a_smaller_export_removes_what_the_last_one_left)
{
  g_autoptr (BlProject) two = bl_tour_two_levels ();
  g_autoptr (BlProject) one = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });
  g_autoptr (BlScript) script = bl_random_script (1, 100);
  g_autoptr (BlTask) task = bl_task_new (NULL);

  export_folder (two, script, NULL);
  assert_folder_has ("LEVEL1.DAT, LEVEL2.DAT, PLAY.EXE, SCRIPT.DAT, SHARED.DAT, dosbox.conf");
  bl_test_expect_success (bl_test_run ("cp", "game/LEVEL2.DAT", "game/level3.dat"));
  bl_test_expect_success (bl_test_run ("cp", "game/LEVEL2.DAT", "game/LEVEL2.BAK"));
  export_folder (one, NULL, task);
  assert_folder_has ("LEVEL1.DAT, LEVEL2.BAK, PLAY.EXE, dosbox.conf");
  ck_assert_ptr_null (bl_task_get_warnings (task)[0]);
}
END_TEST

static gboolean
player_looks_for_a_card (void)
{
  g_autoptr (GBytes) player = bl_test_read ("game/PLAY.EXE");

  return bl_memory_contains (g_bytes_get_data (player, NULL), g_bytes_get_size (player), "BLASTER", 7);
}

START_TEST (a_silent_export_removes_the_sound)
{
  g_autoptr (BlProject) loud = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });
  g_autoptr (BlProject) silent = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });

  bl_test_add_music (loud, bl_test_tune_new (125));
  bl_test_add_beep (loud, 0.1, "when it starts do play beep");
  export_folder (loud, NULL, NULL);
  export_folder (loud, NULL, NULL);
  assert_folder_has ("EFFECTS.DAT, LEVEL1.DAT, PLAY.EXE, TUNE1.DAT, dosbox.conf");
  ck_assert (player_looks_for_a_card ());
  bl_test_write_text ("game/TUNE2.DAT", "from another program");
  export_folder (silent, NULL, NULL);
  assert_folder_has ("LEVEL1.DAT, PLAY.EXE, TUNE2.DAT, dosbox.conf");
  ck_assert (!player_looks_for_a_card ());
}
END_TEST

START_TEST (other_files_with_our_names_stay_and_a_script_gets_a_warning)
{
  static const char *const paths[] = { "game/LEVEL2.DAT", "game/SCRIPT.DAT" };
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });
  g_autoptr (BlTask) task = bl_task_new (NULL);

  ck_assert_int_eq (g_mkdir ("game", 0777), 0);
  bl_test_write_text (paths[_i % 2], _i < 2 ? "from another program" : "");
  export_folder (project, NULL, task);
  ck_assert (g_file_test (paths[_i % 2], G_FILE_TEST_EXISTS));
  if (_i % 2 == 0)
    ck_assert_ptr_null (bl_task_get_warnings (task)[0]);
  else
    bl_assert_contains (bl_task_get_warnings (task)[0], paths[_i % 2]);
}
END_TEST

START_TEST (an_edited_dosbox_configuration_stays)
{
  static const char edited[] = "[sdl]\nfullscreen=true\n";
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 24, 19, 16 });

  export_folder (project, NULL, NULL);
  bl_test_write_text ("game/dosbox.conf", edited);
  export_folder (project, NULL, NULL);

  g_autoptr (GBytes) found = bl_test_read ("game/dosbox.conf");

  ck_assert_str_eq (g_bytes_get_data (found, NULL), edited);
}
END_TEST

START_TEST (a_level_too_large_for_memory_changes_nothing)
{
  g_autoptr (BlProject) two = bl_tour_two_levels ();
  g_autoptr (BlProject) large = bl_random_project (1, (BlRandomProject){ 520, 520, 16 });
  g_autoptr (GError) error = NULL;

  export_folder (two, NULL, NULL);
  ck_assert (!bl_target_export (&bl_dos_target, &(BlExport){ large, BL_ALL_LEVELS }, "game", NULL, &error));
  ck_assert_int_eq (error->code, BL_ERROR_DOES_NOT_FIT);
  bl_assert_contains (error->message, "conventional memory");
  assert_folder_has ("LEVEL1.DAT, LEVEL2.DAT, PLAY.EXE, SHARED.DAT, dosbox.conf");
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_silent_export_removes_the_sound);
  tcase_add_test (tests, a_smaller_export_removes_what_the_last_one_left);
  tcase_add_loop_test (tests, other_files_with_our_names_stay_and_a_script_gets_a_warning, 0, 4);
  tcase_add_test (tests, an_edited_dosbox_configuration_stays);
  tcase_add_test (tests, a_level_too_large_for_memory_changes_nothing);
}
