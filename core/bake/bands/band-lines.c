/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bands/band-lines.h"

BlBandLines
bl_band_lines_find (const BlPlannedPlayfield *playfield, int top, int end)
{
  const BlScrollBands *bands = &playfield->bands;
  int copy = playfield->repeat_height > 0 ? top - top % playfield->repeat_height : 0;
  const BlScrollBand *band = bl_scroll_bands_find (bands, top - copy);

  if (playfield->repeat_height > 0)
    end = MIN (end, copy + playfield->repeat_height);
  if (band != NULL)
    return bl_band_lines_cut (&(BlBandLines){ copy + band->top, band->height, bl_scroll_band_factors (band) },
                              top, MIN (end, copy + band->top + band->height) - top);
  for (band = bands->bands; band != bands->bands + bands->count; band++)
    if (copy + band->top > top)
      end = MIN (end, copy + band->top);
  return (BlBandLines){ top,
                        end - top,
                        { playfield->parallax_x * (1 << (BL_LINE_FACTOR_SHIFT - BL_PARALLAX_SHIFT)) } };
}

BlBandLines
bl_band_lines_cut (const BlBandLines *lines, int top, int height)
{
  return (BlBandLines){
    top, height, { lines->factors.first + (top - lines->top) * lines->factors.step, lines->factors.step }
  };
}

int
bl_band_lines_reach (const BlBandLines *lines, const BlPlannedPlayfield *playfield, int camera_max_x)
{
  gint64 first = (gint64) lines->factors.first * camera_max_x;
  gint64 last = first + (gint64) lines->factors.step * (lines->height - 1) * camera_max_x;

  if (MIN (first, last) < 0)
    return playfield->repeat_width;
  return (int) MIN ((MAX (first, last) >> BL_LINE_FACTOR_SHIFT) + 1, playfield->repeat_width);
}

/* The engine goes round the strips by a division of 16 bits. */
int
bl_banded_playfield_height (const BlPlannedPlayfield *playfield)
{
  return playfield->repeat_height > 0 && playfield->repeat_height <= G_MAXUINT16
             ? MIN (playfield->repeat_height, playfield->height)
             : playfield->height;
}

int
bl_banded_playfield_width (const BlPlannedPlayfield *playfield, const BlDisplayPlan *plan)
{
  int height = bl_banded_playfield_height (playfield);
  int reach = 1;

  for (BlBandLines lines = { 0 }; lines.top + lines.height < height;)
    {
      lines = bl_band_lines_find (playfield, lines.top + lines.height, height);
      reach = MAX (reach, bl_band_lines_reach (&lines, playfield, plan->camera_max_x));
    }
  return reach - 1 + plan->settings.screen_width;
}

/* A row has up to three fetches besides what shows, and an animated one is there twice. */
gboolean
bl_banded_playfield_may_jump (const BlPlannedPlayfield *playfield, const BlDisplayPlan *plan)
{
  gint64 row_bytes = playfield->width / 8 + 3 * 2 * plan->fetch_words;

  return 2 * row_bytes * bl_banded_playfield_height (playfield) > G_MAXINT16;
}

/* Lines of one colour look the same wherever they are. */
BlPackStrip
bl_band_lines_to_strip (const BlBandLines *lines, int period)
{
  return (BlPackStrip){ .factor = period > 1 ? lines->factors.first : 0,
                        .factor_step = period > 1 ? lines->factors.step : 0,
                        .height = lines->height,
                        .period = period };
}
