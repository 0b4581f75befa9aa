/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/palette/palette-import.h"

#include "core/edit/palette/palette-edits.h"

#include <glib/gi18n.h>

static gboolean
has_colour (const BlPalette *palette, BlColour colour)
{
  for (int i = 0; i < palette->count; i++)
    if (palette->colours[i] == colour && !(palette->flags[i] & BL_ENTRY_RESERVED))
      return TRUE;
  return FALSE;
}

void
bl_palette_append (BlPalette *palette, const BlPalette *other, const char *name, BlTask *task)
{
  guint left_out = 0;

  for (int i = 0; i < other->count; i++)
    if (!has_colour (palette, other->colours[i]) && bl_palette_add_colour (palette, other->colours[i]) < 0)
      left_out++;
  if (left_out > 0)
    bl_task_warn (task, _ ("%s: the palette is full; colours left out: %u"), name, left_out);
}
