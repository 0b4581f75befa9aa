/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A layer's cells, in square chunks. A chunk that was never painted takes no memory. One that was read from a
 * file holds its cells' numbers in the grid's dictionary, until an edit gives it the cells themselves. */
#pragma once

#include "core/base/dictionary.h"
#include "core/base/rect.h"
#include "core/model/level/cell.h"

#define BL_CHUNK_SIDE 32
#define BL_CHUNK_CELLS (BL_CHUNK_SIDE * BL_CHUNK_SIDE)

typedef struct BlChunk BlChunk;

typedef struct
{
  BlShared shared;
  int width;
  int height;
  int chunk_columns;
  int chunk_rows;
  BlChunk **chunks;
  BlDictionary *dictionary; /* of the bits of cells */
} BlGrid;

/* A span is a run of cells in one chunk. It is valid until the grid changes. */
typedef struct
{
  const guint64 *cells;   /* NULL where there is no chunk, so that all are empty */
  const guint16 *numbers; /* the index in `cells` of each cell; NULL if they are in order */
} BlSpan;

static inline BlCell
bl_span_get (BlSpan span, int index)
{
  if (span.cells == NULL)
    return (BlCell){ 0 };
  return bl_cell_from_bits (span.cells[span.numbers == NULL ? index : span.numbers[index]]);
}

BlGrid *bl_grid_new (int width, int height);

static inline BlRect
bl_grid_bounds (const BlGrid *grid)
{
  return (BlRect){ 0, 0, grid->width, grid->height };
}

/* Cells outside the grid read as empty, and writing them does nothing. */
BlCell bl_grid_get (const BlGrid *grid, int column, int row);
void bl_grid_set (BlGrid *grid, int column, int row, BlCell cell);

/* Sets the first `count` cells of a row, a chunk at a time. They must lie inside the grid. */
void bl_grid_set_row (BlGrid *grid, int row, const BlCell *cells, int count);

/* Returns the cells from this one to the right edge of its chunk or of the grid, and gives their count. */
BlSpan bl_grid_span (const BlGrid *grid, int column, int row, int *length);

/* Returns all the cells of one of `chunks`, row by row. */
BlSpan bl_grid_chunk_span (const BlGrid *grid, int index);

/* A file's reader fills a new grid with these two. The first returns the dictionary's number for a run of
 * `count` equal cells, and the second stores a row of such numbers. If the dictionary is full, the first sets
 * the cells itself and returns BL_UNNUMBERED, which the second skips. */
guint16 bl_grid_number_run (BlGrid *grid, int column, int row, BlCell cell, int count);
void bl_grid_set_numbers (BlGrid *grid, int column, int row, const guint16 *numbers, int count);

typedef void (*BlCellChangeFunc) (int column, int row, BlCell before, BlCell after, gpointer data);

/* Visits the cells that differ between two grids of one size, chunk by chunk, skipping shared chunks. */
void bl_grid_foreach_change (const BlGrid *before, const BlGrid *after, BlCellChangeFunc visit,
                             gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlGrid, bl_shared_unref)
