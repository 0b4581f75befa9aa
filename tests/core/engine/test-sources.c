/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exports carry the engine, so each of its files must be MIT-0 and need nothing from outside it. */
#include "tests/support/suite.h"

static void
check_source (const char *path)
{
  g_autofree char *text = NULL;

  ck_assert (g_file_get_contents (path, &text, NULL, NULL));
  ck_assert_msg (g_str_has_prefix (text, "/* SPDX-License-Identifier: MIT-0 */\n"), "%s is not MIT-0", path);
}

/* Returns the number of files that it checked. */
static guint
check_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        count += check_folder (path);
      else if (g_regex_match_simple ("\\.[chS]$", name, 0, 0))
        {
          check_source (path);
          count++;
        }
    }
  return count;
}

START_TEST (every_file_is_mit_0)
{
  ck_assert_uint_gt (check_folder (bl_test_source_path ("core/engine")), 0);
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, every_file_is_mit_0);
}
