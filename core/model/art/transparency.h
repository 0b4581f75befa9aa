/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rule for which of a picture's pixels are transparent. A tileset keeps it, to read its source the same way
 * again. */
#pragma once

#include "core/model/art/palette.h"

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
