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

/* Returns the colour of an Amiga's colour register, $0RGB. */
static inline BlColour
bl_colour_from_rgb4 (uint16_t word)
{
  return BL_COLOUR (word >> 8 & 15, word >> 4 & 15, word & 15) * 0x11;
}

/* Returns the nearest $0RGB. */
static inline uint16_t
bl_colour_to_rgb4 (BlColour colour)
{
  return (BL_RED (colour) + 8) / 0x11 << 8 | (BL_GREEN (colour) + 8) / 0x11 << 4
         | (BL_BLUE (colour) + 8) / 0x11;
}

/* Returns the colour of an AGA register, from the upper and the lower four bits of its guns, each as $0RGB.
 */
static inline BlColour
bl_colour_from_halves (uint16_t high, uint16_t low)
{
  return (bl_colour_from_rgb4 (high) & 0xf0f0f0) | (bl_colour_from_rgb4 (low) & 0x0f0f0f);
}

/* These two return those halves. */
static inline uint16_t
bl_colour_low_half (BlColour colour)
{
  return (colour >> 8 & 0xf00) | (colour >> 4 & 0x0f0) | (colour & 0x00f);
}

static inline uint16_t
bl_colour_high_half (BlColour colour)
{
  return bl_colour_low_half (colour >> 4);
}
