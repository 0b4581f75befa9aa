/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/colours.h"

#include <math.h>

#define GUN_MAX 255.0f

GdkRGBA
bl_colour_to_rgba (BlColour colour)
{
  return (GdkRGBA){ BL_RED (colour) / GUN_MAX, BL_GREEN (colour) / GUN_MAX, BL_BLUE (colour) / GUN_MAX, 1 };
}

BlColour
bl_colour_from_rgba (const GdkRGBA *rgba)
{
  return BL_COLOUR (lroundf (rgba->red * GUN_MAX), lroundf (rgba->green * GUN_MAX),
                    lroundf (rgba->blue * GUN_MAX));
}

void
bl_cairo_set_colour (cairo_t *cr, BlColour colour, double opacity)
{
  GdkRGBA rgba = bl_colour_to_rgba (colour);

  cairo_set_source_rgba (cr, rgba.red, rgba.green, rgba.blue, opacity);
}
