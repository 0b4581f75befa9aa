/* SPDX-License-Identifier: MIT-0 */
/* A colour as a monitor shows it. */
#pragma once

#include <stdint.h>

/* 0xRRGGBB */
typedef uint32_t BlColour;

#define BL_COLOUR(red, green, blue) ((BlColour) (red) << 16 | (BlColour) (green) << 8 | (BlColour) (blue))
#define BL_RED(colour) ((int) ((colour) >> 16 & 0xff))
#define BL_GREEN(colour) ((int) ((colour) >> 8 & 0xff))
#define BL_BLUE(colour) ((int) (0xff & (colour)))

/* Widens one gun of a colour register from `bits` (4 to 8) to 8 bits, by repeating its top bits. */
static inline int
bl_widen_gun (int level, int bits)
{
  return level << (8 - bits) | level >> (2 * bits - 8);
}
