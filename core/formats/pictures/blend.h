/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws one picture over another with a layer's blend mode and opacity. The pictures are cairo's ARGB32 image
 * surfaces, whose colours are multiplied by their alpha. */
#pragma once

#include "core/model/art/palette.h"

#include <cairo.h>

/* All but the last have the numbers that Aseprite's files give them. */
typedef enum
{
  BL_BLEND_NORMAL,
  BL_BLEND_MULTIPLY,
  BL_BLEND_SCREEN,
  BL_BLEND_OVERLAY,
  BL_BLEND_DARKEN,
  BL_BLEND_LIGHTEN,
  BL_BLEND_COLOUR_DODGE,
  BL_BLEND_COLOUR_BURN,
  BL_BLEND_HARD_LIGHT,
  BL_BLEND_SOFT_LIGHT,
  BL_BLEND_DIFFERENCE,
  BL_BLEND_EXCLUSION,
  BL_BLEND_HUE,
  BL_BLEND_SATURATION,
  BL_BLEND_COLOUR,
  BL_BLEND_LUMINOSITY,
  BL_BLEND_ADDITION,
  BL_BLEND_SUBTRACT,
  BL_BLEND_DIVIDE,
  BL_BLEND_PLUS, /* Tiled's "add". Unlike Aseprite's addition, it adds the alphas too. */
} BlBlendMode;

/* Reads the `mode` of a Tiled layer. Returns FALSE, and leaves `mode` alone, for a name that Tiled lacks. */
gboolean bl_blend_mode_from_tiled (const char *name, BlBlendMode *mode);

/* Puts the top left corner of `over` at (x, y) of `under`. The opacity is from 0 to 1. */
void bl_blend (cairo_surface_t *under, cairo_surface_t *over, int x, int y, BlBlendMode mode, double opacity);

/* Makes a surface's pixel from a colour and an alpha of 0 to 255. */
guint32 bl_premultiply (BlColour colour, guint alpha);

/* Returns the colour of a surface's pixel, whose alpha is its top byte. */
BlColour bl_unpremultiply (guint32 pixel);

static inline guint32 *
bl_cairo_row (cairo_surface_t *surface, int y)
{
  return (guint32 *) (gpointer) (cairo_image_surface_get_data (surface)
                                 + (gsize) y * cairo_image_surface_get_stride (surface));
}
