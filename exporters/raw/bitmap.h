/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pixels and masks as the bytes of either machine. */
#pragma once

#include "core/model/art/image.h"
#include "exporters/raw/blob.h"
#include "exporters/raw/layout.h"

typedef enum
{
  BL_BITMAP_PIXELS,
  BL_BITMAP_OPAQUE, /* a mask of the pixels that are not transparent */
  BL_BITMAP_MASKED, /* and of those with BL_PIXEL_MASKED */
} BlBitmapContent;

typedef struct
{
  BlPixelOrder order;
  int depth; /* bitplanes, for the Amiga's orders */
  BlBitmapContent content;
  gboolean has_blank_word;
  gboolean has_mask_rows; /* each row is followed by the same row of BL_BITMAP_MASKED */
} BlBitmapFormat;

/* Of one row of one plane. */
int bl_bitmap_row_bytes (const BlBitmapFormat *format, int width);

/* Appends `height` rows of the image, from row `top`. */
void bl_bitmap_put (BlBlob *blob, const BlBitmapFormat *format, const BlImage *image, int top, int height);
