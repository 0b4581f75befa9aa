/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Locks a colour that need be no entry, such as a level's backdrop, through the entries that have it. */
#pragma once

#include "core/model/art/palette.h"

gboolean bl_palette_locks_colour (const BlPalette *palette, BlColour colour);

/* Adds an entry if none has the colour. Returns FALSE if the palette is too full for that. */
gboolean bl_palette_lock_colour (BlPalette *palette, BlColour colour);
void bl_palette_unlock_colour (BlPalette *palette, BlColour colour);
