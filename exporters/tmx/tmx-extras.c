/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/tmx/tmx-extras.h"

#include "core/model/level/tile-placement.h"

static gboolean
has_offset (BlCell cell)
{
  return cell.offset_x != 0 || cell.offset_y != 0;
}

static gboolean
has_own_flags (BlCell cell)
{
  return cell.flags != 0 || cell.ignores_defaults;
}

/* Returns a cell with every bit that any cell of the grid has set, and perhaps more. The dictionary answers
 * for all the chunks that are as they were read. */
static BlCell
combine_cells (const BlGrid *grid)
{
  guint64 bits = 0;

  for (guint i = 0; i < grid->dictionary->count; i++)
    bits |= grid->dictionary->values[i];
  for (int i = 0; i < grid->chunk_columns * grid->chunk_rows; i++)
    {
      BlSpan span = bl_grid_chunk_span (grid, i);

      if (span.cells != NULL && span.numbers == NULL)
        for (int index = 0; index < BL_CHUNK_CELLS; index++)
          bits |= span.cells[index];
    }
  return bl_cell_from_bits (bits);
}

/* Returns the first column from `column` whose cell passes the test, or the grid's width. An empty cell must
 * fail it. */
static inline int
find_column (const BlGrid *grid, int column, int row, gboolean (*test) (BlCell cell))
{
  for (int length; column < grid->width; column += length)
    {
      BlSpan span = bl_grid_span (grid, column, row, &length);

      for (int i = 0; span.cells != NULL && i < length; i++)
        if (test (bl_span_get (span, i)))
          return column + i;
    }
  return grid->width;
}

/* Returns the key of the `index`th of a rectangle's cells. `covered` below maps each to an array of the
 * BlRect that reach into that cell. */
static gpointer
get_cell_key (BlRect cells, int index)
{
  return GUINT_TO_POINTER ((guint) (cells.x + index % cells.width) << 16
                           | (guint16) (cells.y + index / cells.width));
}

static void
cover (GHashTable *covered, const BlLevel *level, BlRect bounds)
{
  BlRect cells = bl_rect_to_cells (bounds, level->cell_width, level->cell_height);

  for (int i = 0; i < cells.width * cells.height; i++)
    {
      GArray *boxes = g_hash_table_lookup (covered, get_cell_key (cells, i));

      if (boxes == NULL)
        {
          boxes = g_array_new (FALSE, FALSE, sizeof (BlRect));
          g_hash_table_insert (covered, get_cell_key (cells, i), boxes);
        }
      g_array_append_val (boxes, bounds);
    }
}

static gboolean
overlaps_covered (GHashTable *covered, const BlLevel *level, BlRect bounds)
{
  BlRect cells = bl_rect_to_cells (bounds, level->cell_width, level->cell_height);

  for (int i = 0; i < cells.width * cells.height; i++)
    {
      const GArray *boxes = g_hash_table_lookup (covered, get_cell_key (cells, i));

      for (guint box = 0; boxes != NULL && box < boxes->len; box++)
        if (!bl_rect_is_empty (bl_rect_intersect (g_array_index (boxes, BlRect, box), bounds)))
          return TRUE;
    }
  return FALSE;
}

/* Tiled draws objects after all cells, so a tile that lies over a tile object must become one too. */
static void
find_tile_objects (const BlProject *project, const BlLevel *level, const BlLayer *layer, GArray *tiles)
{
  const BlGrid *grid = layer->grid;
  g_autoptr (GHashTable) covered = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (int row = 0; row < grid->height; row++)
    for (int column = tiles->len == 0 ? find_column (grid, 0, row, has_offset) : 0; column < grid->width;
         column++)
      {
        BlCell cell = bl_grid_get (grid, column, row);
        BlPlacement tile;

        if (!bl_placement_init (&tile, project, level, layer, cell, column, row)
            || !(has_offset (cell) || overlaps_covered (covered, level, tile.bounds)))
          continue;
        cover (covered, level, tile.bounds);
        g_array_append_val (tiles, tile);
      }
}

static gboolean
has_same_flags (BlCell a, BlCell b)
{
  return a.flags == b.flags && a.ignores_defaults == b.ignores_defaults;
}

static void
find_flag_runs (const BlLevel *level, const BlGrid *grid, GArray *runs)
{
  for (int row = 0; row < grid->height; row++)
    for (int column = 0, length; (column = find_column (grid, column, row, has_own_flags)) < grid->width;
         column += length)
      {
        BlCell first = bl_grid_get (grid, column, row);

        length = 1;
        while (has_same_flags (bl_grid_get (grid, column + length, row), first))
          length++;

        BlTmxFlagRun run = { { column * level->cell_width, row * level->cell_height,
                               length * level->cell_width, level->cell_height },
                             first.flags,
                             first.ignores_defaults };

        g_array_append_val (runs, run);
      }
}

BlTmxExtras *
bl_tmx_extras_find (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  BlTmxExtras *extras = g_new (BlTmxExtras, 1);
  BlCell combined = layer->kind == BL_LAYER_TILES ? combine_cells (layer->grid) : (BlCell){ 0 };

  extras->tile_objects = g_array_new (FALSE, FALSE, sizeof (BlPlacement));
  extras->flag_runs = g_array_new (FALSE, FALSE, sizeof (BlTmxFlagRun));
  if (has_offset (combined))
    find_tile_objects (project, level, layer, extras->tile_objects);
  if (has_own_flags (combined))
    find_flag_runs (level, layer->grid, extras->flag_runs);
  return extras;
}

void
bl_tmx_extras_free (BlTmxExtras *extras)
{
  g_array_unref (extras->tile_objects);
  g_array_unref (extras->flag_runs);
  g_free (extras);
}
