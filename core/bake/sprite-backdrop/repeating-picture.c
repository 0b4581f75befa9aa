/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/sprite-backdrop/repeating-picture.h"

static BlPixel
get_pixel (const BlFlatPlayfield *flat, int x, int y)
{
  guint16 tile = flat->map[(gsize) (y / BL_TILE_SIZE) * flat->columns + x / BL_TILE_SIZE];
  BlPixel pixel =
      bl_baked_tiles_get_pixels (&flat->baked, tile)[y % BL_TILE_SIZE * BL_TILE_SIZE + x % BL_TILE_SIZE];

  return pixel & BL_PIXEL_TRANSPARENT ? BL_PIXEL_TRANSPARENT : pixel & BL_PIXEL_INDEX;
}

BlPixel
bl_repeating_picture_get (const BlRepeatingPicture *picture, const BlFlatPlayfield *flat, int x, int y)
{
  x %= picture->period;
  return x < flat->playfield->width ? get_pixel (flat, x, y) : BL_PIXEL_TRANSPARENT;
}

/* Returns the first pixel of `area` that differs from the one `shift` further on, or one with an x of -1. */
static BlPoint
find_difference (const BlFlatPlayfield *flat, BlRect area, BlPoint shift)
{
  for (int y = area.y; y < MIN (area.y + area.height, flat->playfield->height - shift.y); y++)
    for (int x = area.x; x < MIN (area.x + area.width, flat->playfield->width - shift.x); x++)
      if (get_pixel (flat, x, y) != get_pixel (flat, x + shift.x, y + shift.y))
        return (BlPoint){ x, y };
  return (BlPoint){ -1, 0 };
}

/* Returns the fewest steps in `direction`, up to `longest`, after which all of `area` comes again, or 0. */
static int
find_period (const BlFlatPlayfield *flat, BlRect area, BlPoint direction, int stated, int longest)
{
  BlPoint difference = { 0, 0 };

  for (int period = 1; period <= (stated > 0 ? stated : longest); period++)
    {
      BlPoint shift = { direction.x * period, direction.y * period };

      /* The row that spoilt the last period most likely spoils this one too, which saves crossing a sky. */
      if (stated % period != 0
          || find_difference (flat, (BlRect){ 0, difference.y, area.width, 1 }, shift).x >= 0)
        continue;
      difference = find_difference (flat, area, shift);
      if (difference.x < 0)
        return period;
    }
  return 0;
}

static void
find_rows (BlRepeatingPicture *picture, const BlFlatPlayfield *flat, int height)
{
  for (int y = 0; y < height; y++)
    {
      int x = 0;

      while (x < picture->period && bl_repeating_picture_get (picture, flat, x, y) == BL_PIXEL_TRANSPARENT)
        x++;
      picture->has_blank_rows |= x == picture->period;
      if (x == picture->period)
        continue;
      if (picture->end_row == 0)
        picture->first_row = y;
      picture->end_row = y + 1;
    }
}

void
bl_repeating_picture_init (BlRepeatingPicture *picture, const BlFlatPlayfield *flat, int longest)
{
  const BlPlannedPlayfield *playfield = flat->playfield;
  int view_height = flat->plan->view_height;
  BlRect area = { 0, 0, playfield->repeat_width > 0 ? playfield->repeat_width : playfield->width,
                  playfield->repeat_height > 0 ? playfield->repeat_height : playfield->height };

  *picture =
      (BlRepeatingPicture){ find_period (flat, area, (BlPoint){ 1, 0 }, playfield->repeat_width, longest) };
  if (picture->period == 0 || picture->period > longest)
    return;
  area.width = picture->period;
  picture->repeat_height = find_period (flat, area, (BlPoint){ 0, 1 }, playfield->repeat_height, view_height);
  if (picture->repeat_height + view_height >= playfield->height)
    picture->repeat_height = 0;
  find_rows (picture, flat,
             picture->repeat_height > 0 ? picture->repeat_height + view_height : playfield->height);
}
