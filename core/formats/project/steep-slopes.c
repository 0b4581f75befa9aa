/* SPDX-License-Identifier: GPL-3.0-or-later */
/* In version 1, slope cells side by side were a saw-tooth, and not one gentle slope. */
#include "core/formats/project/parts.h"
#include "core/model/game/behaviour.h"

#define SLOPES (BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN)

static guint16
slopes_at (const BlProject *project, const BlLevel *level, int column, int row)
{
  guint16 flags = 0;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES)
        flags |= bl_project_cell_flags (project, layer, bl_grid_get (layer->grid, column, row));
    }
  return flags & SLOPES;
}

static gboolean
dictionary_has_slope (const BlProject *project, const BlLayer *layer)
{
  const BlDictionary *dictionary = layer->grid->dictionary;

  for (guint i = 0; dictionary != NULL && i < dictionary->count; i++)
    if (bl_project_cell_flags (project, layer, bl_cell_from_bits (dictionary->values[i])) & SLOPES)
      return TRUE;
  return FALSE;
}

static gboolean
has_slope_pair (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  gboolean reads_numbered_cells = dictionary_has_slope (project, layer);

  for (int row = 0; row < level->height; row++)
    for (int column = 0, length; column < level->width; column += length)
      {
        BlSpan span = bl_grid_span (layer->grid, column, row, &length);

        if (span.cells == NULL || (span.numbers != NULL && !reads_numbered_cells))
          continue;
        for (int i = 0; i < length; i++)
          {
            guint16 slope = bl_project_cell_flags (project, layer, bl_span_get (span, i)) & SLOPES;

            if (slope != 0 && (slope & slopes_at (project, level, column + i + 1, row)))
              return TRUE;
          }
      }
  return FALSE;
}

void
bl_keep_steep_slopes (const BlProject *project, BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->kind == BL_LAYER_TILES
        && has_slope_pair (project, level, bl_level_get_layer (level, i)))
      {
        bl_properties_imply (&level->properties, bl_parameter_info (BL_PARAMETER_STEEP_SLOPES)->property,
                             BL_PROPERTY_BOOL, "true");
        return;
      }
}
