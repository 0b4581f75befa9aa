/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/colour-locks.h"

#include "core/edit/palette/palette-edits.h"

/* Returns the first entry of the colour that has just these flags, or -1. */
static int
find_entry (const BlPalette *palette, BlColour colour, BlEntryFlags flags)
{
  for (int i = 0; i < palette->count; i++)
    if (palette->colours[i] == colour && palette->flags[i] == flags)
      return i;
  return -1;
}

gboolean
bl_palette_locks_colour (const BlPalette *palette, BlColour colour)
{
  return find_entry (palette, colour, BL_ENTRY_LOCKED) >= 0;
}

gboolean
bl_palette_lock_colour (BlPalette *palette, BlColour colour)
{
  int entry = find_entry (palette, colour, 0);

  if (entry < 0)
    entry = bl_palette_add_colour (palette, colour);
  if (entry >= 0)
    palette->flags[entry] = BL_ENTRY_LOCKED;
  return entry >= 0;
}

void
bl_palette_unlock_colour (BlPalette *palette, BlColour colour)
{
  for (int entry; (entry = find_entry (palette, colour, BL_ENTRY_LOCKED)) >= 0;)
    palette->flags[entry] = 0;
}
