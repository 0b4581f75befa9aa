/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/font-import.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define TRANSPARENT G_MAXUINT32

typedef struct
{
  BlColour colours[BL_TEXT_INKS];
  gsize pixels[BL_TEXT_INKS];
  int count;
} Inks;

static BlColour
colour_at (const BlArt *art, gsize i)
{
  return art->image->pixels[i] & BL_PIXEL_TRANSPARENT ? TRANSPARENT : bl_art_colour_at (art, i);
}

static int
find_ink (const Inks *inks, BlColour colour)
{
  int ink = 0;

  while (ink < inks->count && inks->colours[ink] != colour)
    ink++;
  return ink;
}

static void
swap_colours (Inks *inks, int a, int b)
{
  BlColour first = inks->colours[a];

  inks->colours[a] = inks->colours[b];
  inks->colours[b] = first;
}

static void
sort_inks (Inks *inks)
{
  int paper = 0;

  for (int ink = 1; ink < inks->count; ink++)
    if (inks->pixels[ink] > inks->pixels[paper])
      paper = ink;
  swap_colours (inks, 0, find_ink (inks, TRANSPARENT) < inks->count ? find_ink (inks, TRANSPARENT) : paper);

  BlColour ground = inks->colours[0] == TRANSPARENT ? 0 : inks->colours[0];

  for (int ink = 1; ink < inks->count; ink++)
    for (int later = ink + 1; later < inks->count; later++)
      if (bl_colour_distance (inks->colours[later], ground) > bl_colour_distance (inks->colours[ink], ground))
        swap_colours (inks, ink, later);
}

static gboolean
find_inks (Inks *inks, const BlArt *art, GError **error)
{
  int width = art->image->width;

  for (int i = 0; i < width * art->image->height; i++)
    {
      int ink = find_ink (inks, colour_at (art, i));

      if (ink == BL_TEXT_INKS)
        return bl_fail (
            error, BL_ERROR_LIMIT,
            _ ("A font can have a background and three colours, but the pixel at %d, %d has another"),
            i % width, i / width);
      inks->colours[ink] = colour_at (art, i);
      inks->pixels[ink]++;
      inks->count = MAX (inks->count, ink + 1);
    }
  sort_inks (inks);
  return TRUE;
}

static BlGlyph
cut_glyph (const BlArt *art, const Inks *inks, int number)
{
  int columns = art->image->width / BL_GLYPH_SIZE;
  gsize corner = ((gsize) (number / columns) * art->image->width + number % columns) * BL_GLYPH_SIZE;
  BlGlyph glyph;

  for (int y = 0; y < BL_GLYPH_SIZE; y++)
    for (int x = 0; x < BL_GLYPH_SIZE; x++)
      glyph.inks[y][x] = find_ink (inks, colour_at (art, corner + (gsize) y * art->image->width + x));
  return glyph;
}

BlFont *
bl_font_from_art (const BlArt *art, const char *characters, GError **error)
{
  const BlImage *image = art->image;
  int count = (image->width / BL_GLYPH_SIZE) * (image->height / BL_GLYPH_SIZE);
  glong named;
  g_autofree gunichar *names = g_utf8_to_ucs4_fast (characters, -1, &named);
  g_autoptr (BlFont) font = bl_font_new ();
  Inks inks = { 0 };

  if (image->width % BL_GLYPH_SIZE != 0 || image->height % BL_GLYPH_SIZE != 0)
    bl_fail (error, BL_ERROR_UNSUPPORTED,
             _ ("A font is a grid of glyphs of 8×8 pixels, without gaps, but the picture is %d×%d"),
             image->width, image->height);
  else if (count > BL_MAX_FONT_GLYPHS)
    bl_fail (error, BL_ERROR_LIMIT, _ ("A font can have %d glyphs, and the picture has %d"),
             BL_MAX_FONT_GLYPHS, count);
  else if (named > count)
    bl_fail (error, BL_ERROR_SETTING, _ ("%ld characters are named, but the picture has only %d glyphs"),
             named, count);
  else if (find_inks (&inks, art, error))
    {
      for (int i = 0; i < (named > 0 ? named : count); i++)
        {
          gunichar character = named > 0 ? names[i] : (gunichar) i + (count == 128 || count == 256 ? 0 : ' ');
          BlGlyph glyph = cut_glyph (art, &inks, i);

          if (g_unichar_isgraph (character) && !bl_glyph_is_blank (&glyph)
              && bl_font_find (font, character) == NULL)
            bl_font_add (font, character, &glyph);
        }
      if (font->glyphs->len > 0)
        return g_steal_pointer (&font);
      bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("The picture has no glyph for any character"));
    }
  return NULL;
}
