/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds how a flattened playfield really repeats, which may be sooner than its properties say. */
#pragma once

#include "core/bake/tiles/flatten.h"

typedef struct
{
  int period;        /* sideways, in pixels; 0 if it does not repeat */
  int repeat_height; /* 0 if no repeat would make the picture shorter */
  int first_row;     /* the rows from here to above `end_row` are all that has pixels and can be seen */
  int end_row;
  gboolean has_blank_rows; /* anywhere in the playfield */
} BlRepeatingPicture;

/* The playfield must have no animated tiles. Without a stated repeat, no period over `longest` is found. */
void bl_repeating_picture_init (BlRepeatingPicture *picture, const BlFlatPlayfield *flat, int longest);

/* Returns a palette entry, or BL_PIXEL_TRANSPARENT. `x` may be past the playfield's width. */
BlPixel bl_repeating_picture_get (const BlRepeatingPicture *picture, const BlFlatPlayfield *flat, int x,
                                  int y);
