/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/kit-text.h"

#include "core/bake/text/icons.h"
#include "core/engine/pack/pack-kit-text.h"
#include "core/model/game/kit-properties.h"

#include <glib/gi18n.h>

#define NO_BREAK_SPACE 0xa0

static void
check_places (BlTypesetter *typesetter, const BlLevel *level)
{
  g_auto (GStrv) places = bl_level_read_list (level, BL_KIT_TEXT_PROPERTY);

  for (GStrv place = places; *place != NULL; place++)
    if (!g_str_equal (*place, BL_KIT_TEXT_BAR) && !g_str_equal (*place, BL_KIT_TEXT_BOX))
      bl_typesetter_complain (typesetter, _ ("“kit-text” lists “%s”, and can list only “bar” and “box”"),
                              *place);
}

/* ASCII comes first, in case there is no room for all. The quotes and dashes at the end have plain forms. */
static char *
list_whole_font (const BlProject *project)
{
  const GArray *glyphs = bl_game_text_get_font (bl_project_get_text (project))->glyphs;
  GString *letters = g_string_new (NULL);

  for (int letter = '!'; letter <= '~'; letter++)
    g_string_append_c (letters, (char) letter);
  for (guint i = 0; i < glyphs->len; i++)
    if (g_array_index (glyphs, BlFontGlyph, i).character > '~')
      g_string_append_unichar (letters, g_array_index (glyphs, BlFontGlyph, i).character);
  return g_string_free (g_string_append (letters, "‘’“”–—"), FALSE);
}

/* Returns the character's glyph, or -1 if it does not come out as one. */
static int
add_letter (BlTypesetter *typesetter, gunichar character, guint *left_out)
{
  char text[8] = { 0 };

  g_unichar_to_utf8 (character, text);

  g_autoptr (GArray) items = bl_typesetter_read (typesetter, text, BL_TEXT_IN_STATUS_BAR);
  gboolean has_room = !typesetter->is_full;

  typesetter->is_full = FALSE;
  *left_out += !has_room;
  return has_room && items->len == 1 ? g_array_index (items, BlTextItem, 0).glyph : -1;
}

static void
add_letters (BlPackBuilder *builder, BlPackKitText *record, BlTypesetter *typesetter, const BlLevel *level)
{
  const BlProperty *listed = bl_properties_find (level->properties, BL_KIT_LETTERS_PROPERTY);
  g_autofree char *letters =
      listed != NULL ? g_utf8_make_valid (listed->value, -1) : list_whole_font (typesetter->project);
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (BlPackKitLetter));
  guint missing = typesetter->missing->len;
  guint left_out = 0;
  int stand_in = add_letter (typesetter, '?', &left_out);
  guint16 latin[BL_KIT_LATIN_LETTERS];

  for (int i = 0; i < BL_KIT_LATIN_LETTERS; i++)
    latin[i] = i <= ' ' || i == NO_BREAK_SPACE || stand_in < 0 ? BL_GLYPH_BLANK : stand_in;
  for (const char *next = letters; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);
      int glyph = add_letter (typesetter, character, &left_out);
      BlPackKitLetter other = { .glyph = glyph };

      bl_pack_set_pair (other.character, character);
      if (glyph >= 0 && character < BL_KIT_LATIN_LETTERS)
        latin[character] = glyph;
      else if (glyph >= 0)
        g_array_append_val (others, other);
    }
  /* Nobody has asked for the letters that the font lacks. */
  if (listed == NULL)
    g_array_set_size (typesetter->missing, missing);
  if (left_out > 0)
    bl_typesetter_complain (
        typesetter,
        _ ("It has no room for %u of the font’s letters, which the game shows as “?”. List "
           "those that it needs in the level’s property “kit-letters”"),
        left_out);
  record->letters = bl_pack_builder_add_grid_records (builder, latin, sizeof latin);
  record->other_count = others->len;
  bl_pack_builder_add_grid_records (builder, others->data, others->len * sizeof (BlPackKitLetter));
}

guint
bl_pack_add_kit_text (BlPackBuilder *builder, BlPackText *text, BlTypesetter *typesetter,
                      const BlLevel *level, guint message, BlBoxSize size)
{
  BlPackKitText record = { .message = message, .box_columns = size.columns, .box_rows = size.rows };
  BlGlyph more = bl_more_glyph ();

  check_places (typesetter, level);
  if (message != BL_PAUSE_MESSAGE)
    {
      record.more_glyph = bl_typesetter_add_glyphs (typesetter, &more, 1);
      record.pages = bl_pack_builder_add_grid (builder, BL_KIT_MESSAGE_WORDS);
      bl_pack_set_pair (bl_pack_builder_grid (builder, text->messages) + 2 * (gsize) message, record.pages);
      text->box_rows = size.rows;
    }
  if (!typesetter->is_full)
    add_letters (builder, &record, typesetter, level);
  return bl_pack_builder_add_records (builder, &record, 1, sizeof record,
                                      offsetof (BlPackKitText, other_count));
}
