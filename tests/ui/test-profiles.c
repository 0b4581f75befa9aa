/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Export profiles, from their dialog to the files that they write. */
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#include <glib/gstdio.h>

START_TEST (a_profile_from_the_dialog_exports_with_one_key_and_from_the_command_line)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, 16 });

  g_mkdir ("assets", 0777);
  bl_ui_start_with (project);
  bl_ui_menu ("File", "Export Profiles…");
  bl_ui_fill ("Name", "<b>Game & co");
  bl_ui_select ("Preset", "ACE");
  bl_ui_select ("Cell flags", "8 bits");
  bl_ui_fill ("Flags to keep", "solid, user-1");
  bl_ui_click ("profile-output");
  bl_ui_choose_file ("assets");
  bl_ui_find ("*tiles.bm*");
  bl_ui_click ("Apply");
  bl_ui_key ("ctrl+shift+e");
  bl_ui_key ("ctrl+s");
  bl_ui_settle ();
  bl_ui_stop ();

  g_autoptr (GBytes) map = bl_test_read ("assets/level1.map");
  g_autoptr (GBytes) flags = bl_test_read ("assets/level1.flg");

  ck_assert_int_eq (g_bytes_get_size (flags), 600);
  ck_assert_int_eq (g_bytes_get_size (map), 600);
  bl_test_expect_success (
      bl_test_run_blitloom ("export", "project.blitloom", "--profile", "<b>Game & co", "-o", "again"));
  bl_test_expect_success (bl_test_run ("diff", "-r", "assets", "again"));
}
END_TEST

START_TEST (export_now_asks_for_a_missing_output_and_goes_on)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 30, 20, 16 });

  g_mkdir ("assets", 0777);
  bl_ui_start_with (project);
  bl_ui_menu ("File", "Export Profiles…");
  bl_ui_click ("Export Now");
  bl_ui_choose_file ("assets");
  bl_ui_settle ();
  bl_ui_click ("Cancel");
  bl_ui_stop ();

  g_autoptr (GBytes) map = bl_test_read ("assets/level1.map");

  ck_assert_int_eq (g_bytes_get_size (map), 1200);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, export_now_asks_for_a_missing_output_and_goes_on);
  tcase_add_test (tests, a_profile_from_the_dialog_exports_with_one_key_and_from_the_command_line);
}
