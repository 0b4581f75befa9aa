/* SPDX-License-Identifier: MIT-0 */
/* The raster-time bar: down the screen's left edge, as far as the frame's work goes into a frame's time. It
 * is part of the picture, because emulators show no border and take the palette only once a frame. */
#pragma once

#include "core/engine/vga/surface.h"

#define RASTER_BAR_WIDTH 3

/* Draws the bar, and returns its height. `buffer` is 0 in Mode X. */
int raster_bar_draw (const BlSurface *surface, BlFar buffer);
