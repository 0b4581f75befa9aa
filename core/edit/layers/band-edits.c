/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/layers/band-edits.h"

#include "core/base/size-limits.h"
#include "core/model/level/playfield-bands.h"

#include <glib/gi18n.h>
#include <math.h>

/* The machines cannot tell closer factors apart. */
#define FACTOR_STEPS 1000

static BlPlayfield *
edit_playfield (BlLevel *level, guint index)
{
  return &g_array_index (level->playfields, BlPlayfield, index);
}

static int
get_bottom (const BlScrollBand *band)
{
  return band->top + band->height;
}

static void
set_lines (BlScrollBand *band, int top, int bottom)
{
  band->top = top;
  band->height = bottom - top;
}

/* A file, or the layers of a taller level, can bring bands that reach below the level. */
static int
count_lines (const BlLevel *level, const BlPlayfield *playfield)
{
  const BlScrollBands *bands = &playfield->bands;

  if (playfield->repeat_height > 0)
    return playfield->repeat_height;
  return MAX (bl_level_bounds (level).height,
              bands->count > 0 ? get_bottom (&bands->bands[bands->count - 1]) : 0);
}

/* Returns the lines between two bands, either of which may be past the list's ends. */
static BlLines
find_lines_between (const BlLevel *level, guint index, int above, int below)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, index);
  const BlScrollBands *bands = &playfield->bands;

  return (BlLines){ above >= 0 ? get_bottom (&bands->bands[above]) : 0,
                    below < bands->count ? bands->bands[below].top : count_lines (level, playfield) };
}

const char *
bl_playfield_why_no_new_band (const BlPlayfield *playfield)
{
  if (playfield->repeat_width == 0)
    return _ ("Only a playfield that repeats across can have bands");
  return playfield->bands.count == BL_MAX_SCROLL_BANDS
             ? _ ("This playfield has all the bands that it can have")
             : NULL;
}

int
bl_playfield_find_band (const BlPlayfield *playfield, int y)
{
  const BlScrollBand *band = bl_scroll_bands_find (&playfield->bands, y);

  return band == NULL ? -1 : (int) (band - playfield->bands.bands);
}

BlLines
bl_level_find_next_band_gap (const BlLevel *level, guint playfield, int y)
{
  BlLines first = { 0 };

  for (int i = 0; i <= bl_level_get_playfield (level, playfield)->bands.count; i++)
    {
      BlLines gap = find_lines_between (level, playfield, i - 1, i);

      if (gap.top < gap.bottom && y < gap.bottom)
        return gap;
      if (first.top == first.bottom)
        first = gap;
    }
  return first;
}

BlLines
bl_level_find_band_gap (const BlLevel *level, guint playfield, int y)
{
  BlLines gap = bl_level_find_next_band_gap (level, playfield, y);

  return y >= gap.top && y < gap.bottom ? gap : (BlLines){ y, y };
}

BlLines
bl_level_find_band_room (const BlLevel *level, guint playfield, int band)
{
  return find_lines_between (level, playfield, band - 1, band + 1);
}

int
bl_level_add_band (BlLevel *level, guint index, int y, BlLines lines)
{
  BlPlayfield *playfield = edit_playfield (level, index);
  BlLines gap = bl_level_find_band_gap (level, index, y);
  BlScrollBand band = { .factor = playfield->parallax_x, .last_factor = playfield->parallax_x };

  set_lines (&band, MAX (lines.top, gap.top), MIN (lines.bottom, gap.bottom));
  if (band.height <= 0 || !bl_playfield_insert_band (playfield, band, NULL))
    return -1;
  return bl_playfield_find_band (playfield, band.top);
}

void
bl_level_move_band (BlLevel *level, guint playfield, int band, int top)
{
  BlLines room = bl_level_find_band_room (level, playfield, band);
  BlScrollBand *moved = &edit_playfield (level, playfield)->bands.bands[band];

  moved->top = CLAMP (top, room.top, room.bottom - moved->height);
}

void
bl_level_move_band_edge (BlLevel *level, guint playfield, int band, gboolean is_bottom, int y,
                         gboolean is_shared)
{
  BlLines room = bl_level_find_band_room (level, playfield, band);
  BlScrollBands *bands = &edit_playfield (level, playfield)->bands;
  BlScrollBand *own = &bands->bands[band];
  int lower = band + (is_bottom != FALSE);

  if (is_shared && lower > 0 && lower < bands->count
      && get_bottom (&bands->bands[lower - 1]) == bands->bands[lower].top)
    {
      BlScrollBand *pair = &bands->bands[lower - 1];

      y = CLAMP (y, pair[0].top + 1, get_bottom (&pair[1]) - 1);
      set_lines (&pair[0], pair[0].top, y);
      set_lines (&pair[1], y, get_bottom (&pair[1]));
    }
  else if (is_bottom)
    set_lines (own, own->top, CLAMP (y, own->top + 1, room.bottom));
  else
    set_lines (own, CLAMP (y, room.top, get_bottom (own) - 1), get_bottom (own));
}

static double
find_factor (const BlScrollBand *band, int y)
{
  if (y == band->top || band->factor == band->last_factor)
    return band->factor;
  if (y == get_bottom (band) - 1)
    return band->last_factor;

  double share = (double) (y - band->top) / (band->height - 1);

  return round ((band->factor + (band->last_factor - band->factor) * share) * FACTOR_STEPS) / FACTOR_STEPS;
}

/* Returns the part of a band on those lines, which keep their factors. It may have no height. */
static BlScrollBand
cut (const BlScrollBand *band, int top, int bottom)
{
  top = MAX (top, band->top);
  bottom = MIN (bottom, get_bottom (band));
  if (top >= bottom)
    return (BlScrollBand){ 0 };
  return (BlScrollBand){ top, bottom - top, find_factor (band, top), find_factor (band, bottom - 1) };
}

gboolean
bl_level_split_band (BlLevel *level, guint index, int band, int y)
{
  BlPlayfield *playfield = edit_playfield (level, index);
  BlScrollBand whole = playfield->bands.bands[band];

  if (y <= whole.top || y >= get_bottom (&whole) || bl_playfield_why_no_new_band (playfield) != NULL)
    return FALSE;
  playfield->bands.bands[band] = cut (&whole, whole.top, y);
  return bl_playfield_insert_band (playfield, cut (&whole, y, get_bottom (&whole)), NULL);
}

void
bl_level_remove_band (BlLevel *level, guint playfield, int band)
{
  BlScrollBands *bands = &edit_playfield (level, playfield)->bands;

  bands->count--;
  memmove (&bands->bands[band], &bands->bands[band + 1], (bands->count - band) * sizeof (BlScrollBand));
}

void
bl_level_set_band_factors (BlLevel *level, guint playfield, int band, double factor, double last_factor)
{
  BlScrollBand *changed = &edit_playfield (level, playfield)->bands.bands[band];

  changed->factor = CLAMP (factor, -BL_MAX_PARALLAX, BL_MAX_PARALLAX);
  changed->last_factor = CLAMP (last_factor, -BL_MAX_PARALLAX, BL_MAX_PARALLAX);
}

/* Moves the bands down, and keeps what is then on the first so many lines. */
static void
keep_lines (BlScrollBands *bands, int distance, int lines)
{
  int count = 0;

  for (int i = 0; i < bands->count; i++)
    {
      BlScrollBand band = cut (&bands->bands[i], -distance, lines - distance);

      band.top += distance;
      if (band.height > 0)
        bands->bands[count++] = band;
    }
  bands->count = count;
}

void
bl_level_set_repeat (BlLevel *level, guint index, int width, int height)
{
  BlPlayfield *playfield = edit_playfield (level, index);

  playfield->repeat_width = width;
  playfield->repeat_height = height;
  keep_lines (&playfield->bands, 0, width == 0 ? 0 : count_lines (level, playfield));
}

void
bl_level_shift_bands (BlLevel *level, guint index, int distance)
{
  BlPlayfield *playfield = edit_playfield (level, index);

  if (playfield->repeat_height == 0)
    keep_lines (&playfield->bands, distance, bl_level_bounds (level).height);
}

int
bl_level_count_band_lines (const BlLevel *level)
{
  int lines = 0;

  for (guint i = 0; i < level->playfields->len; i++)
    for (int band = 0; band < bl_level_get_playfield (level, i)->bands.count; band++)
      lines += bl_level_get_playfield (level, i)->bands.bands[band].height;
  return lines;
}
