/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's work survives a crash, a file that another program changes, and a failed save. */
#include "core/formats/project/project-file.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#include <glib/gstdio.h>
#include <glob.h>

static void
start_and_erase (const char *path)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 12, 10, 8 });

  ck_assert (bl_project_save (project, path, NULL));
  bl_ui_start (path);
  bl_ui_key ("e");
  bl_ui_click_cell (2, 3);
}

static gboolean
has_copy (void)
{
  glob_t found;
  gboolean has_one = glob ("state/blitloom/recovery/*/project.blitloom", 0, NULL, &found) == 0;

  globfree (&found);
  return has_one;
}

static gboolean
is_erased_in (const char *path)
{
  g_autoptr (BlProject) saved = bl_project_load (path, NULL, NULL);

  return bl_cell_is_empty (bl_grid_get (bl_level_get_layer (bl_project_get_level (saved, 0), 0)->grid, 2, 3));
}

/* Putting back the state folder of a running editor leaves what a crash would have. */
START_TEST (unsaved_work_is_recovered_after_a_crash)
{
  start_and_erase ("game.blitloom");
  bl_ui_wait_until (has_copy ());
  bl_test_expect_success (bl_test_run ("cp", "-a", "state/blitloom", "crashed"));
  bl_ui_stop ();
  bl_ui_wait_until (!has_copy ());
  bl_test_expect_success (bl_test_run ("cp", "-aT", "crashed", "state/blitloom"));

  bl_ui_start (NULL);
  bl_ui_find ("Recover the unsaved changes to “game.blitloom”?");
  bl_ui_click ("Recover");
  bl_ui_settle ();
  ck_assert (has_copy () && !is_erased_in ("game.blitloom"));
  bl_ui_key ("ctrl+s");
  bl_ui_settle ();
  ck_assert (!has_copy () && is_erased_in ("game.blitloom"));
  bl_ui_stop ();
}
END_TEST

static void
change_on_disk (int lives)
{
  g_autoptr (BlProject) other = bl_project_load ("work/game.blitloom", NULL, NULL);

  other->lives = lives;
  ck_assert (bl_project_save (other, "work/game.blitloom", NULL));
  bl_ui_find ("Another program has changed “*");
}

START_TEST (a_changed_file_and_a_failed_save_are_told)
{
  g_mkdir ("work", 0777);
  start_and_erase ("work/game.blitloom");
  change_on_disk (7);
  bl_ui_click ("Reload");
  bl_ui_settle ();
  ck_assert_int_eq (bl_ui_project ()->lives, 7);
  bl_ui_key ("ctrl+z");
  change_on_disk (8);
  bl_ui_click ("Cancel");
  bl_ui_key ("ctrl+s");
  bl_ui_click ("Overwrite");
  bl_ui_settle ();
  ck_assert (is_erased_in ("work/game.blitloom"));

  g_rename ("work", "gone");
  bl_ui_click_cell (4, 4);
  bl_ui_key ("ctrl+s");
  bl_ui_find ("The project was not saved");
  ck_assert (bl_document_is_modified (bl_window_get_document (bl_ui_window ())));
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, unsaved_work_is_recovered_after_a_crash);
  tcase_add_test (tests, a_changed_file_and_a_failed_save_are_told);
}
