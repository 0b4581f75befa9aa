/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/palettes/palette-writer.h"

#include "core/formats/pictures/ilbm-writer.h"

#include <glib/gi18n.h>

#define ACT_TABLE_SIZE (3 * BL_MAX_COLOURS)
#define ACT_NO_TRANSPARENCY 0xff

static GBytes *
write_gimp (const BlPalette *palette, const char *name)
{
  GString *text = g_string_new (NULL);
  g_autofree char *one_line = g_strdelimit (g_strdup (name), "\r\n", ' ');

  g_string_printf (text, "GIMP Palette\nName: %s\nColumns: 16\n#\n", one_line);
  for (int i = 0; i < palette->count; i++)
    g_string_append_printf (text, "%3d %3d %3d\tIndex %d\n", BL_RED (palette->colours[i]),
                            BL_GREEN (palette->colours[i]), BL_BLUE (palette->colours[i]), i);
  return g_string_free_to_bytes (text);
}

static GBytes *
write_jasc (const BlPalette *palette, const char *name)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "JASC-PAL\r\n0100\r\n%d\r\n", palette->count);
  for (int i = 0; i < palette->count; i++)
    g_string_append_printf (text, "%d %d %d\r\n", BL_RED (palette->colours[i]),
                            BL_GREEN (palette->colours[i]), BL_BLUE (palette->colours[i]));
  return g_string_free_to_bytes (text);
}

/* The count is written even for 256 colours, or a dark table would look like a VGA's six-bit one. */
static GBytes *
write_act (const BlPalette *palette, const char *name)
{
  guint8 file[ACT_TABLE_SIZE + 4] = {
    [ACT_TABLE_SIZE] = palette->count >> 8, palette->count & 0xff, ACT_NO_TRANSPARENCY, ACT_NO_TRANSPARENCY
  };
  guint8 *gun = file;

  for (int i = 0; i < palette->count; i++)
    {
      *gun++ = BL_RED (palette->colours[i]);
      *gun++ = BL_GREEN (palette->colours[i]);
      *gun++ = BL_BLUE (palette->colours[i]);
    }
  return g_bytes_new (file, sizeof file);
}

static GBytes *
write_iff (const BlPalette *palette, const char *name)
{
  return bl_ilbm_from_palette (palette);
}

const BlPaletteFormat bl_palette_formats[] = {
  { N_ ("GIMP and Aseprite (.gpl)"), ".gpl", write_gimp },
  { N_ ("JASC, for Paint Shop Pro (.pal)"), ".pal", write_jasc },
  { N_ ("Adobe colour table (.act)"), ".act", write_act },
  { N_ ("Amiga IFF, with the cycles (.iff)"), ".iff", write_iff },
  { NULL },
};

const BlPaletteFormat *
bl_palette_format_for_path (const char *path)
{
  const char *dot = strrchr (path, '.');

  for (const BlPaletteFormat *format = bl_palette_formats; dot != NULL && format->label != NULL; format++)
    if (g_ascii_strcasecmp (dot, format->extension) == 0)
      return format;
  return NULL;
}
