/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/tools/flag-edits.h"

#define SLOPES (BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN)

typedef struct
{
  const BlProject *project;
  const BlLayer *layer;
  guint16 cleared;
  guint16 set;
} Change;

static BlCell
reset_cell (BlCell cell, BlPoint at, gconstpointer data)
{
  cell.flags = 0;
  cell.ignores_defaults = FALSE;
  return cell;
}

static BlCell
change_cell (BlCell cell, BlPoint at, gconstpointer data)
{
  const Change *change = data;
  guint16 flags = bl_project_cell_flags (change->project, change->layer, cell);
  guint16 wanted = (flags & ~change->cleared) | change->set;
  guint16 defaults = bl_project_cell_flags (change->project, change->layer, reset_cell (cell, at, NULL));

  if (wanted == flags)
    return cell;
  cell.ignores_defaults = (defaults & ~wanted) != 0;
  cell.flags = cell.ignores_defaults ? wanted : wanted & ~defaults;
  return cell;
}

gboolean
bl_area_set_flag (const BlProject *project, BlLayer *layer, const BlSelection *area, BlFlag flag,
                  gboolean is_set)
{
  Change change = { project, layer, is_set && flag & SLOPES ? SLOPES : flag, is_set ? flag : 0 };

  return bl_area_edit (bl_layer_edit_grid (layer), area, change_cell, &change);
}

gboolean
bl_area_reset_flags (BlGrid *grid, const BlSelection *area)
{
  return bl_area_edit (grid, area, reset_cell, NULL);
}
