/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds which of a project's import records each map is the source of. */
#include "core/formats/game-import/parts.h"

const char *
bl_map_get_source (const BlProject *map)
{
  return ((const BlImportRecord *) map->imports->pdata[0])->source;
}

char *
bl_source_identity (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info == NULL ? NULL : g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE));
}

static gboolean
has_file_name (const BlImportRecord *record, const BlProject *map)
{
  return g_strcmp0 (strrchr (record->source, '/'), strrchr (bl_map_get_source (map), '/')) == 0;
}

static gboolean
has_cells (const BlImportRecord *record, const BlImportRecord *described)
{
  g_autoptr (GArray) levels = bl_merge_list_levels (record);
  g_autoptr (BlImportRecord) first =
      levels->len == 0 ? NULL
                       : bl_merge_get_level_record (record, g_array_index (levels, BlRecordedLevel, 0).id);

  return bl_merge_have_same_cells (first, described);
}

/* A file that is gone may have been moved, and then has its name, or renamed, and then has its cells. Takes
 * its index out of `gone`. */
static int
take_gone_source (const BlProject *project, GArray *gone, const BlProject *map, gboolean goes_by_cells)
{
  g_autoptr (BlProject) described = bl_shared_copy (map);

  if (goes_by_cells)
    bl_merge_record_import (described, map->imports->pdata[0], 1);
  for (guint i = 0; i < gone->len; i++)
    {
      int index = g_array_index (gone, int, i);
      const BlImportRecord *record = project->imports->pdata[index];

      if (goes_by_cells ? has_cells (record, described->imports->pdata[0]) : has_file_name (record, map))
        {
          g_array_remove_index (gone, i);
          return index;
        }
    }
  return BL_NEW_SOURCE;
}

/* Without a record, only the names can tell. */
static gboolean
has_unrecorded_level (const BlProject *project, const BlProject *map)
{
  int index = bl_project_find_level (project, bl_project_get_level (map, 0)->name, NULL);
  gboolean is_taken[BL_MAX_TILESETS] = { 0 };

  if (index < 0
      || (project->imports->len > 0 && bl_project_get_level (project, index)->last_imported_layer != 0))
    return FALSE;

  g_autoptr (BlProject) theirs = bl_merge_leave_out_type_sprites (map);

  for (guint i = 0; i < theirs->tilesets->len; i++)
    if (bl_merge_find_tileset (project, bl_project_get_tileset (theirs, i), is_taken, 0, TRUE) < 0)
      return FALSE;
  return TRUE;
}

int *
bl_project_find_sources (const BlProject *project, const GPtrArray *maps, gboolean is_strict)
{
  g_autoptr (GHashTable) indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) gone = g_array_new (FALSE, FALSE, sizeof (int));
  int *sources = g_new (int, maps->len);

  for (int i = 0; i < (int) project->imports->len; i++)
    {
      char *identity = bl_source_identity (((const BlImportRecord *) project->imports->pdata[i])->source);

      if (identity != NULL)
        g_hash_table_insert (indices, identity, GINT_TO_POINTER (i));
      else if (!is_strict)
        g_array_append_val (gone, i);
    }
  for (guint i = 0; i < maps->len; i++)
    {
      g_autofree char *identity = bl_source_identity (bl_map_get_source (maps->pdata[i]));
      gpointer index;

      sources[i] = identity != NULL && g_hash_table_lookup_extended (indices, identity, NULL, &index)
                       ? GPOINTER_TO_INT (index)
                       : BL_NEW_SOURCE;
    }
  for (int goes_by_cells = FALSE; goes_by_cells <= TRUE; goes_by_cells++)
    for (guint i = 0; i < maps->len && gone->len > 0; i++)
      if (sources[i] == BL_NEW_SOURCE)
        sources[i] = take_gone_source (project, gone, maps->pdata[i], goes_by_cells);
  for (guint i = 0; i < maps->len && !is_strict; i++)
    if (sources[i] == BL_NEW_SOURCE && has_unrecorded_level (project, maps->pdata[i]))
      sources[i] = BL_UNRECORDED_SOURCE;
  return sources;
}

guint
bl_project_count_known_maps (const BlProject *project, const GPtrArray *maps)
{
  g_autofree int *sources = bl_project_find_sources (project, maps, FALSE);
  guint count = 0;

  for (guint i = 0; i < maps->len; i++)
    count += sources[i] != BL_NEW_SOURCE;
  return count;
}
