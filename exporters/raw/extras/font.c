/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's font, with a glyph for each code in order, so that a program needs no table for Latin-1. */
#include "core/model/text/game-text.h"
#include "exporters/raw/extras/extras.h"

#define LAST_ASCII 0x7e
#define LAST_LATIN_1 0xff
#define INK_DEPTH 2

static int
compare_codes (gconstpointer a, gconstpointer b)
{
  return (int) *(const gunichar *) a - (int) *(const gunichar *) b;
}

static GArray *
list_codes (const BlFont *font, gboolean is_whole)
{
  GArray *codes = g_array_new (FALSE, FALSE, sizeof (gunichar));

  for (gunichar code = ' '; code <= (is_whole ? LAST_LATIN_1 : LAST_ASCII); code++)
    g_array_append_val (codes, code);
  for (guint i = 0; is_whole && i < font->glyphs->len; i++)
    if (g_array_index (font->glyphs, BlFontGlyph, i).character > LAST_LATIN_1)
      g_array_append_val (codes, g_array_index (font->glyphs, BlFontGlyph, i).character);
  g_array_sort (codes, compare_codes);
  return codes;
}

void
bl_raw_write_font (BlRaw *raw)
{
  const BlGameText *text = bl_project_get_text (raw->project);
  const BlFont *font = bl_game_text_get_font (text);
  g_autoptr (GArray) codes = list_codes (font, raw->layout.font == BL_RAW_FONT_WHOLE);
  BlRawFile *glyphs = bl_raw_add_chip_file (raw, g_strdup ("font.raw"));
  BlRawFile *masks = bl_raw_add_chip_file (raw, g_strdup ("font.msk"));
  BlRawFile *table = bl_raw_add_file (raw, g_strdup ("font.tab"));
  BlBitmapFormat format = { raw->layout.pixels, INK_DEPTH, .has_byte_rows = TRUE };
  BlBitmapFormat mask_format = { raw->layout.pixels, 1, BL_BITMAP_OPAQUE, .has_byte_rows = TRUE };

  for (guint i = 0; i < codes->len; i++)
    {
      gunichar code = g_array_index (codes, gunichar, i);
      BlGlyph glyph = g_unichar_isspace (code) || g_unichar_iscntrl (code) ? (BlGlyph){ 0 }
                                                                           : *bl_font_choose (font, code);
      BlPixel pixels[BL_GLYPH_SIZE * BL_GLYPH_SIZE];

      for (gsize at = 0; at < G_N_ELEMENTS (pixels); at++)
        {
          guint8 ink = glyph.inks[at / BL_GLYPH_SIZE][at % BL_GLYPH_SIZE];

          pixels[at] = ink == 0 ? BL_PIXEL_TRANSPARENT : ink;
        }
      bl_bitmap_append (glyphs->bytes, &format, pixels, BL_GLYPH_SIZE, BL_GLYPH_SIZE);
      bl_bitmap_append (masks->bytes, &mask_format, pixels, BL_GLYPH_SIZE, BL_GLYPH_SIZE);
      bl_raw_file_put (table, code, 4);
    }
  bl_raw_put_colours (raw, bl_raw_add_palette_file (raw, "font.pal"), text->inks, BL_TEXT_INKS);
  bl_constants_add (raw->constants, codes->len, "FONT_COUNT");
}
