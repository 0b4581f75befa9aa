/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges the cells of a tile layer, which count as a whole. */
#include "core/edit/tools/area-edits.h"
#include "core/formats/checksum.h"
#include "core/formats/reimport/merge.h"

#include <glib/gi18n.h>

static guint64 *
sum_dictionary (const BlReimport *merge, const BlDictionary *dictionary)
{
  guint count = dictionary == NULL ? 0 : dictionary->count;
  guint64 *sums = g_new (guint64, count + 1);

  for (guint i = 0; i < count; i++)
    sums[i] = bl_merge_sum_cell (merge, bl_cell_from_bits (dictionary->values[i]));
  return sums;
}

/* Each cell's checksum counts with a factor for its place, and an empty cell's is 0. So the sum depends
 * neither on the level's size nor on how the grid is stored, and a large layer takes one multiplication a
 * cell. */
guint64
bl_merge_sum_grid (const BlReimport *merge, const BlGrid *grid)
{
  g_autofree guint64 *by_number = sum_dictionary (merge, grid->dictionary);
  guint64 factors[BL_CHUNK_CELLS];
  guint64 sum = 0;

  for (guint32 i = 0; i < BL_CHUNK_CELLS; i++)
    factors[i] = bl_checksum (0, &i, sizeof i) | 1;
  for (int index = 0; index < grid->chunk_columns * grid->chunk_rows; index++)
    {
      BlSpan span = bl_grid_chunk_span (grid, index);
      const gint32 place[] = { index % grid->chunk_columns, index / grid->chunk_columns };
      guint64 chunk = 0;

      if (span.numbers != NULL)
        for (int i = 0; i < BL_CHUNK_CELLS; i++)
          chunk += by_number[span.numbers[i]] * factors[i];
      else if (span.cells != NULL)
        for (int i = 0; i < BL_CHUNK_CELLS; i++)
          chunk += bl_merge_sum_cell (merge, bl_span_get (span, i)) * factors[i];
      sum += chunk == 0 ? 0 : bl_checksum (chunk, place, sizeof place);
    }
  return sum;
}

static BlCell
translate (BlCell cell, BlPoint at, gconstpointer merge)
{
  return bl_merge_translate_cell (merge, cell);
}

static gboolean
keeps_ids (const BlReimport *merge)
{
  for (guint i = 0; i < merge->theirs->tilesets->len; i++)
    {
      const BlTilesetMatch *match = &merge->tilesets[i];

      for (guint id = 0; match->ids != NULL && id < match->ids->len; id++)
        if (g_array_index (match->ids, guint16, id) != id)
          return FALSE;

      guint their_id = bl_project_get_tileset (merge->theirs, i)->id;

      if (bl_merge_translate_tileset (merge, their_id) != their_id)
        return FALSE;
    }
  return TRUE;
}

BlGrid *
bl_merge_translate_grid (const BlReimport *merge, const BlGrid *theirs)
{
  if (keeps_ids (merge))
    return bl_shared_ref (theirs);

  BlGrid *grid = bl_shared_copy (theirs);
  g_autoptr (BlSelection) painted = bl_selection_new_painted (theirs);

  bl_area_edit (grid, painted, translate, merge);
  return grid;
}

static void
pass_on_flags (int column, int row, BlCell before, BlCell after, gpointer data)
{
  BlReimport *merge = data;

  for (guint i = 0; i < merge->theirs->tilesets->len; i++)
    if (before.tileset != 0 && before.tileset == after.tileset && merge->tilesets[i].index >= 0
        && merge->tilesets[i].index == bl_project_tileset_index (merge->ours, after.tileset)
        && after.tile >= merge->tilesets[i].first_new && before.tile < merge->tilesets[i].first_new
        && !merge->tilesets[i].is_in_source[before.tile])
      {
        guint16 flags = bl_merge_get_users_flags (merge, &merge->tilesets[i], before.tile);
        BlTile *tile = bl_tileset_edit_tile (bl_project_edit_tileset (merge->ours, merge->tilesets[i].index),
                                             after.tile);

        tile->flags = tile->flags == 0 ? flags : tile->flags;
      }
}

void
bl_merge_pass_on_flags (BlReimport *merge, const BlGrid *old, const BlGrid *updated)
{
  if (old->width == updated->width && old->height == updated->height)
    bl_grid_foreach_change (old, updated, pass_on_flags, merge);
}

static void
copy_cell (int column, int row, BlCell before, BlCell after, gpointer grid)
{
  bl_grid_set (grid, column, row, after);
}

void
bl_merge_fit_grid (BlReimport *merge, BlLevel *level, guint layer_index)
{
  const BlLayer *layer = bl_level_get_layer (level, layer_index);
  const BlGrid *old = layer->grid;

  if (old == NULL || (old->width == level->width && old->height == level->height))
    return;

  g_autoptr (BlGrid) empty = bl_grid_new (old->width, old->height);
  g_autoptr (BlGrid) grid = bl_grid_new (level->width, level->height);

  bl_grid_foreach_change (empty, old, copy_cell, grid);
  if (bl_merge_sum_grid (merge, grid) != bl_merge_sum_grid (merge, old))
    bl_merge_fail (merge, _ ("layer “%s” has cells outside the %d×%d that the level would be"), layer->name,
                   level->width, level->height);
  bl_shared_set (&bl_level_edit_layer (level, layer_index)->grid, grid);
}
