/* SPDX-License-Identifier: MIT-0 */
/* Where the copper, the bitplanes and the sprites find a pack's graphics. */
#pragma once

#include <stdint.h>

/* On the host the graphics are a block of their own, which the chip model has above all chip memory. */
#define BL_SOFT_GRAPHICS_ADDRESS 0x400000

/* Returns the chip address of a pointer into `graphics`, which is the pack's whole block. */
static inline uint32_t
bl_amiga_graphics_address (const uint8_t *graphics, const uint8_t *pointer)
{
#ifdef __m68k__
  (void) graphics;
  return (uintptr_t) pointer;
#else
  return BL_SOFT_GRAPHICS_ADDRESS + (uint32_t) (pointer - graphics);
#endif
}
