/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cells/cell-window.h"

#include "core/bake/cell-flags.h"
#include "core/model/game/behaviour.h"

#define LONGEST_SLOPE 4

BlPackCollision
bl_level_collision_layout (const BlLevel *level)
{
  return (BlPackCollision){
    .columns = level->width,
    .rows = level->height,
    .cell_width = level->cell_width,
    .cell_height = level->cell_height,
    .longest_slope =
        bl_properties_parameter (level->properties, BL_PARAMETER_STEEP_SLOPES) ? 1 : LONGEST_SLOPE,
  };
}

void
bl_cell_window_read (BlCellWindow *window, const BlProject *project, const BlLevel *level, BlMachine machine,
                     BlRect cells)
{
  BlPackCollision layout = bl_level_collision_layout (level);

  bl_cell_window_clear (window);
  window->cells = bl_rect_intersect (cells, (BlRect){ 0, 0, level->width, level->height });
  layout.columns = window->cells.width;
  layout.rows = window->cells.height;

  gsize count = (gsize) layout.columns * layout.rows;

  window->flags = g_new0 (guint16, count + 1);
  bl_join_cell_flags_in (project, level, machine, TRUE, window->cells, window->flags);
  for (gsize i = 0; i < count; i++)
    window->flags[i] = bl_side_view_flags (window->flags[i]);
  bl_collision_open (&window->map, &layout, (BlFar) window->flags);
}

void
bl_cell_window_clear (BlCellWindow *window)
{
  g_clear_pointer (&window->flags, g_free);
}

BlSlopePart
bl_level_slope_part (const BlProject *project, const BlLevel *level, BlMachine machine, BlPoint cell)
{
  g_auto (BlCellWindow) window = { 0 };

  bl_cell_window_read (&window, project, level, machine,
                       (BlRect){ cell.x - LONGEST_SLOPE, cell.y, 2 * LONGEST_SLOPE + 1, 1 });

  int column = cell.x - window.cells.x;

  if (!(window.flags[column] & BL_COLLISION_SLOPE))
    return (BlSlopePart){ 1, 0 };
  return bl_collision_slope_part (&window.map, column, 0);
}
