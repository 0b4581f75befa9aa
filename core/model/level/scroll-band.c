/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/scroll-band.h"

#include <math.h>

/* The players hold a playfield's factor in 256ths. */
#define PARALLAX_SHIFT 8

/* It is rounded as a playfield's parallax is, so that equal factors move together. */
static gint32
round_factor (double factor)
{
  return (gint32) lround (factor * (1 << PARALLAX_SHIFT)) * (1 << (BL_LINE_FACTOR_SHIFT - PARALLAX_SHIFT));
}

BlLineFactors
bl_scroll_band_factors (const BlScrollBand *band)
{
  gint32 first = round_factor (band->factor);

  return (BlLineFactors){ first, band->height > 1
                                     ? (round_factor (band->last_factor) - first) / (band->height - 1)
                                     : 0 };
}

const BlScrollBand *
bl_scroll_bands_find (const BlScrollBands *bands, int y)
{
  for (const BlScrollBand *band = bands->bands; band < bands->bands + bands->count; band++)
    if (y >= band->top && y < band->top + band->height)
      return band;
  return NULL;
}

gboolean
bl_scroll_bands_equal (const BlScrollBands *a, const BlScrollBands *b)
{
  gboolean are_equal = a->count == b->count;

  for (int i = 0; are_equal && i < a->count; i++)
    are_equal = a->bands[i].top == b->bands[i].top && a->bands[i].height == b->bands[i].height
                && a->bands[i].factor == b->bands[i].factor
                && a->bands[i].last_factor == b->bands[i].last_factor;
  return are_equal;
}
