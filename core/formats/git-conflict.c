/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/git-conflict.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define MARKER_LENGTH 7

/* Any of git's markers counts, since a conflict that was resolved by hand can leave just one. */
static gboolean
starts_with_marker (const char *line, gsize left)
{
  static const char *const markers[] = { "<<<<<<<", "|||||||", "=======", ">>>>>>>" };

  for (guint i = 0; left >= MARKER_LENGTH && i < G_N_ELEMENTS (markers); i++)
    if (memcmp (line, markers[i], MARKER_LENGTH) == 0)
      return left == MARKER_LENGTH || g_ascii_isspace (line[MARKER_LENGTH]);
  return FALSE;
}

/* Returns the number of the first line with a conflict marker, or 0. */
static guint
find_marker_line (GBytes *file)
{
  gsize size;
  const char *text = g_bytes_get_data (file, &size);
  guint number = 1;

  for (gsize start = 0; start < size; number++)
    {
      const char *end = memchr (text + start, '\n', size - start);

      if (starts_with_marker (text + start, size - start))
        return number;
      start = end == NULL ? size : (gsize) (end + 1 - text);
    }
  return 0;
}

gboolean
bl_blame_git_conflict (GBytes *file, const char *name, GError **error)
{
  guint line = error != NULL && (*error)->domain == BL_ERROR ? find_marker_line (file) : 0;

  if (line == 0)
    return FALSE;
  g_clear_error (error);
  return bl_fail (error, BL_ERROR_DAMAGED,
                  _ ("%s: line %u: the file has an unresolved git merge conflict. Keep one side and delete "
                     "the marker lines, or take a whole version with “git checkout --ours” or “--theirs”"),
                  name, line);
}

gboolean
bl_blame_git_conflict_in_file (const char *path, GError **error)
{
  g_autoptr (GMappedFile) mapped =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GBytes) file = mapped == NULL ? NULL : g_mapped_file_get_bytes (mapped);
  g_autofree char *name = g_filename_display_name (path);

  return file != NULL && bl_blame_git_conflict (file, name, error);
}
