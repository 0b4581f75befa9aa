/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A colour that changes down the Amiga's screen, by the copper. DOS shows the colour of its middle instead.
 */
#pragma once

#include "core/model/art/palette.h"

#define BL_MAX_GRADIENTS 2 /* in a level: with six bitplanes to reload, the copper has time for no more */
#define BL_MAX_GRADIENT_STOPS 16
#define BL_GRADIENT_BACKDROP (-1)

typedef struct
{
  int y;
  BlColour colour;
} BlGradientStop;

typedef struct
{
  int entry;                                   /* of the palette, or BL_GRADIENT_BACKDROP */
  gboolean follows_level;                      /* the stops' lines are the level's, and not the screen's */
  int stop_count;                              /* at least one */
  BlGradientStop stops[BL_MAX_GRADIENT_STOPS]; /* from the top down */
} BlGradient;

BlColour bl_gradient_colour_at (const BlGradient *gradient, int y);
BlColour bl_gradient_middle (const BlGradient *gradient);
