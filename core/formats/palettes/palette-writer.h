/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a palette for other programs. */
#pragma once

#include "core/model/art/palette.h"

typedef struct
{
  const char *label;     /* marked with N_() */
  const char *extension; /* with its dot */

  /* The palette must have a colour. `name` is UTF-8, for the formats that hold one. */
  GBytes *(*write) (const BlPalette *palette, const char *name);
} BlPaletteFormat;

/* The table ends with a label of NULL. */
extern const BlPaletteFormat bl_palette_formats[];

/* Returns the format that has the path's extension, in any case, or NULL. */
const BlPaletteFormat *bl_palette_format_for_path (const char *path);
