/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/bitmap.h"

#include "core/bake/tiles/tile-fragments.h"

#define MODE_X_PLANES 4
#define WORD_PIXELS 16

static int
count_planes (const BlBitmapFormat *format)
{
  return format->order == BL_PIXELS_CHUNKY   ? 1
         : format->order == BL_PIXELS_MODE_X ? MODE_X_PLANES
                                             : format->depth;
}

int
bl_bitmap_row_bytes (const BlBitmapFormat *format, int width)
{
  if (format->order >= BL_PIXELS_CHUNKY)
    return (width + count_planes (format) - 1) / count_planes (format);
  return 2 * ((width + WORD_PIXELS - 1) / WORD_PIXELS + format->has_blank_word);
}

static guint8
pixel_value (BlPixel pixel, BlBitmapContent content)
{
  if (content == BL_BITMAP_PIXELS)
    return pixel & BL_PIXEL_INDEX;
  return (content == BL_BITMAP_OPAQUE ? ~pixel & BL_PIXEL_TRANSPARENT : pixel & BL_PIXEL_MASKED) ? 0xff : 0;
}

static void
put_row (BlBlob *blob, const BlBitmapFormat *format, BlBitmapContent content, const BlPixel *pixels,
         int width, int plane)
{
  guint start = blob->bytes->len;
  int size = bl_bitmap_row_bytes (format, width);
  guint8 *row = memset (g_byte_array_set_size (blob->bytes, start + size)->data + start, 0, size);

  if (format->order >= BL_PIXELS_CHUNKY)
    for (int x = plane, step = count_planes (format); x < width; x += step)
      *row++ = pixel_value (pixels[x], content);
  else
    for (int x = 0; x < width; x++)
      row[x / 8] |= (pixel_value (pixels[x], content) >> plane & 1) << (7 - x % 8);
}

void
bl_bitmap_put (BlBlob *blob, const BlBitmapFormat *format, const BlImage *image, int top, int height)
{
  int planes = count_planes (format);
  gboolean is_interleaved = format->order == BL_PIXELS_INTERLEAVED;

  for (int i = 0; i < planes * height; i++)
    {
      const BlPixel *row = bl_image_row (image, top + (is_interleaved ? i / planes : i % height));
      int plane = is_interleaved ? i % planes : i / height;

      put_row (blob, format, format->content, row, image->width, plane);
      if (format->has_mask_rows)
        put_row (blob, format, BL_BITMAP_MASKED, row, image->width, plane);
    }
}
