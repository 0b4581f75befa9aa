/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The numbers of IFF pictures, for the reader and the writer. */
#pragma once

#define BL_IFF_ID_SIZE 4
#define BL_IFF_MODE_HALF_BRITE 0x80 /* in CAMG */
#define BL_IFF_FULL_GUNS 0x80 /* in BMHD's flags: the CMAP has eight bits a gun, whatever it looks like */
#define BL_IFF_LONGEST_RUN 128

#define BL_IFF_CYCLE_ACTIVE 1
#define BL_IFF_CYCLE_REVERSED 2
#define BL_IFF_NO_RATE 36                      /* Deluxe Paint's way of switching a range off */
#define BL_IFF_RATE_TIME (16384 * 1000.0 / 60) /* a rate times the milliseconds of its step */

typedef enum
{
  BL_IFF_MASK_NONE,
  BL_IFF_MASK_PLANE,
  BL_IFF_MASK_COLOUR,
  BL_IFF_MASK_LASSO,
} BlIffMasking;

typedef enum
{
  BL_IFF_UNCOMPRESSED,
  BL_IFF_BYTE_RUN,
} BlIffCompression;

/* A bitplane's rows are whole words. */
static inline int
bl_iff_plane_bytes (int width)
{
  return (width + 15) / 16 * 2;
}
