/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/cell-flags.h"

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

void
bl_join_cell_flags (const BlProject *project, const BlLevel *level, BlMachine machine, guint16 *flags)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES && bl_layer_is_for (layer, machine)
          && bl_playfield_follows_camera (bl_level_get_playfield (level, layer->playfield)))
        add_layer (project, level, layer, flags);
    }
}
