/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds our level for each of the source's, and merges them. A level that the user has removed does not come
 * back, and one that the source drops stays. */
#include "core/edit/unique-name.h"
#include "core/formats/reimport/merge.h"

#include <glib/gi18n.h>

gboolean
bl_merge_have_same_cells (const BlImportRecord *old, const BlImportRecord *new)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (old, BL_PART_LAYER);
  gboolean has_cells = FALSE;

  for (guint i = 0; i < keys->len; i++)
    {
      const GArray *sums = bl_import_record_find (old, keys->pdata[i]);

      if (!bl_sums_agree (sums, bl_import_record_find (new, keys->pdata[i]), BL_LAYER_CELLS))
        return FALSE;
      has_cells |= g_array_index (sums, guint32, BL_LAYER_CELLS) != 0;
    }
  return has_cells;
}

/* Returns the level's new record. `base` is its old one, or NULL. */
static BlImportRecord *
merge_with (BlReimport *merge, const BlImportRecord *base, BlLevel *ours, const BlLevel *theirs)
{
  BlImportRecord *whole_record = merge->record;
  BlImportRecord *record = bl_import_record_new (whole_record->source);

  merge->whole_base = merge->base;
  merge->base = base;
  merge->record = record;
  bl_merge_level (merge, ours, theirs);
  merge->base = merge->whole_base;
  merge->record = whole_record;
  return record;
}

/* Takes out of `left` the level that theirs was, and returns its id, or 0. */
static guint
take_namesake (GArray *left, const BlLevel *theirs, gboolean is_alone)
{
  for (guint i = 0; i < left->len; i++)
    {
      BlRecordedLevel old = g_array_index (left, BlRecordedLevel, i);

      if (is_alone || g_str_equal (old.name, theirs->name))
        {
          g_array_remove_index (left, i);
          return old.id;
        }
    }
  return 0;
}

/* Does the same for a level that the source has renamed, which still has its cells. */
static guint
take_twin (BlReimport *merge, GArray *left, const BlLevel *theirs)
{
  g_autoptr (BlImportRecord) new = merge_with (merge, NULL, NULL, theirs);

  for (guint i = 0; i < left->len; i++)
    {
      guint id = g_array_index (left, BlRecordedLevel, i).id;
      g_autoptr (BlImportRecord) old = bl_merge_get_level_record (merge->base, id);

      if (bl_merge_have_same_cells (old, new))
        {
          g_array_remove_index (left, i);
          return id;
        }
    }
  return 0;
}

static void
let_go (BlReimport *merge, const GArray *dropped)
{
  for (guint i = 0; i < dropped->len; i++)
    {
      int index =
          bl_project_find_imported_level (merge->ours, g_array_index (dropped, BlRecordedLevel, i).id);

      if (index < 0)
        continue;
      bl_project_edit_level (merge->ours, index)->import_id = 0;
      bl_task_warn (merge->task, _ ("level “%s” is no longer in the source, but stays in the project"),
                    bl_project_get_level (merge->ours, index)->name);
    }
}

/* Returns the import id of each of their levels, or 0 for a new one. */
static guint *
pair_levels (BlReimport *merge)
{
  const GPtrArray *theirs = merge->theirs->levels;
  g_autoptr (GArray) left = bl_merge_list_levels (merge->base);
  guint *ids = g_new0 (guint, theirs->len);
  gboolean is_alone = left->len == 1 && theirs->len == 1;

  for (guint i = 0; i < theirs->len; i++)
    ids[i] = take_namesake (left, theirs->pdata[i], is_alone);
  for (guint i = 0; i < theirs->len && left->len > 0; i++)
    if (ids[i] == 0)
      ids[i] = take_twin (merge, left, theirs->pdata[i]);
  let_go (merge, left);
  return ids;
}

/* The new level is empty. Merging it with an empty record gives it all that theirs has. */
static int
insert_level (BlReimport *merge, int index, const BlLevel *theirs)
{
  g_autofree char *name = bl_make_unique_level_name (merge->ours, theirs->name);
  BlLevel *level =
      bl_level_new (name, theirs->width, theirs->height, theirs->cell_width, theirs->cell_height);

  level->backdrop = theirs->backdrop;
  bl_shared_set (&level->properties, theirs->properties);
  g_ptr_array_insert (merge->ours->levels, index, level);
  return index;
}

/* Returns where a new level goes: after the one before it in the source, or else before the one after it. */
static int
find_place (const BlReimport *merge, const guint *ids, guint their_index)
{
  int index = -1;

  for (guint i = their_index; i-- > 0;)
    if ((index = bl_project_find_imported_level (merge->ours, ids[i])) >= 0)
      return index + 1;
  for (guint i = their_index + 1; i < merge->theirs->levels->len && index < 0; i++)
    index = bl_project_find_imported_level (merge->ours, ids[i]);
  return index >= 0 ? index : (int) merge->ours->levels->len;
}

/* Returns the index of our level, or -1. Without a record, only the name can tell. */
static int
provide_level (BlReimport *merge, const guint *ids, guint their_index)
{
  const BlLevel *theirs = bl_project_get_level (merge->theirs, their_index);
  gboolean is_blank = bl_level_is_blank (theirs);

  if (merge->base != NULL && ids[their_index] == 0)
    return insert_level (merge, find_place (merge, ids, their_index), theirs);

  int index = merge->base != NULL ? bl_project_find_imported_level (merge->ours, ids[their_index])
              : is_blank          ? -1
                                  : bl_project_find_level (merge->ours, theirs->name, NULL);

  if (index < 0 && !is_blank)
    bl_task_warn (merge->task, _ ("level “%s” has been removed from the project, and stays away"),
                  theirs->name);
  return index;
}

static void
merge_and_record (BlReimport *merge, guint id, BlLevel *ours, const BlLevel *theirs)
{
  g_autoptr (BlImportRecord) base = merge->base == NULL ? NULL : bl_merge_get_level_record (merge->base, id);
  g_autoptr (BlImportRecord) record = merge_with (merge, base, ours, theirs);

  bl_merge_put_level_record (merge->record, id, record);
  bl_merge_record_level (merge->record, theirs->name, id);
}

void
bl_merge_levels (BlReimport *merge)
{
  g_autofree guint *ids = merge->ours == NULL ? NULL : pair_levels (merge);
  guint next_id = 0;

  for (guint i = 0; i < merge->theirs->levels->len && merge->conflict == NULL; i++)
    {
      const BlLevel *theirs = bl_project_get_level (merge->theirs, i);

      if (ids == NULL)
        {
          merge_and_record (merge, theirs->import_id, NULL, theirs);
          continue;
        }

      int index = provide_level (merge, ids, i);
      BlLevel *ours = index < 0 ? NULL : bl_project_edit_level (merge->ours, index);

      if (ids[i] == 0)
        ids[i] = next_id = next_id == 0 ? bl_project_next_import_id (merge->ours) : next_id + 1;
      if (ours != NULL)
        ours->import_id = ids[i];
      merge_and_record (merge, ids[i], ours, theirs);
      if (merge->conflict != NULL && merge->theirs->levels->len > 1)
        g_prefix_error (&merge->conflict, _ ("in level “%s”, "), theirs->name);
    }
}
