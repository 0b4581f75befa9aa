/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/bitplanes.h"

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
  if (format->has_byte_rows)
    return (width + 7) / 8;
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
append_row (GByteArray *bytes, const BlBitmapFormat *format, BlBitmapContent content, const BlPixel *pixels,
            int width, int plane)
{
  guint start = bytes->len;
  int size = bl_bitmap_row_bytes (format, width);
  guint8 *row = memset (g_byte_array_set_size (bytes, start + size)->data + start, 0, size);

  if (format->order >= BL_PIXELS_CHUNKY)
    for (int x = plane, step = count_planes (format); x < width; x += step)
      *row++ = pixel_value (pixels[x], content);
  else if (content == BL_BITMAP_OPAQUE)
    bl_pixels_to_bitplane (pixels, width, BL_PIXEL_TRANSPARENT, FALSE, row);
  else
    bl_pixels_to_bitplane (pixels, width, content == BL_BITMAP_MASKED ? BL_PIXEL_MASKED : 1 << plane, TRUE,
                           row);
}

void
bl_bitmap_append (GByteArray *bytes, const BlBitmapFormat *format, const BlPixel *pixels, int width,
                  int height)
{
  int planes = count_planes (format);
  gboolean is_interleaved = format->order == BL_PIXELS_INTERLEAVED;

  for (int i = 0; i < planes * height; i++)
    {
      const BlPixel *row = pixels + (gsize) (is_interleaved ? i / planes : i % height) * width;
      int plane = is_interleaved ? i % planes : i / height;

      append_row (bytes, format, format->content, row, width, plane);
      if (format->has_mask_rows)
        append_row (bytes, format, BL_BITMAP_MASKED, row, width, plane);
    }
}
