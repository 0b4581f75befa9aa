/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/replace-tile.h"

#include "core/edit/blockout/auto-references.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/stamp.h"
#include "core/model/level/prefab.h"
#include "core/model/level/tile-placement.h"

typedef struct
{
  BlCell old;
  BlCell new;
  int limit;
  guint *count;
} Replacement;

static BlCell
replace_cell (BlCell cell, BlPoint at, gconstpointer data)
{
  const Replacement *replacement = data;

  if (cell.tileset != replacement->old.tileset || cell.tile != replacement->old.tile)
    return cell;

  BlCell turned = replacement->new;
  BlCell replaced = cell;

  /* The diagonal comes first, and the mirrors in either order. */
  for (guint flip = BL_FLIP_DIAGONAL; flip != 0; flip >>= 1)
    if (cell.flips & flip)
      turned = bl_cell_flip (turned, flip);
  replaced.tileset = turned.tileset;
  replaced.tile = turned.tile;
  replaced.flips = turned.flips;
  replaced.offset_x = CLAMP (cell.offset_x, -replacement->limit, replacement->limit);
  replaced.offset_y = CLAMP (cell.offset_y, -replacement->limit, replacement->limit);
  *replacement->count += !bl_cell_equal (cell, replaced);
  return replaced;
}

static BlCell
replace_in_rule (BlCell cell, gconstpointer replacement)
{
  return replace_cell (cell, (BlPoint){ 0 }, replacement);
}

static guint
replace_in_layer (BlProject *project, guint level_index, guint layer_index, BlCell old, BlCell new)
{
  const BlLevel *level = bl_project_get_map (project, level_index);
  g_autoptr (BlGrid) grid = bl_shared_copy (bl_level_get_layer (level, layer_index)->grid);
  g_autoptr (BlSelection) painted = bl_selection_new_painted (grid);
  guint count = 0;
  Replacement replacement = { old, new, bl_offset_limit (bl_project_cell_tileset (project, new), level),
                              &count };

  if (bl_area_edit (grid, painted, replace_cell, &replacement))
    bl_shared_set (&bl_level_edit_layer (bl_project_edit_map (project, level_index), layer_index)->grid,
                   grid);
  return count;
}

guint
bl_project_replace_tile (BlProject *project, int level_index, guint layer_id, BlCell old, BlCell new)
{
  guint count = 0;

  if (old.tileset == 0 || bl_project_cell_tile (project, new) == NULL)
    return 0;
  if (level_index < 0)
    bl_project_change_rule_tiles (project, replace_in_rule,
                                  &(Replacement){ old, new, BL_MAX_CELL_OFFSET, &count });
  for (guint i = 0; i < bl_project_count_maps (project); i++)
    for (guint j = 0; j < bl_project_get_map (project, i)->layers->len; j++)
      {
        const BlLayer *layer = bl_level_get_layer (bl_project_get_map (project, i), j);
        gboolean is_meant =
            level_index < 0 || (level_index == (int) i && (layer_id == 0 || layer_id == layer->id));

        if (is_meant && layer->kind == BL_LAYER_TILES && !layer->locked)
          count += replace_in_layer (project, i, j, old, new);
      }
  return count;
}
