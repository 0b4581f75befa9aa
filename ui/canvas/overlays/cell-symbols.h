/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small drawings on a level's cells. Each different one is drawn once, and repeated along its runs. */
#pragma once

#include "ui/canvas/level-picture.h"

typedef struct
{
  guint64 (*find) (BlPoint cell, gconstpointer data);             /* 0 for a cell without a mark */
  void (*draw) (cairo_t *cr, guint64 symbol, gconstpointer data); /* in the square from 0, 0 to 1, 1 */
} BlSymbolKind;

/* `first` is the pixels of cell 0, 0. Cells that are too small to see get no symbols. */
void bl_draw_cell_symbols (GtkSnapshot *snapshot, const BlViewport *viewport, const BlLevel *level,
                           BlRect first, const BlSymbolKind *kind, gconstpointer data);

/* Strokes the path in that colour with a dark rim, so that it shows on any art. */
void bl_symbol_stroke (cairo_t *cr, BlColour colour);

/* Draws a few letters with the same dark rim, `size` high and centred on a point. */
void bl_symbol_text (cairo_t *cr, double x, double y, double size, const char *text);
