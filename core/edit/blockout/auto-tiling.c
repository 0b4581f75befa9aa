/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/auto-tiling.h"

#include "core/edit/blockout/auto-references.h"
#include "core/edit/blockout/pattern-matcher.h"
#include "core/edit/blockout/plain-cells.h"
#include "core/edit/blockout/tile-chooser.h"
#include "core/model/level/prefab.h"

/* An auto layer in one snapshot. */
typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  const BlLayer *layer;
  const BlPlainCells *plain;
} Version;

typedef struct
{
  BlTileChooser *chooser;
  const BlPlainCells *plain;
  BlGrid *cells; /* this and the next are copies, which replace the layer's if they change */
  BlGrid *by_hand;
  gboolean has_new_cells;
  gboolean has_new_marks;
  BlRect *dirty; /* for each chunk, the cells to work out again */

  const BlGrid *unedited;  /* the cells before the edit, or NULL if it was not one of painting */
  const BlGrid *old_marks; /* those before the edit, or NULL if it has not changed them */
  gboolean has_new_blockout;
  gboolean has_new_rules;
} Update;

static gboolean
has_same_results (const BlProject *a, const BlProject *b, const BlAutoRule *rule)
{
  for (guint i = 0; i < rule->tiles->len; i++)
    {
      const BlTile *old = bl_project_cell_tile (a, bl_auto_rule_get_tile (rule, i));

      if (old == NULL
          || old->probability != bl_project_cell_tile (b, bl_auto_rule_get_tile (rule, i))->probability)
        return FALSE;
    }
  return bl_project_find_prefab (a, rule->prefab) == bl_project_find_prefab (b, rule->prefab);
}

/* A tile's size limits its offset. */
static gboolean
have_same_tile_sizes (const BlProject *a, const BlProject *b)
{
  for (guint i = 0; i < a->tilesets->len; i++)
    {
      const BlTileset *old = bl_project_get_tileset (a, i);
      const BlTileset *now = bl_project_find_tileset (b, old->id);

      if (now != NULL && (old->tile_width != now->tile_width || old->tile_height != now->tile_height))
        return FALSE;
    }
  return TRUE;
}

static gboolean
have_same_rules (Version old, Version now)
{
  const BlAutoLayer *a = old.layer->auto_layer;
  const BlAutoLayer *b = now.layer->auto_layer;
  const BlAutoTiler *tiler = bl_project_find_auto_tiler (now.project, b->tiler);

  if (tiler != bl_project_find_auto_tiler (old.project, a->tiler) || a->blockout != b->blockout
      || a->seed != b->seed || a->origin.x != b->origin.x || a->origin.y != b->origin.y
      || old.level->cell_width != now.level->cell_width || old.level->cell_height != now.level->cell_height)
    return FALSE;
  for (guint i = 0; i < tiler->rules->len; i++)
    if (!has_same_results (old.project, now.project, bl_auto_tiler_get_rule (tiler, i)))
      return FALSE;
  return have_same_tile_sizes (old.project, now.project);
}

static void
mark_dirty (Update *update, BlRect area)
{
  BlRect inside = bl_rect_intersect (area, bl_grid_bounds (update->cells));
  BlRect chunks = bl_rect_to_cells (inside, BL_CHUNK_SIDE, BL_CHUNK_SIDE);

  for (int y = chunks.y; y < chunks.y + chunks.height; y++)
    for (int x = chunks.x; x < chunks.x + chunks.width; x++)
      {
        BlRect *dirty = &update->dirty[y * update->cells->chunk_columns + x];
        BlRect chunk = { x * BL_CHUNK_SIDE, y * BL_CHUNK_SIDE, BL_CHUNK_SIDE, BL_CHUNK_SIDE };

        *dirty = bl_rect_union (*dirty, bl_rect_intersect (inside, chunk));
      }
}

/* Returns the box around a chunk's changed cells, which is empty if there are none. */
static BlRect
compare_chunks (const BlGrid *before, const BlGrid *after, int index)
{
  BlSpan old = bl_grid_chunk_span (before, index);
  BlSpan now = bl_grid_chunk_span (after, index);
  BlPoint least = { BL_CHUNK_SIDE, BL_CHUNK_SIDE };
  BlPoint most = { -1, -1 };

  for (int i = 0; i < BL_CHUNK_CELLS; i++)
    if (!bl_cell_equal (bl_span_get (old, i), bl_span_get (now, i)))
      {
        least = (BlPoint){ MIN (least.x, i % BL_CHUNK_SIDE), MIN (least.y, i / BL_CHUNK_SIDE) };
        most = (BlPoint){ MAX (most.x, i % BL_CHUNK_SIDE), i / BL_CHUNK_SIDE };
      }
  return (BlRect){ index % after->chunk_columns * BL_CHUNK_SIDE + least.x,
                   index / after->chunk_columns * BL_CHUNK_SIDE + least.y, most.x - least.x + 1,
                   most.y - least.y + 1 };
}

/* Returns whether there were any. */
static gboolean
mark_changes (Update *update, const BlGrid *before, const BlGrid *after, int margin)
{
  gboolean has_changes = FALSE;

  for (int i = 0; before != after && i < after->chunk_columns * after->chunk_rows; i++)
    {
      BlRect changed =
          before->chunks[i] == after->chunks[i] ? (BlRect){ 0 } : compare_chunks (before, after, i);

      if (bl_rect_is_empty (changed))
        continue;
      mark_dirty (update, bl_rect_grow (changed, margin));
      has_changes = TRUE;
    }
  return has_changes;
}

/* Judges a cell that the edit has changed. One that changes the blockout or the rules too may have moved or
 * renumbered the rules' own tiles, and those must not turn into handwork. */
static gboolean
is_handwork (const Update *update, BlCell cell, BlCell chosen, gboolean was_by_hand)
{
  if (!update->has_new_blockout && !update->has_new_rules)
    return !bl_cell_equal (cell, chosen);
  return !bl_cell_is_empty (cell)
         && (was_by_hand
             || (cell.tileset != update->plain->tileset
                 && !bl_tile_chooser_knows_tile (update->chooser, cell)));
}

static gboolean
is_erased (const BlGrid *marks, int column, int row)
{
  return bl_grid_get (marks, column, row).flags == BL_ERASED_BY_HAND.flags;
}

static gboolean
change_cell (BlGrid *grid, int column, int row, BlCell cell)
{
  if (bl_cell_equal (cell, bl_grid_get (grid, column, row)))
    return FALSE;
  bl_grid_set (grid, column, row, cell);
  return TRUE;
}

static void
update_cell (Update *update, int column, int row, BlCell chosen)
{
  BlCell cell = bl_grid_get (update->cells, column, row);
  BlCell mark = bl_grid_get (update->by_hand, column, row);
  gboolean is_by_hand = !bl_cell_is_empty (mark);

  if (update->unedited != NULL && !bl_cell_equal (cell, bl_grid_get (update->unedited, column, row)))
    is_by_hand = is_handwork (update, cell, chosen, is_by_hand);
  else if (update->old_marks != NULL && is_erased (update->by_hand, column, row)
           && !is_erased (update->old_marks, column, row))
    cell = (BlCell){ 0 };
  update->has_new_marks |=
      change_cell (update->by_hand, column, row, is_by_hand ? bl_handwork_mark (cell) : (BlCell){ 0 });
  update->has_new_cells |= change_cell (update->cells, column, row, is_by_hand ? cell : chosen);
}

static void
update_area (Update *update, BlRect area)
{
  BlCell chosen[BL_CHUNK_CELLS];

  bl_tile_chooser_choose (update->chooser, update->plain->blockout, area, chosen);
  for (int y = area.y, i = 0; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++, i++)
      update_cell (update, x, y,
                   bl_cell_is_empty (chosen[i]) ? bl_plain_cells_get (update->plain, x, y) : chosen[i]);
}

/* An edit that has changed the marks of handwork has seen to them itself. */
static void
find_changes (Update *update, Version old, Version now)
{
  const BlGrid *old_marks = old.layer->auto_layer->by_hand;

  update->has_new_blockout = mark_changes (update, old.plain->blockout, now.plain->blockout,
                                           bl_tile_chooser_get_reach (update->chooser));
  for (guint i = 0; i < MIN (old.plain->upper_count, now.plain->upper_count); i++)
    mark_changes (update, old.plain->upper[i]->grid, now.plain->upper[i]->grid, 0);
  if (mark_changes (update, old_marks, now.layer->auto_layer->by_hand, 0))
    update->old_marks = old_marks;
  if (mark_changes (update, old.layer->grid, now.layer->grid, 0)
      && old_marks == now.layer->auto_layer->by_hand)
    update->unedited = old.layer->grid;
}

static gboolean
have_same_grids (Version old, Version now)
{
  for (guint i = 0; i < now.plain->upper_count; i++)
    if (old.plain->upper[i]->grid != now.plain->upper[i]->grid)
      return FALSE;
  return old.plain->blockout == now.plain->blockout && old.layer->grid == now.layer->grid
         && old.layer->auto_layer->by_hand == now.layer->auto_layer->by_hand;
}

/* `old` has no layer if there is none to compare with. Returns the updated layer, or NULL if it stays. */
static BlLayer *
update_layer (Version old, Version now)
{
  BlPlainCells old_plain, new_plain;

  old.plain = &old_plain;
  now.plain = &new_plain;
  if (old.layer != NULL)
    bl_plain_cells_init (&old_plain, old.project, old.level, old.layer);
  bl_plain_cells_init (&new_plain, now.project, now.level, now.layer);

  gboolean has_new_rules = old.layer == NULL || !have_same_rules (old, now);
  gboolean is_all_dirty = has_new_rules || !bl_plain_cells_are_alike (old.plain, now.plain);

  if (!is_all_dirty && have_same_grids (old, now))
    return NULL;

  g_autoptr (BlTileChooser) chooser = bl_tile_chooser_new (now.project, now.level, now.layer->auto_layer);
  g_autoptr (BlGrid) cells = bl_shared_copy (now.layer->grid);
  g_autoptr (BlGrid) by_hand = bl_shared_copy (now.layer->auto_layer->by_hand);
  int chunks = cells->chunk_columns * cells->chunk_rows;
  g_autofree BlRect *dirty = g_new0 (BlRect, chunks);
  Update update = { chooser, now.plain, cells, by_hand, .dirty = dirty, .has_new_rules = has_new_rules };

  if (old.layer != NULL)
    find_changes (&update, old, now);
  if (is_all_dirty)
    mark_dirty (&update, bl_grid_bounds (cells));
  for (int i = 0; i < chunks; i++)
    if (!bl_rect_is_empty (dirty[i]))
      update_area (&update, dirty[i]);
  if (!update.has_new_cells && !update.has_new_marks)
    return NULL;

  BlLayer *layer = bl_shared_copy (now.layer);

  if (update.has_new_cells)
    bl_shared_set (&layer->grid, cells);
  if (update.has_new_marks)
    bl_shared_set (&bl_layer_edit_auto_layer (layer)->by_hand, by_hand);
  return layer;
}

/* Levels have no ids, but no edit both renames one and moves it. */
static const BlLevel *
find_old_level (const BlProject *before, const BlProject *project, guint index)
{
  const BlLevel *level = bl_project_get_level (project, index);
  const BlLevel *in_place =
      before->levels->len == project->levels->len ? bl_project_get_level (before, index) : NULL;

  if (g_ptr_array_find (before->levels, level, NULL))
    return level;
  if (in_place != NULL && g_str_equal (in_place->name, level->name))
    return in_place;

  int named = bl_project_find_level (before, level->name, NULL);

  return named < 0 ? in_place : bl_project_get_level (before, named);
}

static Version
find_old_version (const BlProject *before, Version now, guint level_index)
{
  const BlLevel *level = find_old_level (before, now.project, level_index);
  int index = level == NULL ? -1 : bl_level_find_layer (level, now.layer->id);

  if (index < 0 || level->width != now.level->width || level->height != now.level->height
      || !bl_layer_is_auto_tiled (before, level, bl_level_get_layer (level, index)))
    return (Version){ 0 };
  return (Version){ before, level, bl_level_get_layer (level, index) };
}

void
bl_project_update_auto_layers (BlProject **project, const BlProject *before)
{
  if (*project == before || ((*project)->auto_tilers->len == 0 && before->auto_tilers->len == 0))
    return;
  bl_project_mend_auto_tiling (project);
  /* Upper layers come first, since the lowest shows the materials that they leave bare. */
  for (guint i = 0; i < (*project)->levels->len; i++)
    for (guint j = bl_project_get_level (*project, i)->layers->len; j-- > 0;)
      {
        const BlLevel *level = bl_project_get_level (*project, i);
        Version now = { *project, level, bl_level_get_layer (level, j) };
        g_autoptr (BlLayer) updated =
            now.layer->auto_layer == NULL ? NULL : update_layer (find_old_version (before, now, i), now);

        if (updated != NULL)
          bl_shared_set (&bl_project_edit_level (bl_shared_edit (project), i)->layers->pdata[j], updated);
      }
}
