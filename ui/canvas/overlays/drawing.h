/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Outlines, tints, grids and captions over a level. Rectangles are in level pixels, and lines are equally
 * thin at every zoom. */
#pragma once

#include "core/edit/tools/selection.h"
#include "ui/canvas/level-picture.h"

extern const GdkRGBA bl_accent_colour;
extern const GdkRGBA bl_danger_colour;

void bl_draw_fill (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const GdkRGBA *colour);

/* Draws a light line inside a dark one, which shows on any art. */
void bl_draw_outline (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels);

/* Draws an outline around a tint. */
void bl_draw_highlight (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels,
                        const GdkRGBA *colour);

/* Draws the lines between a level's cells, moved by `offset`, unless they would be too close to see through.
 */
void bl_draw_grid (GtkSnapshot *snapshot, const BlViewport *viewport, const BlLevel *level, BlPoint offset);

/* Outlines a set of cells, and tints them unless `tint` is NULL. `first` is the pixels of cell 0, 0. */
void bl_draw_area (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect first, const BlSelection *area,
                   const GdkRGBA *tint);

/* Draws a line of text on a dark plate under a rectangle, or as near to it as stays in view. */
void bl_draw_caption (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const char *text);

/* Returns the cells that are in view. `first` is the pixels of cell 0, 0. */
BlRect bl_viewport_get_cells (const BlViewport *viewport, BlRect first);
