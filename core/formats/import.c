/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/import.h"

#include "core/base/error.h"
#include "core/edit/mapping/mapping.h"
#include "core/formats/file-io.h"
#include "core/formats/git-conflict.h"
#include "core/formats/ldtk/ldtk-file.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/project/project-file.h"
#include "core/formats/signatures.h"
#include "core/formats/sound/sound-reader.h"
#include "core/formats/tiled/tiled-file.h"

#include <glib/gi18n.h>

typedef struct
{
  gboolean (*recognise) (GBytes *head);
  BlProject *(*import) (const char *path, const BlImportOptions *options, BlTask *task, GError **error);
  const char *refusal; /* the error message for a format that has no `import` */
} Format;

/* Returns the project, which may be NULL. A Tiled map does not come here, because it needs its roles before
 * anything is drawn. */
static BlProject *
apply_mappings (const BlImportOptions *options, BlProject *project, BlTask *task)
{
  if (project == NULL)
    return NULL;

  guint first_type = project->types->len;

  bl_import_give_roles (options, project, NULL, task);
  bl_project_add_placeholders (project, options->mappings, first_type, task);
  return project;
}

static BlProject *
import_project (const char *path, const BlImportOptions *options, BlTask *task, GError **error)
{
  g_autoptr (BlProject) project = bl_project_load (path, task, error);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; project != NULL && i < project->levels->len; i++)
    {
      BlLevel *level = bl_project_edit_level (project, i);

      for (guint layer = 0; layer < level->layers->len;)
        {
          const char *name = bl_level_get_layer (level, layer)->name;

          g_ptr_array_add (names, g_strdup (name));
          if (bl_import_skips (options, name))
            g_ptr_array_remove_index (level->layers, layer);
          else
            layer++;
        }
    }
  return project != NULL && bl_import_check_skipped (options, names, path, error)
             ? apply_mappings (options, g_steal_pointer (&project), task)
             : NULL;
}

static BlProject *
import_picture (const char *path, const BlImportOptions *options, BlTask *task, GError **error)
{
  if (options->skipped_layers != NULL && options->skipped_layers[0] != NULL && options->found_layers == NULL)
    {
      bl_fail (error, BL_ERROR_NOT_FOUND, _ ("%s: layers can be skipped in a map, but not in a picture"),
               path);
      return NULL;
    }

  g_autoptr (BlArt) art = bl_picture_load (path, task, error);

  return art == NULL
             ? NULL
             : apply_mappings (options, bl_project_new_from_art (art, &options->art, task, error), task);
}

static gboolean
is_empty (GBytes *head)
{
  return g_bytes_get_size (head) == 0;
}

static const Format formats[] = {
  { is_empty, .refusal = N_ ("the file is empty") },
  { bl_picture_recognise, import_picture },
  { bl_project_recognise, import_project },
  { bl_git_lfs_recognise,
    .refusal = N_ ("this is only Git LFS’s pointer to the file. Fetch it with “git lfs pull”") },
  { bl_ldtk_recognise, bl_ldtk_import },
  { bl_tiled_recognise, bl_tiled_import },
};

/* Of the options for pictures, a map uses only the transparent colour. */
static gboolean
has_unused_art_options (const Format *format, const BlImportOptions *options)
{
  BlArtOptions used = { 0 };

  if (options == NULL || format->import == NULL || format->import == import_picture)
    return FALSE;
  if (format->import == bl_tiled_import || format->import == bl_ldtk_import)
    used.transparency = options->art.transparency;
  used.matches_palette = options->art.matches_palette;
  return memcmp (&options->art, &used, sizeof used) != 0;
}

BlProject *
bl_import (const char *path, const BlImportOptions *options, BlTask *task, GError **error)
{
  static const BlImportOptions defaults = { 0 };
  g_autoptr (GBytes) head = bl_file_read_head (path, error);

  if (head == NULL)
    return NULL;
  /* This comes first, since an 8SVX or an AIFF starts like an IFF picture. */
  if (bl_is_sound_file (path))
    {
      bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("%s: this is a sound, and a game needs a map or a picture"),
               path);
      return NULL;
    }
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].recognise (head))
      {
        if (has_unused_art_options (&formats[i], options))
          bl_task_warn (task, _ ("%s: this is not a picture, so the options for cutting one were not used"),
                        path);
        if (formats[i].import != NULL)
          return formats[i].import (path, options == NULL ? &defaults : options, task, error);
        bl_fail (error, BL_ERROR_UNSUPPORTED, "%s: %s", path, _ (formats[i].refusal));
        return NULL;
      }
  bl_fail (error, BL_ERROR_UNSUPPORTED,
           _ ("%s: this is not a Blitloom project, a map of Tiled or LDtk, or a picture (%s)"), path,
           bl_picture_format_names ());
  bl_blame_git_conflict_in_file (path, error);
  return NULL;
}
