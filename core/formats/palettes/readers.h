/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A palette format is two functions, and a row in palette-reader.c. The palette is empty at first. */
#pragma once

#include "core/base/error.h"
#include "core/model/art/palette.h"

/* These read the colours and cycles of an IFF file, with or without a picture. They are in
 * pictures/iff-reader.c. */
gboolean bl_iff_palette_recognise (GBytes *file);
gboolean bl_iff_palette_read (GBytes *file, BlPalette *palette, GError **error);

/* These read GIMP and JASC palettes, and plain lists of colours. */
gboolean bl_text_palette_recognise (GBytes *file);
gboolean bl_text_palette_read (GBytes *file, BlPalette *palette, GError **error);

/* The text formats share these. `words` are red, green and blue, and one that is missing is NULL. */
gboolean bl_text_palette_add (BlPalette *palette, BlColour colour, GError **error);
gboolean bl_text_palette_add_decimal (BlPalette *palette, char *const *words, GError **error);
gboolean bl_text_palette_fail_decimal (GError **error);
gboolean bl_colour_list_read (GBytes *file, BlPalette *palette, GError **error);

/* These read Adobe colour tables and raw VGA palettes, which have no signature. */
gboolean bl_raw_palette_recognise (GBytes *file);
gboolean bl_raw_palette_read (GBytes *file, BlPalette *palette, GError **error);
