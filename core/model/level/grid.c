/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/grid.h"

struct BlChunk
{
  BlShared shared;
};

typedef struct
{
  BlChunk chunk;
  guint64 cells[BL_CHUNK_CELLS];
} PlainChunk;

typedef struct
{
  BlChunk chunk;
  guint16 numbers[BL_CHUNK_CELLS];
} NumberedChunk;

static const BlSharedClass plain_class = { sizeof (PlainChunk), NULL, NULL };
static const BlSharedClass numbered_class = { sizeof (NumberedChunk), NULL, NULL };

static gsize
count_chunks (const BlGrid *grid)
{
  return (gsize) grid->chunk_columns * grid->chunk_rows;
}

static void
adopt_grid (gpointer copy)
{
  BlGrid *grid = copy;

  grid->chunks = g_memdup2 (grid->chunks, count_chunks (grid) * sizeof (BlChunk *));
  for (gsize i = 0; i < count_chunks (grid); i++)
    bl_shared_ref (grid->chunks[i]);
  bl_shared_ref (grid->dictionary);
}

static void
clear_grid (gpointer part)
{
  BlGrid *grid = part;

  for (gsize i = 0; i < count_chunks (grid); i++)
    bl_shared_unref (grid->chunks[i]);
  g_free (grid->chunks);
  bl_shared_unref (grid->dictionary);
}

BlGrid *
bl_grid_new (int width, int height)
{
  static const BlSharedClass class = { sizeof (BlGrid), adopt_grid, clear_grid };
  BlGrid *grid = bl_shared_new (&class);

  grid->width = width;
  grid->height = height;
  grid->chunk_columns = (width + BL_CHUNK_SIDE - 1) / BL_CHUNK_SIDE;
  grid->chunk_rows = (height + BL_CHUNK_SIDE - 1) / BL_CHUNK_SIDE;
  grid->chunks = g_new0 (BlChunk *, count_chunks (grid));
  grid->dictionary = bl_dictionary_new ();
  return grid;
}

static inline BlChunk **
find_chunk (const BlGrid *grid, guint column, guint row)
{
  return &grid->chunks[row / BL_CHUNK_SIDE * grid->chunk_columns + column / BL_CHUNK_SIDE];
}

static inline guint
index_in_chunk (guint column, guint row)
{
  return row % BL_CHUNK_SIDE * BL_CHUNK_SIDE + column % BL_CHUNK_SIDE;
}

static inline gboolean
is_inside (const BlGrid *grid, int column, int row)
{
  return (guint) column < (guint) grid->width && (guint) row < (guint) grid->height;
}

static inline gboolean
is_plain (const BlChunk *chunk)
{
  return chunk != NULL && chunk->shared.class == &plain_class;
}

static inline BlSpan
span_from (const BlGrid *grid, const BlChunk *chunk, guint index)
{
  if (chunk == NULL)
    return (BlSpan){ NULL };
  if (is_plain (chunk))
    return (BlSpan){ ((const PlainChunk *) chunk)->cells + index };
  return (BlSpan){ grid->dictionary->values, ((const NumberedChunk *) chunk)->numbers + index };
}

BlSpan
bl_grid_span (const BlGrid *grid, int column, int row, int *length)
{
  *length = MIN (BL_CHUNK_SIDE - column % BL_CHUNK_SIDE, grid->width - column);
  return span_from (grid, *find_chunk (grid, column, row), index_in_chunk (column, row));
}

BlSpan
bl_grid_chunk_span (const BlGrid *grid, int index)
{
  return span_from (grid, grid->chunks[index], 0);
}

BlCell
bl_grid_get (const BlGrid *grid, int column, int row)
{
  if (!is_inside (grid, column, row))
    return (BlCell){ 0 };
  return bl_span_get (span_from (grid, *find_chunk (grid, column, row), index_in_chunk (column, row)), 0);
}

/* Returns where the cell is kept, in a plain chunk that nothing else holds. */
static guint64 *
edit_cells (BlGrid *grid, int column, int row)
{
  BlChunk **chunk = find_chunk (grid, column, row);

  if (!is_plain (*chunk))
    {
      BlSpan old = span_from (grid, *chunk, 0);
      PlainChunk *plain = bl_shared_new (&plain_class);

      for (int i = 0; old.cells != NULL && i < BL_CHUNK_CELLS; i++)
        plain->cells[i] = bl_cell_bits (bl_span_get (old, i));
      bl_shared_unref (*chunk);
      *chunk = &plain->chunk;
    }
  return ((PlainChunk *) bl_shared_edit (chunk))->cells + index_in_chunk (column, row);
}

void
bl_grid_set (BlGrid *grid, int column, int row, BlCell cell)
{
  if (is_inside (grid, column, row) && !bl_cell_equal (bl_grid_get (grid, column, row), cell))
    *edit_cells (grid, column, row) = bl_cell_bits (cell);
}

void
bl_grid_set_row (BlGrid *grid, int row, const BlCell *cells, int count)
{
  for (int column = 0, length; column < count; column += length)
    {
      BlSpan old = bl_grid_span (grid, column, row, &length);
      int same = 0;

      length = MIN (length, count - column);
      while (same < length && bl_cell_equal (bl_span_get (old, same), cells[column + same]))
        same++;
      if (same < length)
        memcpy (edit_cells (grid, column, row), cells + column, length * sizeof (BlCell));
    }
}

guint16
bl_grid_number_run (BlGrid *grid, int column, int row, BlCell cell, int count)
{
  guint16 number = bl_dictionary_number (bl_shared_edit (&grid->dictionary), bl_cell_bits (cell));

  for (int i = 0; number == BL_UNNUMBERED && i < count; i++)
    bl_grid_set (grid, column + i, row, cell);
  return number;
}

/* The cells must all lie in one chunk. */
static inline __attribute__ ((always_inline)) void
set_span_numbers (BlGrid *grid, int column, int row, const guint16 *numbers, int count)
{
  static const guint16 empty[BL_CHUNK_SIDE];
  BlChunk **chunk = find_chunk (grid, column, row);

  if (*chunk == NULL && memcmp (numbers, empty, count * sizeof *numbers) == 0)
    return;
  if (*chunk == NULL)
    *chunk = bl_shared_new (&numbered_class);
  if (!is_plain (*chunk))
    memcpy (((NumberedChunk *) bl_shared_edit (chunk))->numbers + index_in_chunk (column, row), numbers,
            count * sizeof *numbers);
  else
    for (int i = 0; i < count; i++)
      if (numbers[i] != BL_UNNUMBERED)
        bl_grid_set (grid, column + i, row, bl_cell_from_bits (grid->dictionary->values[numbers[i]]));
}

void
bl_grid_set_numbers (BlGrid *grid, int column, int row, const guint16 *numbers, int count)
{
  for (int done = 0, length; done < count; done += length)
    {
      length = MIN (BL_CHUNK_SIDE - (column + done) % BL_CHUNK_SIDE, count - done);
      /* A constant length is copied several times as fast. */
      if (length == BL_CHUNK_SIDE)
        set_span_numbers (grid, column + done, row, numbers + done, BL_CHUNK_SIDE);
      else
        set_span_numbers (grid, column + done, row, numbers + done, length);
    }
}

void
bl_grid_foreach_change (const BlGrid *before, const BlGrid *after, BlCellChangeFunc visit, gpointer data)
{
  if (before == after)
    return;
  for (gsize chunk = 0; chunk < count_chunks (after); chunk++)
    {
      int left = (int) (chunk % after->chunk_columns) * BL_CHUNK_SIDE;
      int top = (int) (chunk / after->chunk_columns) * BL_CHUNK_SIDE;

      if (before->chunks[chunk] == after->chunks[chunk])
        continue;

      BlSpan old_cells = span_from (before, before->chunks[chunk], 0);
      BlSpan new_cells = span_from (after, after->chunks[chunk], 0);

      for (int i = 0; i < BL_CHUNK_CELLS; i++)
        {
          BlCell old_cell = bl_span_get (old_cells, i);
          BlCell new_cell = bl_span_get (new_cells, i);

          if (!bl_cell_equal (old_cell, new_cell))
            visit (left + i % BL_CHUNK_SIDE, top + i / BL_CHUNK_SIDE, old_cell, new_cell, data);
        }
    }
}
