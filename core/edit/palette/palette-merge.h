/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fits the colours of new art into a palette, and reduces them if they are too many. */
#pragma once

#include "core/base/task.h"
#include "core/edit/art/art.h"

/* Whether two colours are near enough for one to stand in for a picture's darkest or lightest, which every
 * reduction keeps. */
gboolean bl_colours_are_near (BlColour a, BlColour b);

/* Gives the art's colours entries in `palette`, and rewrites each art's image to use them.
 *
 * No entry that the palette already has is changed. Indexed art whose palette agrees with it, as any does
 * with an empty one, keeps all its indices; other indexed art keeps its duplicates apart while there is room.
 * Colours that do not fit are reduced, with a warning, and never for the sake of art that no level shows. To
 * try a merge, pass a copy of the palette. */
void bl_palette_merge (BlPalette *palette, BlArt *const *art, guint count, BlTask *task);

/* Like bl_palette_merge(), but once the palette is full, entries that `is_spare` marks can take other
 * colours. */
void bl_palette_merge_over (BlPalette *palette, const gboolean *is_spare, BlArt *const *art, guint count,
                            BlTask *task);
