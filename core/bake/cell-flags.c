/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cell-flags.h"

#include "core/model/game/behaviour.h"
#include "core/model/game/object-pose.h"

static void
add_layer (const BlProject *project, const BlLayer *layer, BlRect cells, guint16 *flags)
{
  for (int row = 0; row < cells.height; row++)
    for (int column = 0, length; column < cells.width; column += length)
      {
        BlSpan span = bl_grid_span (layer->grid, cells.x + column, cells.y + row, &length);

        for (int i = 0; span.cells != NULL && i < MIN (length, cells.width - column); i++)
          flags[(gsize) row * cells.width + column + i] |=
              bl_project_cell_flags (project, layer, bl_span_get (span, i));
      }
}

gboolean
bl_layer_gives_flags (const BlLevel *level, const BlLayer *layer, BlMachine machine)
{
  return layer->kind == BL_LAYER_TILES && bl_layer_is_for (layer, machine)
         && bl_playfield_follows_camera (bl_level_get_playfield (level, layer->playfield));
}

void
bl_join_cell_flags_in (const BlProject *project, const BlLevel *level, BlMachine machine,
                       gboolean is_for_play, BlRect cells, guint16 *flags)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (bl_layer_gives_flags (level, layer, machine) && !(is_for_play && bl_layer_starts_hidden (layer)))
        add_layer (project, layer, cells, flags);
    }
}

void
bl_join_cell_flags (const BlProject *project, const BlLevel *level, BlMachine machine, gboolean is_for_play,
                    guint16 *flags)
{
  bl_join_cell_flags_in (project, level, machine, is_for_play, (BlRect){ 0, 0, level->width, level->height },
                         flags);
}

guint16
bl_cell_flags_for_play (const BlDisplayPlan *plan, guint16 flags)
{
  /* Seen from above, a slope is whatever else it is. */
  if (bl_side_view_flags (flags) != flags && plan->hero != NULL
      && bl_object_parameter (plan->project, plan->hero, BL_PARAMETER_PLATFORMER))
    flags = bl_side_view_flags (flags);
  return flags & ~BL_FLAG_CLOSE;
}
