/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/image.h"

static void
adopt_image (gpointer copy)
{
  BlImage *image = copy;

  image->pixels = g_memdup2 (image->pixels, sizeof (BlPixel) * image->width * image->height);
}

static void
clear_image (gpointer image)
{
  g_free (((BlImage *) image)->pixels);
}

BlImage *
bl_image_new (int width, int height)
{
  static const BlSharedClass class = { sizeof (BlImage), adopt_image, clear_image };
  BlImage *image = bl_shared_new (&class);
  gsize count = (gsize) width * height;

  image->width = width;
  image->height = height;
  image->pixels = g_new (BlPixel, count);
  bl_pixels_fill (image->pixels, count, BL_PIXEL_TRANSPARENT);
  return image;
}

void
bl_pixels_fill (BlPixel *pixels, gsize count, BlPixel value)
{
  for (gsize i = 0; i < count; i++)
    pixels[i] = value;
}

void
bl_pixels_to_bitplane (const BlPixel *pixels, int count, BlPixel bit, gboolean is_set, guint8 *plane)
{
  for (int x = 0; x < count; x++)
    plane[x / 8] |= (((pixels[x] & bit) != 0) == is_set) << (7 - x % 8);
}

void
bl_image_copy_box (BlImage *to, int x, int y, const BlImage *from, BlRect box)
{
  for (int row = 0; box.width > 0 && row < box.height; row++)
    memcpy (bl_image_row (to, y + row) + x, bl_image_row (from, box.y + row) + box.x,
            box.width * sizeof (BlPixel));
}
