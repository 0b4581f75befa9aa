/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/plain-cells.h"

#include "core/edit/blockout/blockout-edits.h"
#include "core/edit/blockout/materials.h"

void
bl_plain_cells_init (BlPlainCells *plain, const BlProject *project, const BlLevel *level,
                     const BlLayer *auto_layer)
{
  guint blockout = bl_layer_get_blockout (auto_layer);
  g_autoptr (GPtrArray) layers = bl_level_list_auto_layers (level, blockout);
  guint tileset = bl_project_find_auto_tiler (project, auto_layer->auto_layer->tiler)->tileset;
  int index = bl_project_tileset_index (project, tileset);
  BlMaterial material;

  *plain = (BlPlainCells){ bl_level_get_layer (level, bl_level_find_layer (level, blockout))->grid, tileset };
  if (layers->pdata[0] != auto_layer)
    return;
  for (guint id = 0; id < BL_MAX_MATERIALS; id++)
    plain->is_shown[id] = bl_project_get_material (project, index, id, &material) && !material.is_invisible;
  for (guint i = 1; i < layers->len; i++)
    plain->upper[plain->upper_count++] = layers->pdata[i];
}

gboolean
bl_plain_cells_are_alike (const BlPlainCells *a, const BlPlainCells *b)
{
  return a->upper_count == b->upper_count && memcmp (a->is_shown, b->is_shown, sizeof a->is_shown) == 0;
}

BlCell
bl_plain_cells_get (const BlPlainCells *plain, int column, int row)
{
  BlCell cell = bl_grid_get (plain->blockout, column, row);

  if (cell.tileset != plain->tileset || cell.tile >= BL_MAX_MATERIALS || !plain->is_shown[cell.tile])
    return (BlCell){ 0 };
  for (guint i = 0; i < plain->upper_count; i++)
    if (bl_grid_get (plain->upper[i]->grid, column, row).tileset != 0)
      return (BlCell){ 0 };
  return cell;
}
