/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Applies mappings that are given in the editor. They are applied to a copy of the imported parts too, and
 * the project's record takes over what that changes. */
#include "core/edit/mapping/mapping.h"
#include "core/edit/objects/object-edits.h"
#include "core/formats/reimport/merge.h"

static gboolean
is_imported_layer (const BlImportRecord *record, const GPtrArray *keys, const BlLayer *layer)
{
  for (guint i = 0; i < keys->len; i++)
    if (bl_merge_get_id (record, keys->pdata[i]) == layer->id)
      return TRUE;
  return FALSE;
}

/* The copy gives new layers and objects the ids that the level would. */
static BlLevel *
copy_imported_parts (const BlLevel *whole, const BlImportRecord *record)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (record, BL_PART_LAYER);
  BlLevel *level = bl_shared_copy (whole);

  level->last_imported_object = bl_level_next_object_id (whole) - 1;
  for (guint i = level->layers->len; i-- > 0;)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);

      level->last_imported_layer = MAX (level->last_imported_layer, layer->id);
      for (guint j = layer->objects == NULL ? 0 : layer->objects->len; j-- > 0;)
        if (bl_merge_get_layer_of_object (record, bl_layer_get_object (layer, j)->id) == 0)
          g_ptr_array_remove_index (layer->objects, j);
      if (!is_imported_layer (record, keys, layer))
        g_ptr_array_remove_index (level->layers, i);
    }
  return level;
}

static BlProject *
copy_imported_levels (const BlProject *project)
{
  BlProject *copy = bl_shared_copy (project);

  g_ptr_array_set_size (copy->levels, 0);
  for (guint i = 0; i < project->imports->len; i++)
    {
      g_autoptr (GArray) indices = bl_merge_find_levels (project, project->imports->pdata[i]);

      for (guint j = 0; j < indices->len; j++)
        {
          const BlLevel *level = bl_project_get_level (project, g_array_index (indices, guint, j));
          g_autoptr (BlImportRecord) record =
              bl_merge_get_level_record (project->imports->pdata[i], level->import_id);

          g_ptr_array_add (copy->levels, copy_imported_parts (level, record));
        }
    }
  return copy;
}

/* The project may know a tileset by another name than the source does, and the source's name may be another
 * tileset's there. */
static void
take_source_names (BlProject *project, const BlImportRecord *record)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys_with_ids (record, BL_RECORD_TILESET);
  const char *names[BL_MAX_TILESETS + 1] = { 0 };

  for (guint i = 0; i < keys->len; i++)
    if (bl_merge_get_id (record, keys->pdata[i]) <= BL_MAX_TILESETS && strchr (keys->pdata[i], ' ') != NULL)
      names[bl_merge_get_id (record, keys->pdata[i])] = strchr (keys->pdata[i], ' ') + 1;
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);
      g_autofree char *key = g_strconcat (BL_RECORD_TILESET " ", tileset->name, NULL);

      if (names[tileset->id] == NULL ? bl_merge_has_id (record, key)
                                     : !g_str_equal (names[tileset->id], tileset->name))
        bl_set_string (&bl_project_edit_tileset (project, i)->name,
                       names[tileset->id] == NULL ? "" : names[tileset->id]);
    }
}

/* Returns the record that the levels of `old` would have if an import had made them as they are. */
static BlImportRecord *
describe (const BlProject *project, const BlImportRecord *old)
{
  g_autoptr (BlProject) copy = bl_shared_copy (project);
  g_autoptr (GArray) indices = bl_merge_find_levels (project, old);

  g_ptr_array_set_size (copy->levels, 0);
  g_ptr_array_set_size (copy->imports, 0);
  for (guint i = 0; i < indices->len; i++)
    g_ptr_array_add (copy->levels,
                     bl_shared_ref (bl_project_get_level (project, g_array_index (indices, guint, i))));
  take_source_names (copy, old);
  return bl_merge_describe (copy, old);
}

static gboolean
are_equal (const GArray *sums, const GArray *other)
{
  for (guint i = 0; i < sums->len; i++)
    if (!bl_sums_agree (sums, other, i))
      return FALSE;
  return other != NULL && other->len == sums->len;
}

/* `before` and `after` describe the imported parts, and `whole` the mapped project. */
typedef struct
{
  const BlImportRecord *old;
  BlImportRecord *before;
  BlImportRecord *after;
  BlImportRecord *whole;
} Records;

/* A group of members that the user had changed still counts as changed. */
static void
update_part (const Records *records, BlImportRecord *record, const char *key)
{
  const GArray *old = bl_import_record_find (records->old, key);
  const GArray *before = bl_import_record_find (records->before, key);
  const GArray *after = bl_import_record_find (records->after, key);
  g_autoptr (GArray) sums =
      g_array_copy ((GArray *) (after != NULL && are_equal (old, before) ? after : old));

  for (guint i = 0; after != NULL && after->len == old->len && i < old->len; i++)
    if (bl_sums_agree (old, before, i))
      g_array_index (sums, guint32, i) = g_array_index (after, guint32, i);
  bl_import_record_put (record, key, sums);
}

/* The user's own cells can take up ids in the project that the copy gave to something else. */
static gboolean
is_in_project (const Records *records, const char *key)
{
  const char *part = bl_merge_skip_level_prefix (key);
  g_autofree char *id_key = g_strdup_printf ("%.*s" BL_RECORD_ID "%s", (int) (part - key), key, part);

  if (g_str_has_prefix (part, BL_PART_LAYER))
    key = id_key;
  else if (!g_str_has_prefix (part, BL_PART_OBJECT) && !g_str_has_prefix (part, BL_RECORD_ID))
    return TRUE;
  return are_equal (bl_import_record_find (records->after, key), bl_import_record_find (records->whole, key));
}

static BlImportRecord *
update_record (const Records *records)
{
  g_autoptr (GPtrArray) old_keys = bl_merge_list_keys (records->old, "");
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (records->after, "");
  BlImportRecord *record = bl_import_record_new_like (records->old);

  for (guint i = 0; i < keys->len; i++)
    if (bl_import_record_find (records->before, keys->pdata[i]) == NULL
        && is_in_project (records, keys->pdata[i]))
      bl_import_record_put (record, keys->pdata[i], bl_import_record_find (records->after, keys->pdata[i]));
  for (guint i = 0; i < old_keys->len; i++)
    update_part (records, record, old_keys->pdata[i]);
  return record;
}

static void
reserve_ids (BlProject *project, const BlImportRecord *record)
{
  g_autoptr (GArray) indices = bl_merge_find_levels (project, record);

  for (guint i = 0; i < indices->len; i++)
    {
      BlLevel *level = bl_project_edit_level (project, g_array_index (indices, guint, i));
      g_autoptr (BlImportRecord) part = bl_merge_get_level_record (record, level->import_id);

      bl_level_reserve_ids (level, part);
    }
}

GStrv
bl_project_map_names (BlProject *project, const BlProperties *mappings, BlTask *task)
{
  g_autoptr (BlProject) parts = copy_imported_levels (project);
  g_autoptr (BlProject) mapped_parts = bl_shared_copy (parts);

  g_strfreev (bl_project_apply_mappings (mapped_parts, mappings, NULL));

  GStrv unmatched = bl_project_apply_mappings (project, mappings, task);

  for (guint i = 0; i < project->imports->len; i++)
    {
      g_autoptr (BlImportRecord) old = project->imports->pdata[i];
      g_autoptr (BlImportRecord) before = describe (parts, old);
      g_autoptr (BlImportRecord) after = describe (mapped_parts, old);
      g_autoptr (BlImportRecord) whole = describe (project, old);

      project->imports->pdata[i] = update_record (&(Records){ old, before, after, whole });
      reserve_ids (project, project->imports->pdata[i]);
    }
  return unmatched;
}
