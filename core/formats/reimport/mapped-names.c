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
static BlProject *
copy_imported_parts (const BlProject *project, const BlLevel *whole)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (project->import, BL_PART_LAYER);
  BlProject *copy = bl_shared_copy (project);
  BlLevel *level = bl_shared_copy (whole);

  g_ptr_array_set_size (copy->levels, 0);
  g_ptr_array_add (copy->levels, level);
  level->last_imported_object = bl_level_next_object_id (whole) - 1;
  for (guint i = level->layers->len; i-- > 0;)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);

      level->last_imported_layer = MAX (level->last_imported_layer, layer->id);
      for (guint j = layer->objects == NULL ? 0 : layer->objects->len; j-- > 0;)
        if (bl_merge_get_layer_of_object (project->import, bl_layer_get_object (layer, j)->id) == 0)
          g_ptr_array_remove_index (layer->objects, j);
      if (!is_imported_layer (project->import, keys, layer))
        g_ptr_array_remove_index (level->layers, i);
    }
  return copy;
}

/* Returns the record that the project would have if an import had made it as it is. */
static BlImportRecord *
describe (const BlProject *project, guint level_index, const char *source)
{
  g_autoptr (BlProject) copy = bl_shared_copy (project);

  bl_shared_set (&copy->levels->pdata[0], bl_project_get_level (project, level_index));
  bl_project_record_import (copy, source, NULL);
  return bl_shared_ref (copy->import);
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
  if (g_str_has_prefix (key, BL_PART_LAYER))
    return bl_merge_get_id (records->after, key) == bl_merge_get_id (records->whole, key);
  return (!g_str_has_prefix (key, BL_PART_OBJECT) && !g_str_has_prefix (key, BL_RECORD_ID))
         || are_equal (bl_import_record_find (records->after, key),
                       bl_import_record_find (records->whole, key));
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

GStrv
bl_project_map_names (BlProject *project, const BlProperties *mappings, BlTask *task)
{
  int index = project->import == NULL ? -1 : bl_project_find_imported_level (project);

  if (index < 0)
    return bl_project_apply_mappings (project, mappings, task);

  const char *source = project->import->source;
  g_autoptr (BlProject) parts = copy_imported_parts (project, bl_project_get_level (project, index));
  g_autoptr (BlImportRecord) before = describe (parts, 0, source);

  g_strfreev (bl_project_apply_mappings (parts, mappings, NULL));

  GStrv unmatched = bl_project_apply_mappings (project, mappings, task);
  g_autoptr (BlImportRecord) after = describe (parts, 0, source);
  g_autoptr (BlImportRecord) whole = describe (project, index, source);
  g_autoptr (BlImportRecord) record = update_record (&(Records){ project->import, before, after, whole });

  bl_shared_set (&project->import, record);
  bl_level_reserve_ids (bl_project_edit_level (project, index), record);
  return unmatched;
}
