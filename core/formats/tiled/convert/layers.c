/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks into the layers of the level that is being made, and adds new ones. */
#include "core/edit/capacity.h"
#include "core/formats/tiled/convert/convert.h"

const BlTiledOrigin *
bl_tiled_get_origin (const BlTiledConverter *converter, const BlLayer *layer)
{
  return g_hash_table_lookup (converter->notes->origins, GUINT_TO_POINTER (layer->id));
}

BlLayer *
bl_tiled_add_layer_like (BlTiledConverter *converter, guint index, BlLayerKind kind, guint place)
{
  BlLevel *level = converter->level;
  const BlLayer *layer = bl_level_get_layer (level, index);

  if (!bl_project_has_capacity_for_layer (converter->project, level, kind, NULL))
    return NULL;

  BlLayer *added = kind == BL_LAYER_TILES ? bl_layer_new_tiles (layer->name, level->width, level->height)
                                          : bl_layer_new_objects (layer->name);

  added->playfield = layer->playfield;
  added->visible = layer->visible;
  added->is_marker = layer->is_marker;
  added->locked = layer->locked;
  added->left_out = layer->left_out;
  added->flags = layer->flags;
  bl_shared_set (&added->properties, layer->properties);
  bl_level_insert_layer (level, (int) place, added);
  /* Its id may be that of a layer that has been removed. */
  g_hash_table_remove (converter->notes->origins, GUINT_TO_POINTER (added->id));
  return added;
}

/* A grid that has not been edited has all its different cells in its dictionary, which spares going through
 * them. */
static gboolean
is_as_read (const BlGrid *grid)
{
  for (int i = 0; i < grid->chunk_columns * grid->chunk_rows; i++)
    if (bl_grid_chunk_span (grid, i).cells != NULL && bl_grid_chunk_span (grid, i).numbers == NULL)
      return FALSE;
  return grid->dictionary != NULL;
}

static void
list_grid (const BlGrid *grid, GArray *cells)
{
  g_autoptr (BlDictionary) seen = bl_dictionary_new ();

  for (int i = 0; i < grid->chunk_columns * grid->chunk_rows; i++)
    {
      BlSpan span = bl_grid_chunk_span (grid, i);

      for (int index = 0; span.cells != NULL && index < BL_CHUNK_CELLS; index++)
        {
          BlCell cell = bl_span_get (span, index);
          guint count = seen->count;

          if (bl_dictionary_number (seen, bl_cell_bits (cell)) == BL_UNNUMBERED || seen->count > count)
            g_array_append_val (cells, cell);
        }
    }
}

GArray *
bl_tiled_list_cells (const BlLayer *layer)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (BlCell));

  if (layer->kind == BL_LAYER_OBJECTS)
    for (guint i = 0; i < layer->objects->len; i++)
      g_array_append_vals (cells, &bl_layer_get_object (layer, i)->tile, 1);
  else if (is_as_read (layer->grid))
    g_array_append_vals (cells, layer->grid->dictionary->values, layer->grid->dictionary->count);
  else
    list_grid (layer->grid, cells);
  return cells;
}
