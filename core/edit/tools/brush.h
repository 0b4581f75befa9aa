/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Painting with a stamp. Each way of painting returns whether it changed any cell, and its points may be
 * outside the grid. */
#pragma once

#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/stamp.h"

typedef enum
{
  BL_SCATTER_BOTH,
  BL_SCATTER_ACROSS,
  BL_SCATTER_DOWN,
} BlScatterAxes;

typedef struct
{
  gboolean is_random; /* each cell gets one of the stamp's tiles, by their probabilities */
  BlPoint offset;     /* in pixels, added to each tile's */
  int scatter;        /* the largest random offset added to that, in pixels, plus or minus on each axis */
  int scatter_step;   /* random offsets are multiples of this; 0 counts as 1 */
  guint32 seed;
  const BlSelection *within; /* nothing outside it changes, unless it is NULL */
  BlScatterAxes scatter_axes;
} BlBrushSettings;

typedef struct BlBrush BlBrush;

/* Returns a brush for that level. Tiles that the project no longer has are left out of the stamp. */
BlBrush *bl_brush_new (const BlProject *project, const BlLevel *level, const BlGrid *stamp,
                       BlBrushSettings settings);

/* Returns a brush that empties a square of cells. */
BlBrush *bl_brush_new_eraser (int side, const BlSelection *within);

void bl_brush_free (BlBrush *brush);

/* Returns the cells that a dab at `cell` covers. */
BlRect bl_brush_cells_at (const BlBrush *brush, BlPoint cell);

/* Dabs on every cell of the line, so that a fast drag leaves no gaps. */
gboolean bl_brush_drag (const BlBrush *brush, BlGrid *grid, BlPoint from, BlPoint to);

/* Dabs along the line, as close as they can be without covering each other. */
gboolean bl_brush_line (const BlBrush *brush, BlGrid *grid, BlPoint from, BlPoint to);

/* Repeats the stamp over the area, from the top left of its bounds. */
gboolean bl_brush_fill (const BlBrush *brush, BlGrid *grid, const BlSelection *area);

/* A line of cells has this many steps after its first cell, and each touches the one before. */
int bl_line_count_steps (BlPoint from, BlPoint to);
BlPoint bl_line_get_cell (BlPoint from, BlPoint to, int step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlBrush, bl_brush_free)
