/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/gradient.h"

static int
mix (int from, int to, gint64 part, gint64 whole)
{
  return (int) ((from * (whole - part) + to * part + whole / 2) / whole);
}

BlColour
bl_gradient_colour_at (const BlGradient *gradient, int y)
{
  int next = 0;

  while (next < gradient->stop_count && gradient->stops[next].y <= y)
    next++;
  if (next == 0 || next == gradient->stop_count)
    return gradient->stops[MAX (next - 1, 0)].colour;

  BlGradientStop above = gradient->stops[next - 1];
  BlGradientStop below = gradient->stops[next];
  int part = y - above.y;
  int whole = below.y - above.y;

  return BL_COLOUR (mix (BL_RED (above.colour), BL_RED (below.colour), part, whole),
                    mix (BL_GREEN (above.colour), BL_GREEN (below.colour), part, whole),
                    mix (BL_BLUE (above.colour), BL_BLUE (below.colour), part, whole));
}

BlColour
bl_gradient_middle (const BlGradient *gradient)
{
  return bl_gradient_colour_at (gradient,
                                (gradient->stops[0].y + gradient->stops[gradient->stop_count - 1].y) / 2);
}
