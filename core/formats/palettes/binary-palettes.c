/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads Adobe colour tables and raw VGA palettes. */
#include "core/formats/palettes/readers.h"

#define TABLE_SIZE (3 * BL_MAX_COLOURS)
#define ACT_WITH_COUNT_SIZE (TABLE_SIZE + 4)
#define VGA_16_SIZE (3 * 16)
#define VGA_BRIGHTEST 63

static gboolean
is_six_bit (const guint8 *guns, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (guns[i] > VGA_BRIGHTEST)
      return FALSE;
  return TRUE;
}

gboolean
bl_raw_palette_recognise (GBytes *file)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);

  return size == TABLE_SIZE || size == ACT_WITH_COUNT_SIZE
         || (size >= VGA_16_SIZE && size < TABLE_SIZE && size % VGA_16_SIZE == 0 && is_six_bit (data, size));
}

gboolean
bl_raw_palette_read (GBytes *file, BlPalette *palette, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  gboolean is_vga = size != ACT_WITH_COUNT_SIZE && is_six_bit (data, size);
  int count = size == ACT_WITH_COUNT_SIZE ? data[TABLE_SIZE] << 8 | data[TABLE_SIZE + 1] : (int) size / 3;

  palette->count = count == 0 || count > BL_MAX_COLOURS ? BL_MAX_COLOURS : count;
  for (int i = 0; i < 3 * palette->count; i++)
    palette->colours[i / 3] = palette->colours[i / 3] << 8 | (is_vga ? data[i] << 2 | data[i] >> 4 : data[i]);
  return TRUE;
}
