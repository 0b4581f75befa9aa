/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts pixels into the forms that a machine draws from. Each machine's file describes its own.
 *
 * The pixels come with their values in the playfield's bitmap, and with BL_PIXEL_TRANSPARENT and
 * BL_PIXEL_MASKED. */
#pragma once

#include "core/bake/tiles/tile-fragments.h"

typedef struct
{
  BlDisplayKind display;
  int playfield; /* 0 is the back one, whose transparent pixels already have the value to show */
  int depth;
} BlGraphicsFormat;

typedef struct
{
  /* Each of these two always appends the same number of bytes for one format. */
  void (*append_tile) (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels);
  void (*append_tile_mask) (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels);

  /* Sets the Bob's `image` and `mask`. The caller has filled in the rest of it. */
  void (*append_bob) (GByteArray *graphics, const BlGraphicsFormat *format, const BlPixel *pixels,
                      BlPackBob *bob);
} BlGraphicsEncoder;

extern const BlGraphicsEncoder bl_amiga_graphics;
extern const BlGraphicsEncoder bl_vga_graphics;

static inline const BlGraphicsEncoder *
bl_graphics_encoder (BlMachine machine)
{
  return machine == BL_MACHINE_AMIGA ? &bl_amiga_graphics : &bl_vga_graphics;
}
