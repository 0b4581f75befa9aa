/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes a game's words, inks and font, and the pictures that take the place of words. */
#include "core/model/text/game-text.h"
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

/* Eight rows, with a space between them. */
#define GLYPH_LETTERS (BL_GLYPH_SIZE * (BL_GLYPH_SIZE + 1) - 1)
#define LAST_CHARACTER 0x10ffff

static const char *const word_names[BL_WORDS_COUNT] = {
  [BL_WORDS_STATUS_BAR] = "status-bar", [BL_WORDS_PAUSE] = "pause",       [BL_WORDS_ENDING] = "ending",
  [BL_WORDS_GAME_OVER] = "game-over",   [BL_WORDS_PROMPT] = "prompt",     [BL_WORDS_TITLE] = "title",
  [BL_WORDS_BEST_SCORE] = "best-score", [BL_WORDS_CONTINUE] = "continue", [BL_WORDS_NEW_GAME] = "new-game",
};

static const char *const ink_names[BL_TEXT_INKS] = { "paper", "ink-1", "ink-2", "ink-3" };

static void
write_glyph (BlXmlWriter *out, const BlFontGlyph *entry)
{
  char rows[GLYPH_LETTERS + 1] = { 0 };

  memset (rows, ' ', GLYPH_LETTERS);
  for (int y = 0; y < BL_GLYPH_SIZE; y++)
    for (int x = 0; x < BL_GLYPH_SIZE; x++)
      rows[y * (BL_GLYPH_SIZE + 1) + x] = BL_INK_LETTERS[entry->glyph.inks[y][x]];
  bl_xml_open (out, "glyph");
  bl_xml_put_int (out, "code", entry->character);
  bl_xml_put_string (out, "rows", rows);
  bl_xml_close (out);
}

void
bl_write_game_text (BlXmlWriter *out, const BlProject *project)
{
  const BlGameText *text = bl_project_get_text (project);
  const BlGameText *defaults = bl_default_game_text ();

  if (bl_game_text_equal (text, defaults))
    return;
  bl_xml_open (out, "text");
  for (int i = 0; i < BL_WORDS_COUNT; i++)
    if (text->words[i][0] == '\0' && defaults->words[i][0] != '\0')
      bl_xml_put_string (out, word_names[i], "");
    else if (!g_str_equal (text->words[i], defaults->words[i]))
      bl_write_text (out, word_names[i], text->words[i]);
  for (int i = 0; i < BL_TEXT_INKS; i++)
    if (text->inks[i] != defaults->inks[i])
      bl_xml_put_colour (out, ink_names[i], text->inks[i]);
  for (guint i = 0; text->font != NULL && i < text->font->glyphs->len; i++)
    write_glyph (out, &g_array_index (text->font->glyphs, BlFontGlyph, i));
  bl_write_title (out, "ending", text->ending);
  bl_write_title (out, "game-over", text->game_over);
  bl_xml_close (out);
}

gpointer
bl_read_game_text (BlXml *xml, gpointer project)
{
  BlGameText *text = bl_project_edit_text (project);

  for (int i = 0; i < BL_WORDS_COUNT; i++)
    if (bl_xml_string (xml, word_names[i], NULL) != NULL)
      bl_read_text (xml, word_names[i], &text->words[i]);
  for (int i = 0; i < BL_TEXT_INKS; i++)
    text->inks[i] = bl_xml_colour_or (xml, ink_names[i], (gint32) text->inks[i]);
  return text;
}

static gpointer
read_glyph (BlXml *xml, gpointer parent)
{
  BlGameText *text = parent;
  gunichar character = bl_xml_int (xml, "code", ' ' + 1, LAST_CHARACTER);
  g_auto (GStrv) rows = g_strsplit (bl_xml_string (xml, "rows", ""), " ", BL_GLYPH_SIZE);
  gboolean is_whole = g_strv_length (rows) == BL_GLYPH_SIZE;

  for (int y = 0; is_whole && y < BL_GLYPH_SIZE; y++)
    is_whole = strspn (rows[y], BL_INK_LETTERS) == BL_GLYPH_SIZE && rows[y][BL_GLYPH_SIZE] == '\0';
  if (text->font == NULL)
    text->font = bl_font_new ();
  if (!is_whole)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("a glyph must have 8 rows of 8 of the letters “%s”"),
                 BL_INK_LETTERS);
  else if (text->font->glyphs->len == BL_MAX_FONT_GLYPHS)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("the font has more than %d glyphs"), BL_MAX_FONT_GLYPHS);
  else
    {
      BlGlyph glyph = bl_glyph_from_strip ((const char *const *) rows, 0);

      bl_font_add (text->font, character, &glyph);
    }
  return NULL;
}

const BlXmlElement bl_game_text_children[] = {
  { "glyph", read_glyph },
  BL_TITLE_OF ("ending", BlGameText, ending),
  BL_TITLE_OF ("game-over", BlGameText, game_over),
  { 0 },
};
