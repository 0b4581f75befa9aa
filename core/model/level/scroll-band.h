/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Line scrolling: bands of a repeating playfield that move sideways at factors of their own. */
#pragma once

#include <glib.h>

#define BL_MAX_SCROLL_BANDS 16

/* The machines work with factors in 65536ths. */
#define BL_LINE_FACTOR_SHIFT 16

typedef struct
{
  int top; /* in the playfield's pixels, and within its period if it repeats downwards */
  int height;
  double factor;      /* of its first line, as `parallax_x` is of the lines in no band */
  double last_factor; /* of its last line. If the two differ, the lines between make a floor in perspective */
} BlScrollBand;

/* They are in order from the top, and do not overlap. */
typedef struct
{
  int count;
  BlScrollBand bands[BL_MAX_SCROLL_BANDS];
} BlScrollBands;

/* A band's line `n` has the factor `first + n * step`. Its pixel at the screen's left edge is the camera's x
 * times that, rounded down, and modulo the playfield's `repeat_width`. */
typedef struct
{
  gint32 first;
  gint32 step;
} BlLineFactors;

BlLineFactors bl_scroll_band_factors (const BlScrollBand *band);

/* Returns the band that has a line of the playfield's period, or NULL. */
const BlScrollBand *bl_scroll_bands_find (const BlScrollBands *bands, int y);

gboolean bl_scroll_bands_equal (const BlScrollBands *a, const BlScrollBands *b);
