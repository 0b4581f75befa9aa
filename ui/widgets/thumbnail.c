/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/thumbnail.h"

#include "ui/canvas/level-picture.h"

#define OPAQUE 0xff000000u

GdkTexture *
bl_thumbnail_new (const BlImage *image, BlRect box, const BlPalette *palette, int side)
{
  guint32 *pixels = g_new0 (guint32, (gsize) side * side);
  int longer = MAX (1, MAX (box.width, box.height));
  int shown = longer > side ? side : side - side % longer;
  int width = box.width * shown / longer;
  int height = box.height * shown / longer;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        BlPixel pixel = bl_image_row (image, box.y + y * longer / shown)[box.x + x * longer / shown];

        if (!(pixel & BL_PIXEL_TRANSPARENT))
          pixels[(y + (side - height) / 2) * side + x + (side - width) / 2] =
              OPAQUE | palette->colours[pixel];
      }
  return bl_texture_new_take (pixels, side, side);
}
