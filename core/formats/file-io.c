/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/file-io.h"

#include "core/base/error.h"
#include "core/base/shared.h"
#include "core/base/system.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define NEW_FILE_MODE 0666
#define MAX_LINKS 40 /* as many as Linux follows */

gboolean
bl_file_fail (const char *path, int number, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return bl_fail (error, BL_ERROR_NOT_FOUND, _ ("Cannot read %s: %s"), name, g_strerror (number));
}

GBytes *
bl_file_read (const char *path, GError **error)
{
  char *contents;
  gsize length;

  if (!g_file_get_contents (path, &contents, &length, error))
    return NULL;
  return g_bytes_new_take (contents, length);
}

GBytes *
bl_file_read_head (const char *path, GError **error)
{
  g_autofree char *head = g_malloc (BL_FILE_HEAD_SIZE);
  FILE *file = fopen (path, "rbe");
  gsize length = file == NULL ? 0 : fread (head, 1, BL_FILE_HEAD_SIZE, file);
  gboolean is_read = (file != NULL && !ferror (file)) || bl_file_fail (path, errno, error);

  if (file != NULL)
    fclose (file);
  return is_read ? g_bytes_new_take (g_steal_pointer (&head), length) : NULL;
}

/* Writes in place to a device, a pipe or a dangling link, which renaming a new file over it would destroy. */
static gboolean
write_through (const char *path, const char *data, gsize length, GError **error)
{
  FILE *file = fopen (path, "wbe");
  gboolean is_written = file != NULL && fwrite (data, 1, length, file) == length;

  if (file != NULL && fclose (file) == 0 && is_written)
    return TRUE;
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), _ ("Cannot write %s: %s"), path,
               g_strerror (errno));
  return FALSE;
}

/* GIO's g_file_replace() would follow a link too, but by overwriting its target in place. */
gboolean
bl_file_replace (const char *path, GBytes *contents, GError **error)
{
  gsize length = g_bytes_get_size (contents);
  const char *data = length == 0 ? "" : g_bytes_get_data (contents, NULL);
  GStatBuf old;
  gboolean exists = g_lstat (path, &old) == 0;
  g_autofree char *target = exists ? bl_real_path (path) : g_strdup (path);

  if (exists && (target == NULL || g_stat (target, &old) != 0 || !S_ISREG (old.st_mode)))
    return write_through (path, data, length, error);

  int mode = exists ? (int) (old.st_mode & BL_FILE_PERMISSION_BITS) : NEW_FILE_MODE;
  g_autofree char *folder = g_path_get_dirname (target);

  /* GLib's own message for a missing folder would name its temporary file. */
  if (g_access (exists ? target : folder, W_OK) != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  else if (g_file_set_contents_full (target, data, (gssize) length,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                     error))
    {
      if (exists)
        g_chmod (target, mode); /* the umask may have taken some away */
      return TRUE;
    }
  g_prefix_error (error, _ ("Cannot write %s: "), path);
  return FALSE;
}

char *
bl_file_resolve (const char *path)
{
  g_autofree char *last = g_strdup (path);

  /* bl_real_path() alone fails for a file that does not exist yet. */
  for (int links = 0; links < MAX_LINKS; links++)
    {
      g_autofree char *named_folder = g_path_get_dirname (last);
      g_autofree char *folder = bl_real_path (named_folder);
      g_autofree char *name = g_path_get_basename (last);
      g_autofree char *link = g_file_read_link (last, NULL);

      if (folder == NULL)
        break;
      if (link == NULL)
        return g_canonicalize_filename (name, folder);
      g_free (last);
      last = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return g_canonicalize_filename (last, NULL);
}

char *
bl_file_real_folder (const char *path)
{
  g_autofree char *file = bl_file_resolve (path);

  return g_path_get_dirname (file);
}

gboolean
bl_file_is_same (const char *path, const char *other)
{
  GStatBuf a;
  GStatBuf b;

  return g_stat (path, &a) == 0 && g_stat (other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static char *
fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

/* Of several matching names it takes the first in byte order, so that the disk's order does not matter. */
static char *
find_entry (const char *folder, const char *name)
{
  g_autofree char *exact = g_build_filename (folder, name, NULL);

  if (g_file_test (exact, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&exact);

  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  g_autofree char *wanted = fold_name (name);
  g_autofree char *best = NULL;

  for (const char *entry; entries != NULL && (entry = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *folded = fold_name (entry);

      if (g_str_equal (folded, wanted) && (best == NULL || strcmp (entry, best) < 0))
        bl_set_string (&best, entry);
    }
  return best == NULL ? g_steal_pointer (&exact) : g_build_filename (folder, best, NULL);
}

char *
bl_file_find (const char *referrer, const char *reference, GError **error)
{
  g_autofree char *from_url = g_filename_from_uri (reference, NULL, NULL);
  const char *wanted = from_url != NULL ? from_url : reference;
  g_auto (GStrv) names = g_strsplit_set (wanted, "/\\", -1);
  g_autofree char *path = wanted[0] == '/' ? g_strdup ("/") : g_path_get_dirname (referrer);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folder = path;

      path = find_entry (folder, *name);
    }
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_steal_pointer (&path);
  if (g_ascii_isalpha (reference[0]) && reference[1] == ':')
    bl_fail (error, BL_ERROR_NOT_FOUND, _ ("%s is on a Windows drive; make the path relative"), reference);
  else
    bl_fail (error, BL_ERROR_NOT_FOUND, _ ("%s is missing (there is no file %s)"), reference, path);
  return NULL;
}

/* Returns how many levels `inner` lies below `outer`, or -1 if it is not inside it. Both are real paths. */
static int
count_levels (const char *outer, const char *inner)
{
  const char *rest = inner + strlen (outer) - g_str_equal (outer, "/");
  int levels = 0;

  if (!g_str_has_prefix (inner, outer) || (*rest != '/' && *rest != '\0'))
    return -1;
  for (; *rest != '\0'; rest++)
    levels += rest[0] == '/' && rest[1] != '\0';
  return levels;
}

/* The result goes up through real folders, as the system takes "..", and down through the links that `path`
 * names, so that it stays right when the folder is moved. */
char *
bl_file_relative_path (const char *path, const char *folder)
{
  g_autofree char *base = bl_file_resolve (folder);
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  GString *relative = g_string_new (NULL);
  gsize length = strlen (whole);

  while (TRUE)
    {
      g_autofree char *start = g_strndup (whole, MAX (length, 1));
      g_autofree char *real = bl_file_resolve (start);
      int levels = count_levels (real, base);

      for (int i = 0; i < levels; i++)
        g_string_append (relative, "../");
      if (levels >= 0)
        return g_string_free (g_string_append (relative, whole + length + (whole[length] == '/')), FALSE);
      length = strrchr (start, '/') - start;
    }
}
