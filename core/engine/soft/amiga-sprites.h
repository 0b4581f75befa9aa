/* SPDX-License-Identifier: MIT-0 */
/* The chip model's sprites: their DMA, their registers, and the pixels that they give a line. */
#pragma once

#include "core/engine/soft/amiga-bus.h"

typedef struct
{
  uint64_t planes[2]; /* with the leftmost pixel in the highest bit */
  int x;
  int top; /* the lines at which its DMA starts and stops */
  int end;
  int passed;    /* the last place on this line that `x` has been compared with */
  int last_x;    /* where it last started on this line */
  uint8_t known; /* a bit for each register that this frame has set */
  bool is_fetching;
  bool is_armed;
} BlSoftSprite;

/* In a pixel, each channel has two bits. Above them, each pair has a bit that says that it is attached. */
#define BL_SPRITE_ATTACHED_SHIFT 16

/* It starts as all 0. */
typedef struct
{
  bool is_used;      /* the list has written to a sprite's register */
  uint16_t pointers; /* a bit for each word of a pointer that the list has set */
  int slots_done;    /* on this line */
  BlSoftSprite channels[BL_SPRITE_CHANNELS];
  int left; /* `pixels` is 0 outside these */
  int right;
  uint32_t pixels[BL_BEAM_PIXELS];
} BlSoftSprites;

void bl_soft_sprites_start_line (BlSoftSprites *sprites);

/* Does the line's DMA before a clock. The bitplanes take all slots from `fetch_start` on. */
void bl_soft_sprites_fetch (BlSoftSprites *sprites, BlChipBus *bus, int until, int fetch_start);

/* Carries out a write to a sprite's pointer or to another of its registers. `first_pixel` is that of the
 * line's fetch. */
void bl_soft_sprites_write (BlSoftSprites *sprites, BlChipBus *bus, const BlChipWrite *write,
                            int first_pixel);

/* Completes `pixels` up to a place. */
void bl_soft_sprites_draw (BlSoftSprites *sprites, BlChipBus *bus, int until);
