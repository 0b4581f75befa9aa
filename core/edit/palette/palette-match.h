/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives new art the nearest colours that a palette already has. */
#pragma once

#include "core/edit/art/art.h"

/* Rewrites the art's image to use the palette, as bl_palette_merge() does, but adds no entry. No pixel goes
 * to a reserved entry, or to a cycled one unless it has that very index and colour. Returns FALSE, and
 * changes nothing, if that leaves no entry. */
gboolean bl_palette_match (const BlPalette *palette, BlArt *art);
