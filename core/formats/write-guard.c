/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/write-guard.h"

#include "core/base/error.h"
#include "core/formats/file-io.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/signatures.h"
#include "core/formats/sound/sound-reader.h"
#include "core/model/project/sources.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define WRITE_PERMISSIONS 0222

static gboolean
is_input (const char *path, const BlTask *task)
{
  for (const char *const *input = task == NULL ? NULL : bl_task_get_inputs (task);
       input != NULL && *input != NULL; input++)
    if (bl_file_is_same (path, *input))
      return TRUE;
  return FALSE;
}

static gboolean
is_source (const char *path, const BlProject *project)
{
  g_autoptr (GPtrArray) sources = project == NULL ? NULL : bl_project_list_sources (project);

  for (guint i = 0; sources != NULL && i < sources->len; i++)
    if (bl_file_is_same (path, sources->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean
was_imported (const char *path, const BlProject *project)
{
  for (guint i = 0; project != NULL && i < project->imports->len; i++)
    {
      const BlImportRecord *record = project->imports->pdata[i];

      if (bl_file_is_same (path, record->source)
          || g_ptr_array_find_with_equal_func (record->inputs, path, (GEqualFunc) bl_file_is_same, NULL))
        return TRUE;
    }
  return FALSE;
}

/* Like any command, this one may replace a file by another of the same format. */
static const char *
describe_other_format (const char *path, GBytes *contents, BlOverwrite overwrite)
{
  g_autoptr (GBytes) old = bl_file_read_head (path, NULL);
  g_autoptr (GBytes) head =
      g_bytes_new_from_bytes (contents, 0, MIN (g_bytes_get_size (contents), BL_FILE_HEAD_SIZE));

  if (old == NULL)
    return _ ("which cannot be read");
  /* A project that git has left in conflict may no longer start as one. */
  if (bl_project_recognise (old) || g_str_has_suffix (path, ".blitloom"))
    return bl_project_recognise (head) ? NULL : _ ("which is a project");
  /* Raw data can start like any map or picture. */
  if (overwrite != BL_OVERWRITE_NAMED_FILE)
    return NULL;
  if (bl_tiled_recognise (old) && !bl_tiled_recognise (head))
    return _ ("which is a map or a tileset");
  if (bl_sound_would_change_format (path, old, head))
    return _ ("which is a sound in another format");
  if (bl_picture_recognise (old) && !bl_picture_formats_match (old, head))
    return _ ("which is a picture in another format");
  return NULL;
}

static const char *
find_reason (const char *path, GBytes *contents, BlOverwrite overwrite, const BlProject *project,
             const BlTask *task)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return NULL;
  /* The system lets root write to any file, so the permissions are read too. */
  if ((status.st_mode & WRITE_PERMISSIONS) == 0 || g_access (path, W_OK) != 0)
    return _ ("which is read-only");
  if (is_source (path, project)
      || (overwrite != BL_OVERWRITE_UNTOUCHED_EXPORT && was_imported (path, project)))
    return _ ("which the project was made from");
  if (is_input (path, task))
    return _ ("which this command reads");
  if (status.st_size == 0)
    return NULL;

  const char *format = describe_other_format (path, contents, overwrite);

  if (format != NULL)
    return format;
  if (overwrite == BL_OVERWRITE_EDITED_EXPORT)
    return _ ("which has been changed since it was exported");
  return overwrite == BL_OVERWRITE_USERS_FILE ? _ ("which no export wrote") : NULL;
}

gboolean
bl_write_check (const char *path, GBytes *contents, BlOverwrite overwrite, const BlProject *project,
                const BlTask *task, GError **error)
{
  const char *reason = find_reason (path, contents, overwrite, project, task);
  g_autofree char *name = g_filename_display_name (path);

  return reason == NULL
         || bl_fail (error, BL_ERROR_SETTING,
                     _ ("The output would overwrite %s, %s. Choose another name, or move that file away"),
                     name, reason);
}

gboolean
bl_write_file (const char *path, GBytes *contents, const BlProject *project, const BlTask *task,
               GError **error)
{
  return bl_write_check (path, contents, BL_OVERWRITE_NAMED_FILE, project, task, error)
         && bl_file_replace (path, contents, error);
}
