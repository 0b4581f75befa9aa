/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the merge of an import into a project, and makes the first record of one. */
#include "core/edit/blockout/auto-tiling.h"
#include "core/edit/palette/palette-edits.h"
#include "core/formats/reimport/merge.h"

static void
run (BlReimport *merge)
{
  bl_merge_tilesets (merge);
  if (merge->conflict == NULL)
    {
      bl_merge_sprites (merge);
      bl_merge_levels (merge);
      bl_merge_types (merge);
    }
}

static void
clear_merge (BlReimport *merge)
{
  g_clear_error (&merge->conflict);
  g_free (merge->sprite_ids);
  for (guint i = 0; i < merge->theirs->tilesets->len; i++)
    {
      g_clear_pointer (&merge->tilesets[i].ids, g_array_unref);
      g_free (merge->tilesets[i].is_in_source);
      g_free (merge->tilesets[i].key);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlReimport, clear_merge)

BlImportRecord *
bl_merge_describe (const BlProject *project, const BlImportRecord *like)
{
  g_autoptr (BlProject) theirs = bl_merge_leave_out_type_sprites (project);
  g_auto (BlReimport) merge = { .theirs = theirs,
                                .record = bl_import_record_new_like (like),
                                .whole = project };

  run (&merge);
  return merge.record;
}

void
bl_merge_record_import (BlProject *project, const BlImportRecord *like, guint first_id)
{
  for (guint i = 0; i < project->levels->len; i++)
    bl_project_edit_level (project, i)->import_id = first_id + i;

  BlImportRecord *record = bl_merge_describe (project, like);

  g_ptr_array_set_size (project->imports, 0);
  g_ptr_array_add (project->imports, record);
  for (guint i = 0; i < project->levels->len; i++)
    {
      g_autoptr (BlImportRecord) level = bl_merge_get_level_record (record, first_id + i);

      bl_level_reserve_ids (bl_project_edit_level (project, i), level);
    }
}

static gboolean
has_sheet_without_source (const BlProject *project)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    if (bl_project_get_tileset (project, i)->source == NULL)
      return TRUE;
  return FALSE;
}

/* Frees the palette entries of tiles that will go unused. That takes a trial merge, since only a merge shows
 * which those are, and the new tiles need their colours before it ends. */
static void
free_stale_colours (BlReimport *merge)
{
  if (merge->base == NULL || !has_sheet_without_source (merge->before))
    return;

  g_autoptr (BlProject) merged = bl_shared_copy (merge->before);
  g_autoptr (BlImportRecord) record = bl_import_record_new_like (merge->record);
  g_auto (BlReimport) trial = { merged, merge->theirs,           merge->base,
                                record, .before = merge->before, .whole = merge->whole };
  gboolean was_spare[BL_MAX_COLOURS];

  run (&trial);
  if (trial.conflict != NULL)
    return;
  bl_merge_clear_stale_tiles (&trial, merge->ours);
  bl_project_find_spare_colours (merge->before, -1, was_spare);
  bl_project_find_spare_colours (merge->ours, -1, merge->is_freed);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    merge->is_freed[i] &= !was_spare[i] || merge->before->palette.count == BL_MAX_COLOURS;
}

BlProject *
bl_project_reimport (const BlProject *project, int source, const BlProject *imported, BlTask *task,
                     GError **error)
{
  g_autoptr (BlProject) updated = bl_shared_copy (project);
  g_autoptr (BlImportRecord) record = bl_import_record_new_like (imported->imports->pdata[0]);
  const BlImportRecord *base = source < 0 ? NULL : project->imports->pdata[source];
  g_autoptr (BlProject) whole = bl_merge_rename_clashing_types (project, base, imported);
  g_autoptr (BlProject) theirs = bl_merge_leave_out_type_sprites (whole);
  g_auto (BlReimport) merge = { updated, theirs, base, record, task, project, .whole = whole };

  free_stale_colours (&merge);
  run (&merge);
  if (merge.conflict != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&merge.conflict));
      return NULL;
    }
  bl_shared_set (&updated->mappings, imported->mappings);
  if (source < 0)
    g_ptr_array_add (updated->imports, bl_shared_ref (record));
  else
    bl_shared_set (&updated->imports->pdata[source], record);
  bl_merge_tell_sharers (updated, base, record);
  bl_project_update_auto_layers (&updated, project);
  return g_steal_pointer (&updated);
}
