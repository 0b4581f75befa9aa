/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/tiled/tiled-bands.h"

#include "core/base/error.h"
#include "core/base/size-limits.h"
#include "core/model/level/playfield-bands.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  TOP,
  HEIGHT,
  FACTOR,
  LAST_FACTOR,
  NUMBERS,
};

static void
append_factor (GString *text, double factor)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, " %s", g_ascii_formatd (digits, sizeof digits, "%.15g", factor));
}

char *
bl_tiled_bands_to_text (const BlScrollBands *bands)
{
  GString *text = g_string_new (NULL);

  for (const BlScrollBand *band = bands->bands; band < bands->bands + bands->count; band++)
    {
      g_string_append_printf (text, "%s%d %d", text->len > 0 ? ", " : "", band->top, band->height);
      append_factor (text, band->factor);
      if (band->last_factor != band->factor)
        append_factor (text, band->last_factor);
    }
  return g_string_free (text, FALSE);
}

static gboolean
is_whole (double number, double least, double most)
{
  return number >= least && number <= most && number == floor (number);
}

static gboolean
parse_band (const char *text, BlScrollBand *band)
{
  double numbers[NUMBERS] = { 0 };
  int count = 0;

  for (char *end; count < NUMBERS && *text != '\0'; text = end)
    {
      numbers[count++] = g_ascii_strtod (text, &end);
      if (end == text || (*end != '\0' && !g_ascii_isspace (*end)))
        return FALSE;
    }
  if (count == LAST_FACTOR)
    numbers[count++] = numbers[FACTOR];
  if (count < NUMBERS || *text != '\0' || !is_whole (numbers[TOP], 0, BL_MAX_POSITION)
      || !is_whole (numbers[HEIGHT], 1, BL_MAX_POSITION - numbers[TOP])
      || !(fabs (numbers[FACTOR]) <= BL_MAX_PARALLAX && fabs (numbers[LAST_FACTOR]) <= BL_MAX_PARALLAX))
    return FALSE;
  *band = (BlScrollBand){ (int) numbers[TOP], (int) numbers[HEIGHT], numbers[FACTOR], numbers[LAST_FACTOR] };
  return TRUE;
}

gboolean
bl_tiled_read_bands (BlPlayfield *playfield, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ",\n", -1);
  BlPlayfield read = *playfield;

  for (char **part = parts; *part != NULL; part++)
    {
      BlScrollBand band;

      if (*g_strstrip (*part) == '\0')
        continue;
      if (!parse_band (*part, &band))
        return bl_fail (error, BL_ERROR_DAMAGED,
                        _ ("“%s” is not a band’s top, its height, and one or two factors"), *part);
      if (!bl_playfield_insert_band (&read, band, error))
        return FALSE;
    }
  *playfield = read;
  return TRUE;
}
