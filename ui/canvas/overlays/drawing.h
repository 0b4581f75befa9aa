/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Marks over a level. Rectangles are in level pixels; lines are as thin at every zoom. */
#pragma once

#include "core/edit/tools/selection.h"
#include "ui/canvas/level-picture.h"

extern const GdkRGBA bl_accent_colour;
extern const GdkRGBA bl_danger_colour;

void bl_draw_fill (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const GdkRGBA *colour);

/* A light line inside a dark one, which shows on any art. */
void bl_draw_outline (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels);

/* An outline around a tint. */
void bl_draw_highlight (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels,
                        const GdkRGBA *colour);

/* The lines between a level's cells, moved by `offset`, unless they would be too close to see through. */
void bl_draw_grid (GtkSnapshot *snapshot, const BlViewport *viewport, const BlLevel *level, BlPoint offset);

/* The outline of a set of cells, around a tint unless that is NULL. `first` is cell 0, 0. */
void bl_draw_area (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect first, const BlSelection *area,
                   const GdkRGBA *tint);

/* A line of text on a dark plate, under a rectangle, or as near to there as is in view. */
void bl_draw_caption (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect pixels, const char *text);

/* The cells in view, where `first` is cell 0, 0. */
BlRect bl_viewport_get_cells (const BlViewport *viewport, BlRect first);
