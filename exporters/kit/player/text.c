/* SPDX-License-Identifier: MIT-0 */
/* A game's own text. It becomes the status bar's cells, or pages such as the bake makes for a rule's message.
 */
#include "exporters/kit/player/text.h"

#include "core/engine/pack/pack-kit-text.h"
#include "exporters/kit/player/format.h"
#include "exporters/kit/player/kit-world.h"

/* A line's place, and after its letters the mark for another page, that page's start, and the end. */
#define WORDS_ROUND_A_LINE 5

typedef struct
{
  const char *end;
  const char *next; /* where the line after it starts */
  bool ends_page;
} Line;

/* It stays false in a game without kit_say(), which then has no code for that. */
static bool has_said;

static const BlPackKitText *
find_text (void)
{
  return bl_kit_layout->text == 0 ? NULL : bl_pack_table (bl_kit_world->pack, bl_kit_layout->text);
}

/* A game may print in every frame, so it hears of this once for a level. */
static void
log_lack (int *logged_level, const char *line)
{
  if (*logged_level != bl_kit_layout->level + 1)
    bl_hook_log (line);
  *logged_level = bl_kit_layout->level + 1;
}

/* Bytes that are not UTF-8 give a question mark. */
static uint32_t
read_character (const char **text)
{
  uint8_t first = *(*text)++;
  int16_t lacking = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : first >= 0xc0 ? 1 : -1;
  uint32_t character = first & 0x3f >> (lacking & 3);

  if (first < 0x80)
    return first;
  for (; bl_kit_continues_letter (**text); (*text)++, lacking--)
    character = character << 6 | (**text & 0x3f);
  return lacking == 0 ? character : '?';
}

static uint16_t
read_glyph (const BlPackKitText *record, const char **text)
{
  BlFar latin = bl_kit_world->pack->grids + record->letters;
  uint32_t character = read_character (text);

  if (character >= BL_KIT_LATIN_LETTERS)
    {
      BlFar other = latin + BL_KIT_LATIN_LETTERS * sizeof (uint16_t);

      for (uint16_t left = record->other_count; left > 0; left--, other += sizeof (BlPackKitLetter))
        if (BL_FAR_GET32 (other, BlPackKitLetter, character) == character)
          return BL_FAR_GET (other, BlPackKitLetter, glyph);
      character = '?';
    }
  return bl_far_read16 (latin + character * sizeof (uint16_t));
}

int
kit_print (int column, const char *format, ...)
{
  static int logged_level;
  const BlPackKitText *record = find_text ();
  const BlPackHeader *header = bl_kit_world->pack->header;
  uint16_t end = header->screen_width / BL_GLYPH_SIZE - BL_STATUS_MARGIN;
  va_list arguments;

  if (record == NULL || !bl_has_status_bar (header))
    {
      log_lack (&logged_level, "kit_print: this level's property kit-text must list bar");
      return 0;
    }
  if (column < 0 || column >= end)
    return 0;
  va_start (arguments, format);

  const char *text = bl_kit_format (format, arguments);
  uint16_t cell = BL_STATUS_MARGIN + column;

  va_end (arguments);
  while (*text != '\0' && cell < end)
    bl_status_bar_set_cell (&bl_kit_world->status_bar, cell++, read_glyph (record, &text));
  return cell - BL_STATUS_MARGIN - column;
}

static bool
is_break (char byte)
{
  return byte == '\n' || byte == '\f';
}

/* Takes as many whole words as fit, or else as much of one. */
static Line
fill_line (const char *text, uint16_t columns)
{
  const char *end = text;
  const char *last_space = NULL;

  for (; columns > 0 && *end != '\0' && !is_break (*end); columns--)
    if (read_character (&end) == ' ' && end - 1 != text && end[-1] == ' ' && end[-2] != ' ')
      last_space = end - 1;
  if (*end != '\0' && *end != ' ' && !is_break (*end) && last_space != NULL)
    end = last_space;

  const char *next = end;

  while (*next == ' ')
    next++;
  return (Line){ end, next + is_break (*next), *next == '\f' };
}

/* Returns those of the tallest page. */
static uint16_t
count_rows (const BlPackKitText *record, const char *text)
{
  uint16_t most = 0;

  for (uint16_t rows = 1; *text != '\0' && most < record->box_rows;)
    {
      Line line = fill_line (text, record->box_columns);

      most = rows > most ? rows : most;
      rows = line.ends_page ? 1 : rows + 1;
      text = line.next;
    }
  return most;
}

static void
add_word (BlFar *words, uint16_t word)
{
  bl_far_write16 (*words, word);
  *words += sizeof word;
}

static void
write_pages (const BlPackKitText *record, const char *text)
{
  BlFar words = bl_kit_world->pack->grids + record->pages;
  BlFar last_line = words + (BL_KIT_MESSAGE_WORDS - BL_TEXT_COLUMNS - WORDS_ROUND_A_LINE) * sizeof (uint16_t);
  uint16_t rows = count_rows (record, text);
  uint16_t last_row = (rows - 1) * BL_TEXT_COLUMNS;

  add_word (&words, rows);
  for (uint16_t row = 0;;)
    {
      Line line = fill_line (text, record->box_columns);

      add_word (&words, BL_TEXT_MOVE + row);
      while (text != line.end)
        add_word (&words, read_glyph (record, &text));
      text = line.next;
      if (*text == '\0' || words > last_line)
        break;
      row += BL_TEXT_COLUMNS;
      if (!line.ends_page && row <= last_row)
        continue;
      add_word (&words, BL_TEXT_MOVE + last_row + record->box_columns);
      add_word (&words, record->more_glyph);
      add_word (&words, BL_TEXT_NEXT_PAGE);
      row = 0;
    }
  add_word (&words, BL_TEXT_END);
}

bool
kit_say (const char *format, ...)
{
  static int logged_level;
  const BlPackKitText *record = find_text ();
  va_list arguments;

  if (record == NULL || record->pages == 0)
    {
      log_lack (&logged_level, "kit_say: this level's property kit-text must list box");
      return false;
    }
  va_start (arguments, format);

  const char *text = bl_kit_format (format, arguments);

  va_end (arguments);
  if (*text == '\0' || !bl_dialogue_open (&bl_kit_world->dialogue, record->message))
    return false;
  write_pages (record, text);
  has_said = true;
  return true;
}

bool
bl_kit_is_saying (void)
{
  const BlDialogue *dialogue = &bl_kit_world->dialogue;

  return has_said && bl_dialogue_is_open (dialogue) && find_text () != NULL
         && dialogue->message == find_text ()->message;
}
