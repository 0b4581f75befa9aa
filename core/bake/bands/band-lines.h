/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lines of a playfield with scroll bands, their factors, and how far those take them. */
#pragma once

#include "core/bake/display/display-plan.h"
#include "core/engine/pack/pack-line-scroll.h"

/* Lines of a playfield that lie in one band, or between two. */
typedef struct
{
  int top;
  int height;
  BlLineFactors factors; /* from the line `top` on */
} BlBandLines;

/* Returns all lines from `top` to the end of its band or gap, but none from `end` on. */
BlBandLines bl_band_lines_find (const BlPlannedPlayfield *playfield, int top, int end);

/* Returns a part of them. */
BlBandLines bl_band_lines_cut (const BlBandLines *lines, int top, int height);

/* Returns how many different pixels of the period can be at the screen's left edge in any of the lines. They
 * are the first ones. */
int bl_band_lines_reach (const BlBandLines *lines, const BlPlannedPlayfield *playfield, int camera_max_x);

/* Returns the lines of the playfield that must be stored: those that can show, but no copies of them. */
int bl_banded_playfield_height (const BlPlannedPlayfield *playfield);

/* Returns the pixels of a line that can show, since its position starts again after each period. */
int bl_banded_playfield_width (const BlPlannedPlayfield *playfield, const BlDisplayPlan *plan);

/* Returns whether one of its bitplanes on the Amiga may be larger than a modulo reaches. */
gboolean bl_banded_playfield_may_jump (const BlPlannedPlayfield *playfield, const BlDisplayPlan *plan);

/* Returns a strip for the lines, as yet without rows. */
BlPackStrip bl_band_lines_to_strip (const BlBandLines *lines, int period);
