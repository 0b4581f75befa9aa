/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/art.h"

#include <string.h>

BlArt *
bl_art_new (int width, int height, gboolean is_true_colour)
{
  BlArt *art = g_new0 (BlArt, 1);

  art->name = g_strdup ("");
  art->image = bl_image_new (width, height);
  art->colours = is_true_colour ? g_new0 (BlColour, (gsize) width * height) : NULL;
  art->shown = g_array_new (FALSE, FALSE, sizeof (BlRect));
  return art;
}

BlArt *
bl_art_copy (const BlArt *art)
{
  BlArt *copy = g_memdup2 (art, sizeof *art);

  copy->name = g_strdup (art->name);
  copy->source = g_strdup (art->source);
  copy->source_digest = g_strdup (art->source_digest);
  copy->colours = g_memdup2 (art->colours, sizeof (BlColour) * art->image->width * art->image->height);
  copy->alphas = g_memdup2 (art->alphas, (gsize) art->image->width * art->image->height);
  copy->shown = g_array_copy (art->shown);
  bl_shared_ref (copy->image);
  bl_shared_ref (copy->sprite);
  return copy;
}

void
bl_art_free (BlArt *art)
{
  if (art == NULL)
    return;
  g_array_unref (art->shown);
  g_free (art->colours);
  g_free (art->alphas);
  bl_shared_unref (art->image);
  bl_shared_unref (art->sprite);
  g_free (art->source_digest);
  g_free (art->source);
  g_free (art->name);
  g_free (art);
}

void
bl_art_crop (BlArt *art, BlRect box)
{
  g_autoptr (BlImage) image = bl_image_new (box.width, box.height);

  for (int y = 0; y < box.height; y++)
    {
      gsize from = (gsize) (box.y + y) * art->image->width + box.x;

      memcpy (bl_image_row (image, y), art->image->pixels + from, box.width * sizeof (BlPixel));
      if (art->colours != NULL)
        memmove (art->colours + (gsize) y * box.width, art->colours + from, box.width * sizeof (BlColour));
      if (art->alphas != NULL)
        memmove (art->alphas + (gsize) y * box.width, art->alphas + from, box.width);
    }
  bl_shared_set (&art->image, image);
  bl_shared_set (&art->sprite, NULL);
}

void
bl_art_keep_first_frame (BlArt *art)
{
  if (art->sprite != NULL)
    bl_art_crop (art, (BlRect){ 0, 0, art->frame_width, art->frame_height });
}

void
bl_art_keep_alpha (BlArt *art, gsize i, guint8 alpha)
{
  if (alpha == 0 || alpha == G_MAXUINT8)
    return;
  if (art->alphas == NULL)
    art->alphas = g_malloc0 ((gsize) art->image->width * art->image->height);
  art->alphas[i] = alpha;
}

void
bl_art_make_colour_transparent (BlArt *art, BlColour colour)
{
  BlImage *image = bl_shared_edit (&art->image);

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (bl_art_colour_at (art, i) == colour)
      {
        image->pixels[i] |= BL_PIXEL_TRANSPARENT;
        if (art->alphas != NULL)
          art->alphas[i] = 0;
      }
}

void
bl_art_apply_transparency (BlArt *art, BlTransparency transparency)
{
  if (transparency.kind == BL_TRANSPARENT_AS_FILE)
    return;
  if (transparency.kind == BL_TRANSPARENT_COLOUR
      || (transparency.kind == BL_TRANSPARENT_INDEX && art->colours != NULL))
    {
      bl_art_make_colour_transparent (art, transparency.colour);
      return;
    }

  BlImage *image = bl_shared_edit (&art->image);

  g_clear_pointer (&art->alphas, g_free);
  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      image->pixels[i] &= BL_PIXEL_INDEX;
      if (transparency.kind == BL_TRANSPARENT_INDEX && image->pixels[i] == transparency.index)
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
