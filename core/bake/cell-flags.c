/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cell-flags.h"

#include "core/model/game/behaviour.h"
#include "core/model/game/object-pose.h"

static void
add_layer (const BlProject *project, const BlLevel *level, const BlLayer *layer, guint16 *flags)
{
  for (int row = 0; row < level->height; row++)
    for (int column = 0, length; column < level->width; column += length)
      {
        BlSpan span = bl_grid_span (layer->grid, column, row, &length);

        for (int i = 0; span.cells != NULL && i < length; i++)
          flags[(gsize) row * level->width + column + i] |=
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
bl_join_cell_flags (const BlProject *project, const BlLevel *level, BlMachine machine, gboolean is_for_play,
                    guint16 *flags)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (bl_layer_gives_flags (level, layer, machine) && !(is_for_play && bl_layer_starts_hidden (layer)))
        add_layer (project, level, layer, flags);
    }
}

guint16
bl_cell_flags_for_play (const BlDisplayPlan *plan, guint16 flags)
{
  /* A slope on a layer that is solid as a whole is still a slope. Seen from above, it is whatever else it is.
   */
  if (flags & (BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN) && flags & BL_FLAG_SOLID && plan->hero != NULL
      && bl_object_parameter (plan->project, plan->hero, BL_PARAMETER_PLATFORMER))
    flags &= ~BL_FLAG_SOLID;
  return flags & ~BL_FLAG_CLOSE;
}
