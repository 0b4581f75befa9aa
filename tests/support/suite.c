/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/suite.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>

#define SECONDS_A_TEST 300
#define OPEN_FOLDERS 16

static char *scratch;
static int skipped;

static const char *
path_below (const char *variable, const char *relative)
{
  const char *root = g_getenv (variable);

  if (root == NULL)
    g_error ("%s is not set: run the tests through ./dev test or meson test", variable);

  g_autofree char *path = g_canonicalize_filename (relative, root);

  return g_intern_string (path);
}

const char *
bl_test_source_path (const char *relative)
{
  return path_below ("BL_TEST_SOURCE_ROOT", relative);
}

const char *
bl_test_build_path (const char *relative)
{
  return path_below ("BL_TEST_BUILD_ROOT", relative);
}

const char *
bl_test_corpus_path (const char *relative)
{
  g_autofree char *path = g_build_filename ("..", "shared", "corpus", relative, NULL);

  return bl_test_source_path (path);
}

gboolean
bl_test_is_long (void)
{
  return g_getenv ("BL_TEST_LONG") != NULL;
}

gboolean
bl_test_has_corpus (void)
{
  if (g_file_test (bl_test_corpus_path (""), G_FILE_TEST_IS_DIR))
    return TRUE;
  if (g_getenv ("CI") != NULL)
    g_error ("CI is set, and %s is absent", bl_test_corpus_path (""));
  printf ("skipped: tests that read ../shared/corpus, which is absent\n");
  skipped++;
  return FALSE;
}

void
bl_test_write_text (const char *path, const char *text)
{
  FILE *file = fopen (path, "we");

  ck_assert_msg (file != NULL && fputs (text, file) >= 0 && fclose (file) == 0, "cannot write %s", path);
}

GBytes *
bl_test_read (const char *path)
{
  char *contents = NULL;
  gsize length = 0;

  ck_assert_msg (g_file_get_contents (path, &contents, &length, NULL), "cannot read %s", path);
  return g_bytes_new_take (contents, length);
}

/* Check does not know the test's name until the fixtures have run. */
static void
enter_own_folder (void)
{
  g_autofree char *folder = g_build_filename (scratch, "test-XXXXXX", NULL);

  ck_assert (g_mkdtemp (folder) != NULL && g_chdir (folder) == 0);

  /* The developer's own emulators and Kickstart must not change a test. */
  g_autofree char *configuration = g_build_filename (folder, "config", NULL);

  g_setenv ("XDG_CONFIG_HOME", configuration, TRUE);
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *walk)
{
  return g_remove (path);
}

int
main (void)
{
  setlocale (LC_ALL, "");
  setvbuf (stdout, NULL, _IOLBF, 0);

  Suite *suite = suite_create (program_invocation_short_name);
  TCase *tests = tcase_create ("tests");

  scratch = g_dir_make_tmp ("blitloom-test-XXXXXX", NULL);
  tcase_set_timeout (tests, SECONDS_A_TEST);
  tcase_add_checked_fixture (tests, enter_own_folder, NULL);
  bl_add_tests (tests);
  suite_add_tcase (suite, tests);

  SRunner *runner = srunner_create (suite);

  srunner_run_all (runner, CK_NORMAL);

  int failed = srunner_ntests_failed (runner);

  printf ("tally: %d passed, %d failed, %d skipped\n", srunner_ntests_run (runner) - failed, failed, skipped);
  srunner_free (runner);
  if (failed == 0)
    nftw (scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  else
    printf ("The tests' files are kept in %s\n", scratch);
  return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
