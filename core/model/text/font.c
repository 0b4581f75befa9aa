/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/text/font.h"

#include <string.h>

static void
adopt_font (gpointer copy)
{
  ((BlFont *) copy)->glyphs = g_array_copy (((BlFont *) copy)->glyphs);
}

static void
clear_font (gpointer font)
{
  g_array_unref (((BlFont *) font)->glyphs);
}

BlFont *
bl_font_new (void)
{
  static const BlSharedClass class = { sizeof (BlFont), adopt_font, clear_font };
  BlFont *font = bl_shared_new (&class);

  font->glyphs = g_array_new (FALSE, FALSE, sizeof (BlFontGlyph));
  return font;
}

void
bl_font_add (BlFont *font, gunichar character, const BlGlyph *glyph)
{
  BlFontGlyph entry = { character, *glyph };

  g_array_append_val (font->glyphs, entry);
}

const BlGlyph *
bl_font_find (const BlFont *font, gunichar character)
{
  for (guint i = 0; i < font->glyphs->len; i++)
    if (g_array_index (font->glyphs, BlFontGlyph, i).character == character)
      return &g_array_index (font->glyphs, BlFontGlyph, i).glyph;
  return NULL;
}

BlGlyph
bl_glyph_from_strip (const char *const *rows, int place)
{
  static const char letters[] = BL_INK_LETTERS;
  BlGlyph glyph;

  for (int y = 0; y < BL_GLYPH_SIZE; y++)
    for (int x = 0; x < BL_GLYPH_SIZE; x++)
      glyph.inks[y][x] = strchr (letters, rows[y][place * (BL_GLYPH_SIZE + 1) + x]) - letters;
  return glyph;
}

gboolean
bl_glyph_is_blank (const BlGlyph *glyph)
{
  return memcmp (glyph, &(BlGlyph){ 0 }, sizeof *glyph) == 0;
}
