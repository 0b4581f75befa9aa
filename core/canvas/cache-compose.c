/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays the cached playfields over one another, and gives them the view's colours and zoom. */
#include "core/canvas/cache-map-private.h"

#include <math.h>

#define OPAQUE 0xff000000u
#define DIMMED_GREY 0x181818u

/* Keeps a product such as 3 × (1 / 3.0) from rounding down to 0. */
#define ROUNDING_SLACK 1e-6

static void
fill_colours (const BlColour *shown, guint32 *colours)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    {
      BlColour colour = shown[i];
      BlColour third = BL_COLOUR (BL_RED (colour) / 3, BL_GREEN (colour) / 3, BL_BLUE (colour) / 3);

      colours[i] = OPAQUE | colour;
      colours[i | PIXEL_DIMMED] = OPAQUE | (third + DIMMED_GREY);
    }
}

/* Returns the colour of each value that a cached pixel can have. */
static guint32 *
make_colours (const BlCacheMap *map)
{
  gsize count = MIN (get_level (map)->playfields->len, BL_SHOWN_PLAYFIELDS);
  guint32 *colours = g_new0 (guint32, count * PIXEL_VALUES);

  for (gsize i = 0; i < count; i++)
    fill_colours (map->colours != NULL ? map->colours->playfields[i] : map->project->palette.colours,
                  colours + i * PIXEL_VALUES);
  return colours;
}

/* Copies the opaque pixels of `front` over `row`, four at a time. Each one's transparent bit becomes a mask
 * for its 16 bits. */
static void
lay_over (BlPixel *row, const BlPixel *front, int count)
{
  const guint64 lowest_bits = 0x0001000100010001u;
  const int group = sizeof (guint64) / sizeof (BlPixel);
  int x = 0;

  for (; x + group <= count; x += group)
    {
      guint64 over, under;

      memcpy (&over, front + x, sizeof over);
      memcpy (&under, row + x, sizeof under);
      over ^= (over ^ under) & (over / BL_PIXEL_TRANSPARENT & lowest_bits) * G_MAXUINT16;
      memcpy (row + x, &over, sizeof over);
    }
  for (; x < count; x++)
    if (!(front[x] & BL_PIXEL_TRANSPARENT))
      row[x] = front[x];
}

static void
copy_pixels (BlPixel *row, const BlPixel *from, int count)
{
  memcpy (row, from, count * sizeof (BlPixel));
}

/* Fills `row` with one row of `reach`, unwrapped, with the playfields laid over one another. */
static void
merge_row (const BlCacheMap *map, BlRect reach, int y, BlPixel *row)
{
  gboolean is_blank = TRUE;

  for (guint i = 0; i < map->caches->len; i++)
    {
      const Cache *cache = get_cache (map, i);

      if (!bl_rect_contains (cache->valid, cache->valid.x, y - cache->shift.y))
        continue;

      const BlImage *picture = cache->picture;
      const BlPixel *from = bl_image_row (picture, bl_floor_mod (y - cache->shift.y, picture->height));
      int first = cache->valid.x + cache->shift.x - reach.x;
      int start = bl_floor_mod (cache->valid.x, picture->width);
      int before_wrap = MIN (cache->valid.width, picture->width - start);
      void (*lay) (BlPixel *, const BlPixel *, int) = is_blank ? copy_pixels : lay_over;

      if (is_blank)
        {
          int end = first + cache->valid.width;

          bl_pixels_fill (row, first, BL_PIXEL_TRANSPARENT);
          bl_pixels_fill (row + end, reach.width - end, BL_PIXEL_TRANSPARENT);
        }
      lay (row + first, from + start, before_wrap);
      lay (row + first + before_wrap, from, cache->valid.width - before_wrap);
      is_blank = FALSE;
    }
  if (is_blank)
    bl_pixels_fill (row, reach.width, BL_PIXEL_TRANSPARENT);
}

static void
colour_row (guint32 *restrict out, const BlPixel *restrict row, int count, const guint32 *restrict colours)
{
  /* The compiler joins the stores of a loop of a fixed length. */
  const int group = 4;

  for (; count >= group; count -= group, out += group, row += group)
    for (int x = 0; x < group; x++)
      out[x] = colours[row[x]];
  for (int x = 0; x < count; x++)
    out[x] = colours[row[x]];
}

static int
sample_under (int position, double magnification)
{
  return (int) floor (position / magnification + ROUNDING_SLACK);
}

void
bl_cache_map_compose (BlCacheMap *map, BlRect view, double zoom, guint32 *pixels)
{
  int step = MAX (sample_under (1, zoom), 1);
  double magnification = zoom * step;
  BlPoint first = { sample_under (view.x, magnification), sample_under (view.y, magnification) };
  BlRect reach = { first.x, first.y, sample_under (view.width, magnification) + 2,
                   sample_under (view.height, magnification) + 2 };
  g_autofree guint32 *colours = make_colours (map);
  g_autoptr (BlImage) row = bl_image_new (reach.width, 1);
  const BlPixel *merged = row->pixels;
  g_autofree int *columns = g_new (int, view.width);

  bl_cache_map_update (map, reach, step);
  for (int x = 0; x < view.width; x++)
    columns[x] = sample_under (view.x + x, magnification) - reach.x;
  for (int y = 0; y < view.height; y++)
    {
      int sample_y = sample_under (view.y + y, magnification);
      guint32 *out = pixels + (gsize) y * view.width;

      if (y > 0 && sample_y == sample_under (view.y + y - 1, magnification))
        {
          memcpy (out, out - view.width, sizeof (guint32) * view.width);
          continue;
        }
      merge_row (map, reach, sample_y, row->pixels);
      if (magnification == 1)
        colour_row (out, merged, view.width, colours);
      else
        for (int x = 0; x < view.width; x++)
          out[x] = colours[merged[columns[x]]];
    }
}

BlImage *
bl_cache_map_compose_entries (BlCacheMap *map, BlRect area)
{
  BlImage *image = bl_image_new (area.width, area.height);

  bl_cache_map_update (map, area, 1);
  for (int y = 0; y < area.height; y++)
    merge_row (map, area, area.y + y, bl_image_row (image, y));
  for (gsize i = 0; i < (gsize) area.width * area.height; i++)
    image->pixels[i] &= BL_PIXEL_TRANSPARENT | BL_PIXEL_INDEX;
  return image;
}
