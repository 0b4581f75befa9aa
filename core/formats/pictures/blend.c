/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/pictures/blend.h"

#include "core/base/rect.h"

#define FULL 255

/* Mixes one channel of two opaque colours. */
typedef guint (*Formula) (guint under, guint over);

static guint
add (guint under, guint over)
{
  return MIN (under + over, FULL);
}

static guint
subtract (guint under, guint over)
{
  return under - MIN (under, over);
}

static guint
divide (guint under, guint over)
{
  if (under == 0)
    return 0;
  return under >= over ? FULL : (under * FULL + over / 2) / over;
}

static const struct
{
  const char *tiled_name;
  cairo_operator_t cairo_operator;
  Formula formula; /* for the modes that cairo lacks */
} modes[] = {
  [BL_BLEND_NORMAL] = { "normal", CAIRO_OPERATOR_OVER },
  [BL_BLEND_MULTIPLY] = { "multiply", CAIRO_OPERATOR_MULTIPLY },
  [BL_BLEND_SCREEN] = { "screen", CAIRO_OPERATOR_SCREEN },
  [BL_BLEND_OVERLAY] = { "overlay", CAIRO_OPERATOR_OVERLAY },
  [BL_BLEND_DARKEN] = { "darken", CAIRO_OPERATOR_DARKEN },
  [BL_BLEND_LIGHTEN] = { "lighten", CAIRO_OPERATOR_LIGHTEN },
  [BL_BLEND_COLOUR_DODGE] = { "color-dodge", CAIRO_OPERATOR_COLOR_DODGE },
  [BL_BLEND_COLOUR_BURN] = { "color-burn", CAIRO_OPERATOR_COLOR_BURN },
  [BL_BLEND_HARD_LIGHT] = { "hard-light", CAIRO_OPERATOR_HARD_LIGHT },
  [BL_BLEND_SOFT_LIGHT] = { "soft-light", CAIRO_OPERATOR_SOFT_LIGHT },
  [BL_BLEND_DIFFERENCE] = { "difference", CAIRO_OPERATOR_DIFFERENCE },
  [BL_BLEND_EXCLUSION] = { "exclusion", CAIRO_OPERATOR_EXCLUSION },
  [BL_BLEND_HUE] = { NULL, CAIRO_OPERATOR_HSL_HUE },
  [BL_BLEND_SATURATION] = { NULL, CAIRO_OPERATOR_HSL_SATURATION },
  [BL_BLEND_COLOUR] = { NULL, CAIRO_OPERATOR_HSL_COLOR },
  [BL_BLEND_LUMINOSITY] = { NULL, CAIRO_OPERATOR_HSL_LUMINOSITY },
  [BL_BLEND_ADDITION] = { .formula = add },
  [BL_BLEND_SUBTRACT] = { .formula = subtract },
  [BL_BLEND_DIVIDE] = { .formula = divide },
  [BL_BLEND_PLUS] = { "add", CAIRO_OPERATOR_ADD },
};

gboolean
bl_blend_mode_from_tiled (const char *name, BlBlendMode *mode)
{
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (modes[i].tiled_name != NULL && g_strcmp0 (name, modes[i].tiled_name) == 0)
      {
        *mode = i;
        return TRUE;
      }
  return FALSE;
}

guint32
bl_premultiply (BlColour colour, guint alpha)
{
  guint32 pixel = alpha << 24;

  for (int shift = 0; shift < 24; shift += 8)
    pixel |= ((colour >> shift & FULL) * alpha + FULL / 2) / FULL << shift;
  return pixel;
}

BlColour
bl_unpremultiply (guint32 pixel)
{
  guint alpha = pixel >> 24;
  BlColour colour = 0;

  if (alpha == FULL)
    return pixel & 0xffffff;
  for (int shift = 0; alpha > 0 && shift < 24; shift += 8)
    colour |= MIN (((pixel >> shift & FULL) * FULL + alpha / 2) / alpha, FULL) << shift;
  return colour;
}

/* As in cairo's own modes, the formula holds where both pixels cover, and each shows as it is elsewhere. */
static guint32
blend_pixel (guint32 under, guint32 over, Formula formula, double opacity)
{
  double under_alpha = (double) (under >> 24) / FULL;
  double over_alpha = (double) (over >> 24) / FULL * opacity;
  double both = under_alpha * over_alpha;
  BlColour under_colour = bl_unpremultiply (under);
  BlColour over_colour = bl_unpremultiply (over);
  guint32 pixel = (guint32) ((under_alpha + over_alpha - both) * FULL + 0.5) << 24;

  for (int shift = 0; shift < 24; shift += 8)
    {
      guint a = under_colour >> shift & FULL;
      guint b = over_colour >> shift & FULL;

      pixel |= (guint32) (a * (under_alpha - both) + b * (over_alpha - both) + formula (a, b) * both + 0.5)
               << shift;
    }
  return pixel;
}

static void
blend_by_formula (cairo_surface_t *under, cairo_surface_t *over, BlRect place, Formula formula,
                  double opacity)
{
  BlRect box = bl_rect_intersect (
      place, (BlRect){ 0, 0, cairo_image_surface_get_width (under), cairo_image_surface_get_height (under) });

  cairo_surface_flush (under);
  cairo_surface_flush (over);
  for (int y = box.y; y < box.y + box.height; y++)
    {
      guint32 *to = bl_cairo_row (under, y);
      const guint32 *from = bl_cairo_row (over, y - place.y);

      for (int x = box.x; x < box.x + box.width; x++)
        if (from[x - place.x] != 0)
          to[x] = blend_pixel (to[x], from[x - place.x], formula, opacity);
    }
  cairo_surface_mark_dirty (under);
}

void
bl_blend (cairo_surface_t *under, cairo_surface_t *over, int x, int y, BlBlendMode mode, double opacity)
{
  BlRect place = { x, y, cairo_image_surface_get_width (over), cairo_image_surface_get_height (over) };

  if (modes[mode].formula != NULL)
    {
      blend_by_formula (under, over, place, modes[mode].formula, opacity);
      return;
    }

  cairo_t *cr = cairo_create (under);

  cairo_rectangle (cr, x, y, place.width, place.height);
  cairo_clip (cr);
  cairo_set_operator (cr, modes[mode].cairo_operator);
  cairo_set_source_surface (cr, over, x, y);
  cairo_paint_with_alpha (cr, opacity);
  cairo_destroy (cr);
  cairo_surface_flush (under);
}
