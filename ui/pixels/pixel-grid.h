/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The grid of pixels, on the canvas and in the pixel dialog. */
#pragma once

#include "ui/canvas/level-picture.h"

#define BL_PIXEL_GRID_ID "pixel-grid"

/* Rules the pixels inside `bounds`, if they are large enough. */
void bl_draw_pixel_grid (GtkSnapshot *snapshot, const BlViewport *viewport, BlRect bounds);
