/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tests that a save which is killed, or which fills the disk, loses nothing. */
#include "core/formats/project/project-file.h"
#include "core/formats/recovery.h"
#include "tests/support/random-project.h"
#include "tests/support/suite.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <utime.h>

#define KILLS 100
#define NOBODY 65534

static BlProject *
make_project (guint32 seed)
{
  return bl_random_project (seed, (BlRandomProject){ 60, 60, 4, .tiles = 8 });
}

static gboolean
holds (const char *path, const BlProject *project)
{
  g_autoptr (GBytes) file = bl_test_read (path);
  g_autoptr (GBytes) xml = bl_project_to_xml (project, ".");

  return g_bytes_equal (file, xml);
}

/* The child does nothing but save, so each kill lands in a save. */
START_TEST (a_kill_during_a_save_leaves_a_whole_file)
{
  g_autoptr (BlProject) first = make_project (1);
  g_autoptr (BlProject) second = make_project (2);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gint64 start = g_get_monotonic_time ();

  ck_assert (bl_project_save (first, "game.blitloom", NULL));

  int microseconds = (int) MIN (2 * (g_get_monotonic_time () - start), 20000) + 1;

  for (int i = 0; i < KILLS; i++)
    {
      int ready[2];
      char byte = 0;

      ck_assert (pipe (ready) == 0);

      pid_t child = fork ();

      if (child == 0)
        for (ssize_t turn = write (ready[1], &byte, 1) + i;; turn++)
          bl_project_save (turn % 2 == 0 ? first : second, "game.blitloom", NULL);
      ck_assert (child > 0 && read (ready[0], &byte, 1) == 1);
      g_usleep (g_rand_int_range (random, 0, microseconds));
      ck_assert (kill (child, SIGKILL) == 0 && waitpid (child, NULL, 0) == child);
      close (ready[0]);
      close (ready[1]);
      ck_assert_msg (holds ("game.blitloom", first) || holds ("game.blitloom", second),
                     "kill %d broke the file", i);
    }
}
END_TEST

static void
expect_failed_save (const BlProject *old, const char *cause)
{
  g_autoptr (BlProject) other = make_project (2);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = g_dir_open ("work", 0, NULL);

  ck_assert (!bl_project_save (other, "work/game.blitloom", &error));
  bl_assert_contains (error->message, "work/game.blitloom");
  bl_assert_contains (error->message, cause);
  ck_assert (holds ("work/game.blitloom", old));
  ck_assert_str_eq (g_dir_read_name (folder), "game.blitloom");
  ck_assert_ptr_null (g_dir_read_name (folder));
}

/* A limit on a file's size stands in for a full disk. */
START_TEST (a_full_disk_leaves_the_old_file_and_says_so)
{
  g_autoptr (BlProject) old = make_project (1);
  struct rlimit limit;

  g_mkdir ("work", 0777);
  ck_assert (bl_project_save (old, "work/game.blitloom", NULL));
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = 4096;
  ck_assert (setrlimit (RLIMIT_FSIZE, &limit) == 0);
  expect_failed_save (old, "File too large");
}
END_TEST

START_TEST (a_read_only_folder_leaves_the_old_file_and_says_so)
{
  g_autoptr (BlProject) old = make_project (1);
  gboolean is_root = geteuid () == 0;

  g_mkdir ("work", 0777);
  ck_assert (bl_project_save (old, "work/game.blitloom", NULL));
  ck_assert (g_chmod ("work/game.blitloom", 0666) == 0 && g_chmod ("work", 0555) == 0);
  ck_assert (g_chmod (".", 0755) == 0 && g_chmod ("..", 0755) == 0);
  ck_assert (!is_root || seteuid (NOBODY) == 0);
  expect_failed_save (old, "Permission denied");
  ck_assert (!is_root || seteuid (0) == 0);
  g_chmod ("work", 0755);
}
END_TEST

START_TEST (only_an_abandoned_copy_is_offered_and_never_for_a_newer_file)
{
  g_autoptr (BlProject) project = make_project (1);
  g_autofree char *state = g_canonicalize_filename ("state", NULL);
  gboolean is_own_file;

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  bl_test_write_text ("game.blitloom", "");

  g_autoptr (BlRecovery) recovery = bl_recovery_new (NULL);

  ck_assert (bl_recovery_write (recovery, project, "game.blitloom", TRUE, NULL));
  ck_assert_ptr_null (bl_recovery_find_abandoned ());
  bl_recovery_unref (recovery);
  recovery = bl_recovery_find_abandoned ();
  g_free (bl_recovery_dup_origin (recovery, &is_own_file));
  ck_assert (is_own_file);
  g_utime ("game.blitloom", &(struct utimbuf){ 0, time (NULL) + 60 });
  g_free (bl_recovery_dup_origin (recovery, &is_own_file));
  ck_assert (!is_own_file);
  bl_recovery_discard (recovery);
  g_clear_pointer (&recovery, bl_recovery_unref);
  ck_assert_ptr_null (bl_recovery_find_abandoned ());
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, a_kill_during_a_save_leaves_a_whole_file);
  tcase_add_test (tests, a_full_disk_leaves_the_old_file_and_says_so);
  tcase_add_test (tests, a_read_only_folder_leaves_the_old_file_and_says_so);
  tcase_add_test (tests, only_an_abandoned_copy_is_offered_and_never_for_a_newer_file);
}
