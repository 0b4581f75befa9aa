/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/output.h"

#include "core/formats/file-io.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static void
clear_file (gpointer element)
{
  BlOutputFile *file = element;

  g_free (file->name);
  g_bytes_unref (file->contents);
}

BlOutput *
bl_output_new (void)
{
  BlOutput *output = g_array_new (FALSE, FALSE, sizeof (BlOutputFile));

  g_array_set_clear_func (output, clear_file);
  return output;
}

void
bl_output_add (BlOutput *output, const char *name, GBytes *contents)
{
  BlOutputFile file = { g_strdup (name), g_bytes_ref (contents) };

  g_array_append_val (output, file);
}

void
bl_output_add_template (BlOutput *output, const char *name, GBytes *contents)
{
  bl_output_add (output, name, contents);
  g_array_index (output, BlOutputFile, output->len - 1).is_template = TRUE;
}

gboolean
bl_output_has (const BlOutput *output, const char *name)
{
  for (guint i = 0; i < output->len; i++)
    if (g_ascii_strcasecmp (g_array_index (output, BlOutputFile, i).name, name) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
fail_to_write (const char *path, int number, GError **error)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), _ ("Cannot write %s: %s"), path,
               g_strerror (number));
  return FALSE;
}

/* A file that has been written under another name, beside the one that it will replace. */
typedef struct
{
  char *temporary;
  char *target;
} Staged;

static void
clear_staged (gpointer element)
{
  Staged *staged = element;

  g_remove (staged->temporary);
  g_free (staged->temporary);
  g_free (staged->target);
}

static gboolean
stage_file (const char *path, GBytes *contents, GArray *staged_files, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (g_mkdir_with_parents (parent, 0777) != 0)
    return fail_to_write (parent, errno, error);
  if (exists && S_ISDIR (old.st_mode))
    return fail_to_write (path, EISDIR, error);
  if (exists && !S_ISREG (old.st_mode))
    return bl_file_replace (path, contents, error);

  Staged staged = { .target = bl_file_resolve (path) };

  staged.temporary = g_strdup_printf ("%s.%08x", staged.target, g_random_int ());
  g_array_append_val (staged_files, staged);
  if (!bl_file_replace (staged.temporary, contents, error))
    return FALSE;
  if (exists)
    g_chmod (staged.temporary, (int) (old.st_mode & BL_FILE_PERMISSION_BITS));
  return TRUE;
}

/* Every file is written under another name first, so that a full disk cannot leave half of a new export. */
static gboolean
stage_and_rename (const BlOutput *files, const char *folder, GError **error)
{
  g_autoptr (GArray) staged_files = g_array_new (FALSE, FALSE, sizeof (Staged));

  g_array_set_clear_func (staged_files, clear_staged);
  for (guint i = 0; i < files->len; i++)
    {
      const BlOutputFile *file = &g_array_index (files, BlOutputFile, i);
      g_autofree char *path = g_build_filename (folder, file->name, NULL);

      if (!stage_file (path, file->contents, staged_files, error))
        return FALSE;
    }
  for (guint i = 0; i < staged_files->len; i++)
    {
      const Staged *staged = &g_array_index (staged_files, Staged, i);

      if (g_rename (staged->temporary, staged->target) != 0)
        return fail_to_write (staged->target, errno, error);
    }
  return TRUE;
}

gboolean
bl_output_write_folder (const BlOutput *files, const char *folder, GError **error)
{
  gboolean existed = g_file_test (folder, G_FILE_TEST_IS_DIR);

  if (stage_and_rename (files, folder, error))
    return TRUE;
  if (!existed)
    g_rmdir (folder);
  return FALSE;
}
