/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds one colour of a text format to a palette. */
#include "core/formats/palettes/readers.h"

#include <glib/gi18n.h>

gboolean
bl_text_palette_add (BlPalette *palette, BlColour colour, GError **error)
{
  if (palette->count == BL_MAX_COLOURS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("the palette has more than %d colours"), BL_MAX_COLOURS);
  palette->colours[palette->count++] = colour;
  return TRUE;
}

gboolean
bl_text_palette_fail_decimal (GError **error)
{
  return bl_fail (error, BL_ERROR_DAMAGED, _ ("a colour is three numbers from 0 to 255"));
}

gboolean
bl_text_palette_add_decimal (BlPalette *palette, char *const *words, GError **error)
{
  BlColour colour = 0;

  for (int gun = 0; gun < 3; gun++)
    {
      guint64 value;

      if (words[gun] == NULL || !g_ascii_string_to_unsigned (words[gun], 10, 0, G_MAXUINT8, &value, NULL))
        return bl_text_palette_fail_decimal (error);
      colour = colour << 8 | value;
    }
  return bl_text_palette_add (palette, colour, error);
}
