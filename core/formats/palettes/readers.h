/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A palette format is two functions, and a row in palette-reader.c. The palette is empty at first. */
#pragma once

#include "core/base/error.h"
#include "core/model/art/palette.h"

/* The colours and cycles of an IFF file, with or without a picture. These two are in the picture's reader. */
gboolean bl_iff_palette_recognise (GBytes *file);
gboolean bl_iff_palette_read (GBytes *file, BlPalette *palette, GError **error);

/* GIMP, JASC and plain lists of colours. */
gboolean bl_text_palette_recognise (GBytes *file);
gboolean bl_text_palette_read (GBytes *file, BlPalette *palette, GError **error);

/* For the text formats. `words` are red, green and blue, of which one that is missing is NULL. */
gboolean bl_text_palette_add (BlPalette *palette, BlColour colour, GError **error);
gboolean bl_text_palette_add_decimal (BlPalette *palette, char *const *words, GError **error);
gboolean bl_text_palette_fail_decimal (GError **error);
gboolean bl_colour_list_read (GBytes *file, BlPalette *palette, GError **error);

/* Adobe colour tables and raw VGA palettes, which have no signature. */
gboolean bl_raw_palette_recognise (GBytes *file);
gboolean bl_raw_palette_read (GBytes *file, BlPalette *palette, GError **error);
