/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which of a picture's pixels are transparent. A tileset keeps this, to read its source the same way again.
 */
#pragma once

#include "core/model/art/art.h"

typedef enum
{
  BL_TRANSPARENT_AS_FILE, /* those that the file says */
  BL_TRANSPARENT_NONE,    /* none */
  BL_TRANSPARENT_INDEX,   /* only those of one palette entry */
  BL_TRANSPARENT_COLOUR,  /* those that the file says, and those of one colour, as in Tiled */
} BlTransparencyKind;

typedef struct
{
  BlTransparencyKind kind;
  int index;
  BlColour colour; /* also stands in for the index, should the picture be saved again in true colour */
} BlTransparency;

void bl_art_apply_transparency (BlArt *art, BlTransparency key);

/* The key that takes out the pixel at that place, and those like it. */
BlTransparency bl_art_transparency_at (const BlArt *art, int x, int y);
