/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/transparency.h"

void
bl_art_apply_transparency (BlArt *art, BlTransparency key)
{
  if (key.kind == BL_TRANSPARENT_AS_FILE)
    return;
  if (key.kind == BL_TRANSPARENT_COLOUR || (key.kind == BL_TRANSPARENT_INDEX && art->colours != NULL))
    {
      bl_art_key_out (art, key.colour);
      return;
    }

  BlImage *image = bl_shared_edit (&art->image);

  g_clear_pointer (&art->alphas, g_free);
  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      image->pixels[i] &= BL_PIXEL_INDEX;
      if (key.kind == BL_TRANSPARENT_INDEX && image->pixels[i] == key.index)
        image->pixels[i] |= BL_PIXEL_TRANSPARENT;
    }
}

BlTransparency
bl_art_transparency_at (const BlArt *art, int x, int y)
{
  gsize i = (gsize) y * art->image->width + x;
  int index = art->image->pixels[i] & BL_PIXEL_INDEX;

  return art->colours != NULL ? (BlTransparency){ BL_TRANSPARENT_COLOUR, 0, art->colours[i] }
                              : (BlTransparency){ BL_TRANSPARENT_INDEX, index, art->palette.colours[index] };
}
