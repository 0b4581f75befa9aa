/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/palette-match.h"

#include "core/edit/palette/palette-edits.h"

/* `known` is a cache, from a colour to its entry plus one. */
static int
find_nearest (const BlPalette *steady, BlColour colour, GHashTable *known)
{
  int entry = GPOINTER_TO_INT (g_hash_table_lookup (known, GUINT_TO_POINTER (colour))) - 1;

  if (entry < 0)
    {
      entry = bl_palette_find_nearest (steady, colour, -1, -1);
      g_hash_table_insert (known, GUINT_TO_POINTER (colour), GINT_TO_POINTER (entry + 1));
    }
  return entry;
}

static gboolean
keeps_index (const BlPalette *palette, const BlArt *art, int index)
{
  return art->colours == NULL && index < palette->count
         && palette->colours[index] == art->palette.colours[index]
         && !(palette->flags[index] & BL_ENTRY_RESERVED);
}

gboolean
bl_palette_match (const BlPalette *palette, BlArt *art)
{
  BlPalette steady = *palette;

  for (int i = 0; i < palette->count; i++)
    if (bl_palette_find_cycle (palette, i) >= 0)
      steady.flags[i] |= BL_ENTRY_RESERVED;
  if (bl_palette_find_nearest (&steady, 0, -1, -1) < 0)
    return FALSE;

  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  BlImage *image = bl_shared_edit (&art->image);

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (image->pixels[i] & BL_PIXEL_TRANSPARENT)
      image->pixels[i] = BL_PIXEL_TRANSPARENT;
    else if (!keeps_index (palette, art, image->pixels[i] & BL_PIXEL_INDEX))
      image->pixels[i] = find_nearest (&steady, bl_art_colour_at (art, i), known);
  g_clear_pointer (&art->colours, g_free);
  art->palette = *palette;
  return TRUE;
}
