/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads GIMP and JASC palettes, and hands any other text to colour-list.c. */
#include "core/formats/palettes/readers.h"
#include "core/formats/text-lines.h"

#include <glib/gi18n.h>

#define GIMP_SIGNATURE "GIMP Palette"
#define JASC_SIGNATURE "JASC-PAL"
#define JASC_COUNT_LINE 2
#define SEPARATORS " \t,;"

typedef struct Reader Reader;

struct Reader
{
  BlPalette *palette;
  gboolean (*read) (Reader *reader, char *line, GError **error); /* the first line chooses it */
  guint lines_read;                                              /* blank ones do not count */
  guint64 declared_count;
};

/* An alpha or a name may follow the three numbers. */
static gboolean
read_decimal (BlPalette *palette, char *line, GError **error)
{
  char *words[3];
  char *rest;

  for (int gun = 0; gun < 3; gun++)
    words[gun] = strtok_r (gun == 0 ? line : NULL, SEPARATORS, &rest);
  return bl_text_palette_add_decimal (palette, words, error);
}

static gboolean
read_gimp_line (Reader *reader, char *line, GError **error)
{
  gboolean is_header = g_ascii_isalpha (line[0]) && strchr (line, ':') != NULL;

  return reader->lines_read == 0 || line[0] == '#' || is_header
         || read_decimal (reader->palette, line, error);
}

static gboolean
read_jasc_line (Reader *reader, char *line, GError **error)
{
  if (reader->lines_read == JASC_COUNT_LINE)
    return g_ascii_string_to_unsigned (line, 10, 0, G_MAXINT, &reader->declared_count, NULL)
           || bl_fail (error, BL_ERROR_DAMAGED, _ ("“%.40s” is not a number of colours"), line);
  return reader->lines_read < JASC_COUNT_LINE || (guint64) reader->palette->count == reader->declared_count
         || read_decimal (reader->palette, line, error);
}

static gboolean
skip_line (Reader *reader, char *line, GError **error)
{
  return TRUE;
}

static gboolean
read_line (char *line, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->read == NULL)
    reader->read = g_str_has_prefix (line, GIMP_SIGNATURE)   ? read_gimp_line
                   : g_str_has_prefix (line, JASC_SIGNATURE) ? read_jasc_line
                                                             : skip_line;

  gboolean is_read = reader->read (reader, line, error);

  reader->lines_read++;
  return is_read;
}

static gboolean
is_utf16 (const guint8 *data, gsize size)
{
  return size >= 4
         && ((data[0] == 0xff && data[1] == 0xfe && data[2] != 0 && data[3] == 0)
             || (data[0] == 0xfe && data[1] == 0xff && data[2] == 0 && data[3] != 0))
         && (data[2] | data[3]) < 0x7f && size != 3 * BL_MAX_COLOURS && size != 3 * BL_MAX_COLOURS + 4;
}

gboolean
bl_text_palette_recognise (GBytes *file)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);

  if (is_utf16 (data, size))
    return TRUE;
  for (gsize i = 0; i < size; i++)
    if (data[i] < ' ' && !g_ascii_isspace (data[i]) && (data[i] != BL_DOS_END_OF_FILE || i + 1 < size))
      return FALSE;
  return size > 0;
}

gboolean
bl_text_palette_read (GBytes *file, BlPalette *palette, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  Reader reader = { palette };

  if (is_utf16 (data, size))
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("the text is in UTF-16; save it as UTF-8"));
  if (!bl_text_read_lines (file, read_line, &reader, error))
    return FALSE;
  if (reader.read == skip_line)
    return bl_colour_list_read (file, palette, error);
  return (guint64) palette->count >= reader.declared_count
         || bl_fail (error, BL_ERROR_DAMAGED, _ ("the palette ends after %d of its %d colours"),
                     palette->count, (int) reader.declared_count);
}
