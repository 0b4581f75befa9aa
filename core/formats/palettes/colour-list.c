/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Colours as people type them or a spreadsheet saves them: in hexadecimal, or as three decimal numbers. A
 * word such as 136 can be either, so the whole text is surveyed before it is read. */
#include "core/formats/palettes/readers.h"
#include "core/formats/text-lines.h"

#include <glib/gi18n.h>

#define SEPARATORS " \t,;:=\"'([{"
#define GROUP_ENDS ")]}"
#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define GUNS 3
#define NO_COLUMN (-1)

/* What the first pass finds. */
typedef struct
{
  gboolean has_bare_hex; /* a colour of three digits and no prefix that cannot be decimal, such as f80 */
  gboolean has_decimals;
  guint groups;
  guint rows_of_four;
  guint64 first_index;
  gboolean indices_break;
  gboolean alphas_vary;
} Survey;

typedef struct
{
  BlPalette *palette; /* NULL during the survey */
  Survey survey;
  gboolean has_begun;
  char delimiter;        /* of a table whose header names its columns, or 0 */
  int columns[GUNS + 1]; /* of red, green and blue, and of a colour in hexadecimal */
} Reader;

static gboolean
parse_hex (const char *word, BlColour *colour)
{
  gboolean is_web = word[0] == '#';
  const char *digits = word + (g_ascii_strncasecmp (word, "0x", 2) == 0 ? 2 : is_web || word[0] == '$');
  gsize length = strspn (digits, HEX_DIGITS);
  guint64 value = g_ascii_strtoull (digits, NULL, 16);
  gboolean is_short = length == 3 || (length == 4 && digits[0] == '0' && !is_web);

  /* The web puts an alpha last, and Paint.NET first. */
  *colour = is_short ? 0x11 * BL_COLOUR (value >> 8, value >> 4 & 0xf, value & 0xf)
                     : (length == 8 && is_web ? value >> 8 : value) & 0xffffff;
  return digits[length] == '\0' && (is_short || length == 6 || length == 8);
}

static gboolean
read_hex_words (Reader *reader, char **words, GError **error)
{
  for (char **word = words; *word != NULL; word++)
    {
      BlColour colour;

      if (!parse_hex (*word, &colour))
        return bl_fail (error, BL_ERROR_DAMAGED,
                        _ ("“%.40s” is not a colour such as ff8800, $0f80 or 255,136,0"), *word);
      if (reader->palette != NULL && !bl_text_palette_add (reader->palette, colour, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_number (const char *word)
{
  return word != NULL && strlen (word) <= 3 && word[strspn (word, DIGITS)] == '\0';
}

static guint64
to_number (const char *word)
{
  return g_ascii_strtoull (word, NULL, 10);
}

static void
survey_row_of_four (Survey *survey, char **numbers)
{
  if (survey->rows_of_four == 0)
    survey->first_index = to_number (numbers[0]);
  survey->indices_break |= to_number (numbers[0]) != survey->first_index + survey->rows_of_four++;
  survey->alphas_vary |= to_number (numbers[GUNS]) != G_MAXUINT8;
}

/* A fourth number is an alpha, unless the first ones count the rows. */
static gboolean
has_indices (const Survey *survey)
{
  return survey->rows_of_four > 1 && survey->first_index <= 1 && !survey->indices_break
         && survey->alphas_vary;
}

static gboolean
read_numbers (Reader *reader, char **numbers, guint count, GError **error)
{
  if (reader->palette == NULL)
    {
      if (count == GUNS + 1)
        survey_row_of_four (&reader->survey, numbers);
      return TRUE;
    }
  if (count == GUNS + 1)
    return bl_text_palette_add_decimal (reader->palette, numbers + has_indices (&reader->survey), error);
  if (count % GUNS != 0)
    return bl_text_palette_fail_decimal (error);
  for (guint i = 0; i < count; i += GUNS)
    if (!bl_text_palette_add_decimal (reader->palette, numbers + i, error))
      return FALSE;
  return TRUE;
}

/* Reads words that all have three decimal digits, and so could be decimal or hexadecimal. */
static gboolean
read_either_way (Reader *reader, char **words, GError **error)
{
  guint count = g_strv_length (words);
  gboolean can_be_decimal = count % GUNS == 0 || count == GUNS + 1;

  for (guint i = 0; i < count; i++)
    can_be_decimal = can_be_decimal && to_number (words[i]) <= G_MAXUINT8;
  reader->survey.has_decimals |= can_be_decimal;
  if (reader->palette != NULL && count == GUNS && can_be_decimal == reader->survey.has_bare_hex)
    return bl_fail (error, BL_ERROR_DAMAGED,
                    _ ("“%s %s %s” can be one decimal colour or three hexadecimal ones. Write rgb(…) around "
                       "numbers from 0 to 255, or $ before each hexadecimal colour"),
                    words[0], words[1], words[2]);
  if (reader->survey.has_bare_hex || !reader->survey.has_decimals)
    return read_hex_words (reader, words, error);
  return read_numbers (reader, words, count, error);
}

/* Leaves out the empty words between neighbouring separators. */
static GStrv
split_words (const char *text)
{
  GStrv words = g_strsplit_set (text, SEPARATORS, -1);
  guint count = 0;

  for (GStrv word = words; *word != NULL; word++)
    if (**word == '\0')
      g_free (*word);
    else
      words[count++] = *word;
  words[count] = NULL;
  return words;
}

/* Reads a line, or its part up to a closing bracket. A name can come before or after decimal numbers. */
static gboolean
read_group (Reader *reader, const char *text, gboolean follows_bracket, GError **error)
{
  g_auto (GStrv) words = split_words (text);
  gboolean are_hex = TRUE;
  gboolean are_numbers = TRUE;
  GStrv numbers = words;
  guint count = 0;
  BlColour colour;

  for (GStrv word = words; *word != NULL; word++)
    {
      are_hex = are_hex && parse_hex (*word, &colour);
      are_numbers = are_numbers && is_number (*word);
    }
  if (words[0] == NULL)
    return TRUE;
  if (reader->palette == NULL && reader->survey.groups++ > 2 * BL_MAX_COLOURS)
    return FALSE;
  if (are_hex && are_numbers)
    return read_either_way (reader, words, error);
  for (GStrv word = words; are_hex && *word != NULL; word++)
    reader->survey.has_bare_hex |= strlen (*word) == 3 && !is_number (*word);
  while (*numbers != NULL && !is_number (*numbers))
    numbers++;
  while (is_number (numbers[count]))
    count++;
  if (!are_hex && count == 0 && follows_bracket && !parse_hex (words[0], &colour))
    return TRUE;
  if (are_hex || (count < GUNS && !are_numbers))
    return read_hex_words (reader, words, error);
  if (g_regex_match_simple ("\\b(?!rgba?\\()[a-z]+\\(|\\d%", text, G_REGEX_CASELESS, 0))
    return bl_text_palette_fail_decimal (error);
  reader->survey.has_decimals = TRUE;
  return read_numbers (reader, numbers, count, error);
}

/* A delimiter between quotes is text. */
static GStrv
split_fields (char *line, char delimiter)
{
  gboolean is_quoted = FALSE;

  for (char *at = line; *at != '\0'; at++)
    if (*at == '"')
      {
        is_quoted = !is_quoted;
        *at = ' ';
      }
    else if (*at == delimiter && !is_quoted)
      *at = '\n';

  GStrv fields = delimiter == ' ' ? g_regex_split_simple ("\n+", line, 0, 0) : g_strsplit (line, "\n", -1);

  for (GStrv field = fields; *field != NULL; field++)
    g_strstrip (*field);
  return fields;
}

static gboolean
has_gun_columns (const Reader *reader)
{
  return MIN (reader->columns[0], MIN (reader->columns[1], reader->columns[2])) != NO_COLUMN;
}

/* Returns whether the line names the columns of a table. */
static gboolean
read_header (Reader *reader, const char *line)
{
  static const char *const names[][3] = { { "r", "red" }, { "g", "green" }, { "b", "blue" }, { "hex" } };
  const char *found = strpbrk (line, ",;\t");
  char delimiter = found == NULL ? ' ' : *found;
  g_autofree char *lower = g_ascii_strdown (line, -1);
  g_auto (GStrv) fields = split_fields (lower, delimiter);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      reader->columns[i] = NO_COLUMN;
      for (int column = 0; fields[column] != NULL; column++)
        if (g_strv_contains (names[i], fields[column]))
          reader->columns[i] = column;
    }
  reader->delimiter = has_gun_columns (reader) || reader->columns[GUNS] != NO_COLUMN ? delimiter : 0;
  return reader->delimiter != 0;
}

static gboolean
read_row (Reader *reader, char *line, GError **error)
{
  if (reader->palette == NULL || line[strspn (line, SEPARATORS)] == '\0')
    return TRUE;

  g_auto (GStrv) fields = split_fields (line, reader->delimiter);
  char *picked[GUNS + 2] = { 0 };

  for (int i = 0; i <= GUNS; i++)
    if (reader->columns[i] != NO_COLUMN && reader->columns[i] < (int) g_strv_length (fields))
      picked[i] = fields[reader->columns[i]];
  if (has_gun_columns (reader) || picked[GUNS] == NULL)
    return bl_text_palette_add_decimal (reader->palette, picked, error);
  return read_hex_words (reader, &picked[GUNS], error);
}

static gboolean
read_line (char *line, gpointer data, GError **error)
{
  Reader *reader = data;
  gboolean is_first = !reader->has_begun;

  /* Excel reads a table's delimiter from a line such as “sep=;”. */
  if (line[0] == '/' || g_str_has_prefix (line, "sep=")
      || (line[0] == '#' && !g_ascii_isxdigit (line[1]) && line[1] != ',')
      || (line[0] == ';' && reader->delimiter != ';'))
    return TRUE;
  reader->has_begun = TRUE;
  if (is_first && read_header (reader, line))
    return TRUE;
  if (reader->delimiter != 0)
    return read_row (reader, line, error);

  /* A semicolon starts a comment, except where it parts a colour's numbers, which can follow a name. */
  gboolean has_semicolons =
      strchr (line, ';') != NULL
      && g_regex_match_simple (
          "^((?![^;]*\\d[\\s,]+\\d)[^;]*;)?[\\s\"]*\\d{1,3}([\\s\"]*;[\\s\"]*\\d{1,3}){2}\\b", line, 0, 0);

  line[strcspn (line, has_semicolons ? "/" : ";/")] = '\0';

  g_auto (GStrv) groups = g_strsplit_set (line, GROUP_ENDS, -1);

  for (GStrv group = groups; *group != NULL; group++)
    if (!read_group (reader, *group, group != groups, error))
      return FALSE;
  return TRUE;
}

gboolean
bl_colour_list_read (GBytes *file, BlPalette *palette, GError **error)
{
  Reader surveyor = { 0 };

  /* The survey stops at a fault, or when there are too many colours. The reading then names the cause. */
  bl_text_read_lines (file, read_line, &surveyor, NULL);
  return bl_text_read_lines (file, read_line, &(Reader){ palette, surveyor.survey }, error);
}
