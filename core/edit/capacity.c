/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/capacity.h"

#include "core/base/error.h"
#include "core/base/size-limits.h"
#include "core/model/level/prefab.h"

#include <glib/gi18n.h>

gint64
bl_level_count_cells (const BlLevel *level)
{
  gint64 cells = 0;

  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->kind == BL_LAYER_TILES)
      cells += (gint64) level->width * level->height;
  return cells;
}

gboolean
bl_project_has_capacity_for_cells (const BlProject *project, gint64 more, GError **error)
{
  gint64 cells = more;

  for (guint i = 0; i < bl_project_count_maps (project); i++)
    cells += bl_level_count_cells (bl_project_get_map (project, i));
  return cells <= (gint64) BL_MAX_PROJECT_CELLS
         || bl_fail (error, BL_ERROR_LIMIT, _ ("A project can have %d cells in all its tile layers together"),
                     BL_MAX_PROJECT_CELLS);
}

gboolean
bl_project_has_capacity_for_layer (const BlProject *project, const BlLevel *level, BlLayerKind kind,
                                   GError **error)
{
  if (level->layers->len >= BL_MAX_LAYERS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("A level can have %d layers"), BL_MAX_LAYERS);
  return kind != BL_LAYER_TILES
         || bl_project_has_capacity_for_cells (project, (gint64) level->width * level->height, error);
}
