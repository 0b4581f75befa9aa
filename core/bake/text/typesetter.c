/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/text/typesetter.h"

#include "core/bake/text/icons.h"
#include "core/engine/game/counters.h"
#include "core/model/game/rules/rule-owner.h"

#include <glib/gi18n.h>

#define INK_PREFIX "ink:"
#define MOST_CODE_BYTES 200
#define MOST_NAMED_CHARACTERS 40
#define MOST_PROBLEMS 20

#define MOST_DIGITS 6 /* with the sign, for any counter */
#define STATUS_DIGITS 3
#define DEFAULT_ICONS 5
#define MOST_ICONS 32

#define NO_BREAK_SPACE 0xa0

typedef struct
{
  BlTypesetter *typesetter;
  BlTextPlace place;
  GArray *items;
  int ink;
} Reader;

BlTypesetter *
bl_typesetter_new (const BlProject *project)
{
  BlTypesetter *typesetter = g_new0 (BlTypesetter, 1);

  typesetter->project = project;
  typesetter->glyphs = g_array_new (FALSE, FALSE, sizeof (BlGlyph));
  typesetter->problems = g_ptr_array_new_with_free_func (g_free);
  typesetter->missing = g_array_new (FALSE, FALSE, sizeof (gunichar));
  for (int i = 0; i < BL_FIRST_OWN_GLYPH; i++)
    {
      BlGlyph glyph = bl_frame_glyph (i);

      g_array_append_val (typesetter->glyphs, glyph);
    }
  return typesetter;
}

void
bl_typesetter_free (BlTypesetter *typesetter)
{
  if (typesetter == NULL)
    return;
  g_array_unref (typesetter->glyphs);
  g_ptr_array_unref (typesetter->problems);
  g_array_unref (typesetter->missing);
  g_clear_pointer (&typesetter->counters, g_ptr_array_unref);
  g_free (typesetter);
}

guint16
bl_typesetter_add_glyphs (BlTypesetter *typesetter, const BlGlyph *glyphs, guint count)
{
  GArray *known = typesetter->glyphs;

  for (guint first = 0; first + count <= known->len; first++)
    if (memcmp (&g_array_index (known, BlGlyph, first), glyphs, count * sizeof *glyphs) == 0)
      return first;
  if (known->len + count > BL_MAX_GLYPHS)
    {
      typesetter->is_full = TRUE;
      return BL_GLYPH_BLANK;
    }
  g_array_append_vals (known, glyphs, count);
  return known->len - count;
}

void
bl_typesetter_complain (BlTypesetter *typesetter, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *problem = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  if (typesetter->problems->len < MOST_PROBLEMS
      && !g_ptr_array_find_with_equal_func (typesetter->problems, problem, g_str_equal, NULL))
    g_ptr_array_add (typesetter->problems, g_steal_pointer (&problem));
}

void
bl_typesetter_warn (const BlTypesetter *typesetter, BlTask *task, const char *place)
{
  g_autofree char *start = place == NULL ? g_strdup ("") : g_strconcat (place, ": ", NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < typesetter->problems->len; i++)
    bl_task_warn (task, "%s%s", start, (const char *) typesetter->problems->pdata[i]);
  for (guint i = 0; i < typesetter->missing->len; i++)
    {
      gunichar character = g_array_index (typesetter->missing, gunichar, i);
      char letter[8] = { 0 };

      g_unichar_to_utf8 (character, letter);
      g_string_append (names, i > 0 ? ", " : "");
      if (g_unichar_isgraph (character))
        g_string_append_printf (names, "“%s” ", letter);
      g_string_append_printf (names, "U+%04X", character);
    }
  if (names->len > 0)
    bl_task_warn (task, _ ("%sThe font lacks %s"), start, names->str);
}

static const BlFont *
get_font (const Reader *reader)
{
  return bl_game_text_get_font (bl_project_get_text (reader->typesetter->project));
}

static void
note_missing (BlTypesetter *typesetter, gunichar character)
{
  for (guint i = 0; i < typesetter->missing->len; i++)
    if (g_array_index (typesetter->missing, gunichar, i) == character)
      return;
  if (typesetter->missing->len < MOST_NAMED_CHARACTERS)
    g_array_append_val (typesetter->missing, character);
}

/* Returns the character's glyph in the present ink, or the best stand-in. */
static BlGlyph
find_letter (const Reader *reader, gunichar character)
{
  BlGlyph glyph = *bl_font_choose (get_font (reader), character);

  for (int y = 0; y < BL_GLYPH_SIZE; y++)
    for (int x = 0; x < BL_GLYPH_SIZE; x++)
      if (glyph.inks[y][x] == 1)
        glyph.inks[y][x] = reader->ink;
  return glyph;
}

static void
add_item (Reader *reader, BlTextItem item)
{
  g_array_append_val (reader->items, item);
}

static void
add_glyph (Reader *reader, BlGlyph glyph)
{
  add_item (reader,
            (BlTextItem){ BL_ITEM_GLYPH, 1, bl_typesetter_add_glyphs (reader->typesetter, &glyph, 1) });
}

static void
add_letter (Reader *reader, gunichar character)
{
  if (bl_font_find (get_font (reader), character) == NULL)
    note_missing (reader->typesetter, character);
  add_glyph (reader, find_letter (reader, character));
}

/* Returns what stands for a typographic character, or NULL. */
static const char *
find_plain_form (gunichar character)
{
  static const char *const forms[][2] = {
    { "‘’‚‛′", "'" }, { "“”„‟″", "\"" }, { "‐‑‒–—―−", "-" }, { "…", "..." }, { "‹", "<" }, { "›", ">" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    if (g_utf8_strchr (forms[i][0], -1, character) != NULL)
      return forms[i][1];
  return NULL;
}

static void
add_character (Reader *reader, gunichar character)
{
  const char *plain =
      bl_font_find (get_font (reader), character) == NULL ? find_plain_form (character) : NULL;

  if (character == '\r' || g_unichar_type (character) == G_UNICODE_FORMAT)
    return;
  if (character == '\n' && reader->place != BL_TEXT_IN_STATUS_BAR)
    add_item (reader, (BlTextItem){ BL_ITEM_LINE_BREAK });
  else if (character == NO_BREAK_SPACE
           || g_unichar_break_type (character) == G_UNICODE_BREAK_NON_BREAKING_GLUE)
    add_item (reader, (BlTextItem){ BL_ITEM_GLYPH, 1 });
  else if (g_unichar_isspace (character))
    add_item (reader, (BlTextItem){ BL_ITEM_SPACE, 1 });
  else if (plain == NULL)
    add_letter (reader, character);
  else
    while (*plain != '\0')
      add_letter (reader, *plain++);
}

/* Returns 0 unless `text` is a number from 1 to `most`. */
static int
read_count (const char *text, int most)
{
  guint64 count;

  return g_ascii_string_to_unsigned (text, 10, 1, most, &count, NULL) ? (int) count : 0;
}

static gboolean
find_icon (const Reader *reader, const char *name, BlGlyph *icon)
{
  const BlProject *project = reader->typesetter->project;

  for (guint i = 0; g_str_has_prefix (name, BL_SPRITE_CODE_PREFIX) && i < project->sprites->len; i++)
    if (g_str_equal (bl_project_get_sprite (project, i)->name, name + strlen (BL_SPRITE_CODE_PREFIX)))
      return bl_icon_from_sprite (project, bl_project_get_sprite (project, i), icon);
  return bl_icon_find (name, icon);
}

static guint16
add_digits (Reader *reader)
{
  static const char digits[BL_MINUS_GLYPH + 1] = "0123456789-";
  BlGlyph glyphs[sizeof digits];

  for (guint i = 0; i < sizeof digits; i++)
    {
      if (i != BL_MINUS_GLYPH && bl_font_find (get_font (reader), digits[i]) == NULL)
        note_missing (reader->typesetter, digits[i]);
      glyphs[i] = find_letter (reader, digits[i]);
    }
  return bl_typesetter_add_glyphs (reader->typesetter, glyphs, sizeof digits);
}

/* `code` is a counter's name, perhaps with a colon and a width. `icon` is NULL for a number. Returns what is
 * wrong with it, or NULL. */
static const char *
add_field (Reader *reader, const char *code, const BlGlyph *icon)
{
  BlTypesetter *typesetter = reader->typesetter;
  g_auto (GStrv) parts = g_strsplit (code, ":", 2);
  guint counter;

  if (typesetter->counters == NULL)
    typesetter->counters = bl_project_list_counters (typesetter->project);
  if (parts[0] == NULL
      || !g_ptr_array_find_with_equal_func (typesetter->counters, parts[0], g_str_equal, &counter)
      || counter >= BL_MAX_COUNTERS)
    return icon == NULL ? _ ("no counter, icon or sprite has that name") : _ ("no counter has that name");
  if (reader->place == BL_TEXT_ON_CARD)
    return _ ("this line is part of a still picture, and cannot show a counter");

  BlPackField field = { counter, BL_FIELD_ICONS, DEFAULT_ICONS };

  if (icon == NULL)
    field = (BlPackField){ counter, parts[1] != NULL ? BL_FIELD_PADDED_NUMBER : BL_FIELD_NUMBER,
                           reader->place == BL_TEXT_IN_STATUS_BAR ? STATUS_DIGITS : MOST_DIGITS };
  if (parts[1] != NULL)
    field.width = read_count (parts[1], icon == NULL ? MOST_DIGITS : MOST_ICONS);
  if (field.width == 0)
    return icon == NULL ? _ ("a number has 1 to 6 digits") : _ ("an icon can be repeated 1 to 32 times");
  field.glyph = icon == NULL ? add_digits (reader) : bl_typesetter_add_glyphs (typesetter, icon, 1);
  add_item (reader, (BlTextItem){ BL_ITEM_FIELD, field.width, .field = field });
  return NULL;
}

/* Returns the kind of a code that only arranges the text, or BL_ITEM_GLYPH for any other. */
static BlTextItemKind
find_layout_code (const char *code)
{
  static const struct
  {
    const char *code;
    BlTextItemKind kind;
  } codes[] = { { "line", BL_ITEM_LINE_BREAK },
                { "page", BL_ITEM_PAGE_BREAK },
                { "centre", BL_ITEM_CENTRE },
                { "center", BL_ITEM_CENTRE },
                { "right", BL_ITEM_RIGHT } };

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    if (g_str_equal (codes[i].code, code))
      return codes[i].kind;
  return BL_ITEM_GLYPH;
}

/* Returns what is wrong with the code, or NULL. */
static const char *
add_code (Reader *reader, const char *code)
{
  BlTextItemKind kind = find_layout_code (code);
  const char *star = strrchr (code, '*');
  BlGlyph icon;

  if ((kind == BL_ITEM_LINE_BREAK || kind == BL_ITEM_PAGE_BREAK) && reader->place == BL_TEXT_IN_STATUS_BAR)
    return _ ("the status bar has only one line");
  if (kind != BL_ITEM_GLYPH)
    add_item (reader, (BlTextItem){ kind });
  else if (g_str_has_prefix (code, INK_PREFIX))
    {
      int ink = read_count (code + strlen (INK_PREFIX), BL_TEXT_INKS - 1);

      if (ink == 0)
        return _ ("the inks are 1, 2 and 3");
      reader->ink = ink;
    }
  else if (find_icon (reader, code, &icon))
    add_glyph (reader, icon);
  else if (star == NULL)
    return add_field (reader, code, NULL);
  else
    {
      g_autofree char *name = g_strndup (code, star - code);

      return find_icon (reader, name, &icon) ? add_field (reader, star + 1, &icon)
                                             : _ ("no icon or sprite has that name");
    }
  return NULL;
}

/* `text` starts with a brace. Returns the bytes that it has used, or 0 if the brace is only a character. */
static gsize
read_braces (Reader *reader, const char *text)
{
  gsize length = strcspn (text + 1, "{}\n");

  if (text[1 + length] != '}' || length > MOST_CODE_BYTES)
    return 0;

  g_autofree char *code = g_strndup (text + 1, length);
  const char *mistake = add_code (reader, code);

  if (mistake == NULL)
    return length + 2;
  bl_typesetter_complain (reader->typesetter, _ ("“{%s}” is shown as it is typed: %s"), code, mistake);
  return 0;
}

GArray *
bl_typesetter_read (BlTypesetter *typesetter, const char *text, BlTextPlace place)
{
  Reader reader = { typesetter, place, g_array_new (FALSE, FALSE, sizeof (BlTextItem)), 1 };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);

  for (const char *next = composed; *next != '\0';)
    {
      gboolean is_doubled = g_str_has_prefix (next, "{{");
      gsize used = *next == '{' && !is_doubled ? read_braces (&reader, next) : 0;

      if (used == 0)
        add_character (&reader, g_utf8_get_char (next));
      next = used > 0 ? next + used : g_utf8_next_char (next) + is_doubled;
    }
  return reader.items;
}
