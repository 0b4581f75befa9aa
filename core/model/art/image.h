/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An image of indexed pixels, whose palette is the project's. */
#pragma once

#include "core/base/rect.h"
#include "core/base/shared.h"

/* A pixel has its palette index in the low byte. A transparent one keeps its index, so that art is exported
 * as it was imported. */
typedef guint16 BlPixel;

#define BL_PIXEL_INDEX 0xff
#define BL_PIXEL_TRANSPARENT 0x100

typedef struct
{
  BlShared shared;
  int width;
  int height;
  BlPixel *pixels; /* row by row, without padding */
} BlImage;

/* Returns an image that is transparent all over. */
BlImage *bl_image_new (int width, int height);

static inline BlPixel *
bl_image_row (const BlImage *image, int y)
{
  return image->pixels + (gsize) y * image->width;
}

static inline BlRect
bl_image_bounds (const BlImage *image)
{
  return (BlRect){ 0, 0, image->width, image->height };
}

void bl_pixels_fill (BlPixel *pixels, gsize count, BlPixel value);

/* Sets a bit of `plane`, which must be clear, for each pixel in which `bit` is set, or with `is_set` FALSE
 * for each in which it is not. The first pixel is the highest bit of the first byte. */
void bl_pixels_to_bitplane (const BlPixel *pixels, int count, BlPixel bit, gboolean is_set, guint8 *plane);

/* Copies a box so that its top left corner is at (x, y), transparent pixels too. It must lie inside both
 * images. */
void bl_image_copy_box (BlImage *to, int x, int y, const BlImage *from, BlRect box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlImage, bl_shared_unref)
