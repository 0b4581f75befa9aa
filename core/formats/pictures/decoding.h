/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the picture readers share. */
#pragma once

#include "core/formats/pictures/readers.h"

#define BL_OPAQUE 255
#define BL_BEST_DEFLATE_RATIO 1032

/* Call these three before allocating anything of the size that a header claims. */
gboolean bl_picture_check_size (guint32 width, guint32 height, GError **error);
gboolean bl_picture_check_frames (int width, int height, guint count, GError **error);

/* Fails unless `packed` bytes can hold `size`, in a compression that at best achieves `ratio`. */
gboolean bl_picture_check_data (guint64 size, gsize packed, guint ratio, GError **error);

/* These set the error and return FALSE. */
gboolean bl_picture_fail_truncated (GError **error);
gboolean bl_picture_fail_header (const char *format_name, GError **error);

/* Returns BL_PIXEL_TRANSPARENT or 0. It sets `is_partial` for an alpha that is neither clear nor opaque. */
BlPixel bl_picture_transparency (guint alpha, gboolean *is_partial);
void bl_picture_warn_of_partial_alpha (const char *name, BlTask *task);

void bl_palette_make_grey (BlPalette *palette, int count);

/* Makes transparent art for `count` frames. With more than one it has a sprite, without animations. */
BlArt *bl_picture_new_frames (int width, int height, guint count, gboolean is_true_colour, GError **error);
BlRect bl_picture_frame_box (const BlArt *art, guint frame);

/* Returns pixel `x` of a row that has 1, 2, 4 or 8 bits for each, the leftmost in a byte's high bits. */
static inline guint
bl_packed_pixel (const guint8 *row, int x, int bits)
{
  return row[x * bits / 8] >> (8 - bits - x * bits % 8) & ((1u << bits) - 1);
}

/* Combines that pixel from several such rows, `stride` bytes apart. The first row gives the lowest bits. */
static inline guint32
bl_planar_pixel (const guint8 *row, int x, int bits, int planes, gsize stride)
{
  guint32 value = 0;

  for (int plane = 0; plane < planes; plane++)
    value |= bl_packed_pixel (row + plane * stride, x, bits) << plane * bits;
  return value;
}

/* Converts a value that has red in its lowest byte. */
static inline BlColour
bl_colour_from_rgba (guint32 value)
{
  return GUINT32_SWAP_LE_BE (value) >> 8;
}
