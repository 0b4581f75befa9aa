/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/core/canvas/random-terrain-edits.h"

#include "core/edit/art/terrain-flags.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/offset-edits.h"
#include "core/edit/tools/terrain-flood.h"
#include "core/edit/tools/terrain-seams.h"

void
bl_random_terrain_edit (GRand *dice, BlProject *project, BlLayer *layer)
{
  g_autoptr (BlGrid) before = bl_shared_ref (layer->grid);
  BlGrid *grid = bl_layer_edit_grid (layer);
  BlPoint cell = { g_rand_int_range (dice, -1, grid->width), g_rand_int_range (dice, -1, grid->height) };
  BlPoint by = { g_rand_int_range (dice, -3, 4), g_rand_int_range (dice, -3, 4) };
  g_autoptr (BlSelection) area = bl_selection_new_rect ((BlRect){ cell.x, cell.y, 5, 4 });
  g_autoptr (BlTerrainBrush) brush =
      bl_terrain_brush_new (project, (BlTerrainSettings){ .terrain = 1, .spares_other_tiles = TRUE });

  switch (g_rand_int_range (dice, 0, 8))
    {
    case 0:
      bl_project_set_terrain_flags (project, 0, 1, g_rand_boolean (dice) ? BL_FLAG_SOLID : BL_FLAG_CLOSE);
      break;
    case 1:
      bl_layer_nudge (layer, by);
      break;
    case 2:
    case 3:
      bl_terrain_flood_fill (brush, grid, cell, BL_WANG_TOP_LEFT, NULL);
      break;
    case 4:
      bl_area_erase (grid, area);
      bl_terrain_mend_seams (project, grid, before, FALSE);
      break;
    default:
      bl_area_move (grid, area, by);
      bl_terrain_mend_seams (project, grid, before, TRUE);
    }
}
