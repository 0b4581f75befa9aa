/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Encodes pixels and masks as bitplanes, chunky bytes or Mode X planes, for packs and for raw export. */
#pragma once

#include "core/model/art/image.h"

/* This bit marks a pixel that is in the mask of its picture. In a tile, that is one of close terrain. */
#define BL_PIXEL_MASKED 0x200

typedef enum
{
  BL_PIXELS_INTERLEAVED, /* bitplanes, row by row */
  BL_PIXELS_PLANAR,      /* bitplanes, one after another */
  BL_PIXELS_CHUNKY,
  BL_PIXELS_MODE_X,
} BlPixelOrder;

typedef enum
{
  BL_BITMAP_PIXELS,
  BL_BITMAP_OPAQUE, /* a mask of the pixels that are not transparent */
  BL_BITMAP_MASKED, /* a mask of the pixels that have BL_PIXEL_MASKED */
} BlBitmapContent;

typedef struct
{
  BlPixelOrder order;
  int depth; /* bitplanes, for the Amiga's orders. A mask is repeated for each */
  BlBitmapContent content;
  gboolean has_blank_word; /* at the end of each bitplane's row, for the blitter to shift into */
  gboolean has_mask_rows;  /* each row is followed by the same row of BL_BITMAP_MASKED */
  gboolean has_byte_rows;  /* a bitplane's row is padded to whole bytes, and not to words */
} BlBitmapFormat;

/* Returns the bytes of one row of one plane. */
int bl_bitmap_row_bytes (const BlBitmapFormat *format, int width);

/* `pixels` are `height` rows of `width`, with no gap between them. */
void bl_bitmap_append (GByteArray *bytes, const BlBitmapFormat *format, const BlPixel *pixels, int width,
                       int height);
