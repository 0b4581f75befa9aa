/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Imports each of a game's files by itself. */
#include "core/base/error.h"
#include "core/edit/capacity.h"
#include "core/formats/file-io.h"
#include "core/formats/game-import/parts.h"
#include "core/formats/import.h"
#include "core/formats/pictures/picture-reader.h"
#include "core/formats/reload.h"
#include "core/formats/signatures.h"

#include <glib/gi18n.h>

static gboolean
is_of_format (const char *path, gboolean (*recognise) (GBytes *head))
{
  g_autoptr (GBytes) head = bl_file_read_head (path, NULL);

  return head != NULL && recognise (head);
}

/* Returns the paths without those of a file that came before, and says whether one is a picture. */
static GPtrArray *
list_files (const char *const *paths, gboolean *has_picture, BlTask *task)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *files = g_ptr_array_new ();

  for (; *paths != NULL; paths++)
    {
      char *identity = bl_source_identity (*paths);

      if (identity == NULL || g_hash_table_add (seen, identity))
        g_ptr_array_add (files, (gpointer) *paths);
      else
        bl_task_warn (task, _ ("%s is named twice, and is taken once"), *paths);
      *has_picture = *has_picture || is_of_format (*paths, bl_picture_recognise);
    }
  return files;
}

/* Its record has only the files that were read, until it is known which levels it will be. */
static BlProject *
import_map (const char *path, const BlImportOptions *options, BlTask *task, GError **error)
{
  if (is_of_format (path, bl_project_recognise))
    {
      bl_fail (error, BL_ERROR_UNSUPPORTED,
               _ ("%s: this is a project; only maps and pictures can join a game"), path);
      return NULL;
    }

  BlProject *map = bl_import (path, options, task, error);

  if (map == NULL)
    return NULL;

  g_autofree char *source = g_canonicalize_filename (path, NULL);
  BlImportRecord *record = bl_import_record_new (source);

  bl_import_record_add_inputs (record, bl_task_get_inputs (task));
  g_ptr_array_add (map->imports, record);
  bl_project_note_source_colours (map);
  return map;
}

static gboolean
count_cells (const BlProject *map, gint64 *count, const char *path, GError **error)
{
  g_autoptr (BlProject) empty = bl_project_new ();

  for (guint i = 0; i < map->levels->len; i++)
    *count += bl_level_count_cells (bl_project_get_level (map, i));
  if (bl_project_has_capacity_for_cells (empty, *count, error))
    return TRUE;
  g_prefix_error (error, "%s: ", path);
  return FALSE;
}

/* Leaves in `all` only the subjects that are in `own` too. `all` is NULL at first. */
static void
narrow_unmatched (GStrv *all, GStrv own)
{
  g_autoptr (GStrvBuilder) both = g_strv_builder_new ();

  for (GStrv subject = own; subject != NULL && *subject != NULL; subject++)
    if (*all == NULL || g_strv_contains ((const char *const *) *all, *subject))
      g_strv_builder_add (both, *subject);
  g_strfreev (*all);
  *all = g_strv_builder_end (both);
}

GPtrArray *
bl_import_maps (const char *const *paths, const BlImportOptions *options, BlTask *task, GError **error)
{
  gboolean has_picture = FALSE;
  g_autoptr (GPtrArray) files = list_files (paths, &has_picture, task);
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) maps = bl_shared_list_new ();
  g_auto (GStrv) unmatched = NULL;
  gint64 cells = 0;

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (BlTask) step = bl_task_new_step (task, i, files->len);
      g_auto (GStrv) own_unmatched = NULL;
      BlImportOptions own = *options;

      own.unmatched = &own_unmatched;
      own.notes_source_colours = TRUE;
      own.found_layers = files->len > 1 ? layers : options->found_layers;
      if (has_picture && !is_of_format (files->pdata[i], bl_picture_recognise))
        own.art = (BlArtOptions){ .transparency = options->art.transparency };

      BlProject *map = import_map (files->pdata[i], &own, step, error);

      if (map == NULL)
        return NULL;
      g_ptr_array_add (maps, map);
      narrow_unmatched (&unmatched, own_unmatched);
      if (!count_cells (map, &cells, files->pdata[i], error) || !bl_task_advance (step, 1, 1, error))
        return NULL;
    }
  if (files->len > 1 && !bl_import_check_skipped (options, layers, _ ("the maps"), error))
    return NULL;
  if (options->unmatched != NULL)
    *options->unmatched = g_steal_pointer (&unmatched);
  return g_steal_pointer (&maps);
}
