/* SPDX-License-Identifier: MIT-0 */
/* A model of the Amiga's copper, bitplanes, sprites and colour registers, OCS and AGA, in low resolution. It
 * knows nothing of the engine. docs/amiga-display.md has its rules. */
#pragma once

#include "core/engine/base/hardware-profile.h"
#include "core/engine/soft/fault.h"

/* The bus slots that each takes on one raster line, of 227. */
typedef struct
{
  uint8_t copper;
  uint8_t bitplanes;
  uint8_t sprites;
} BlLineSlots;

/* One frame's work for the chips. Lists are words in the host's byte order, and all else is big-endian. */
typedef struct
{
  const BlHardware *hardware;
  const uint16_t *list;  /* need not lie in `memory`, but all that it jumps to must */
  const uint8_t *memory; /* at address 0; what lies in neither block reads as zero */
  uint32_t memory_size;
  const uint8_t *graphics; /* at BL_SOFT_GRAPHICS_ADDRESS */
  uint32_t graphics_size;
  int width; /* that the list must give the display window */
  int height;

  /* These are written, and each may be NULL. */
  BlColour *screen;   /* the window, row by row */
  BlColour *border;   /* the colour beside it, from the line above to the line below */
  BlLineSlots *slots; /* for each of the hardware's `frame_lines` */
  int *fault_line;    /* the raster line of the fault that is returned */
} BlChipFrame;

/* Runs the list for one frame, and returns its first fault. Without a `screen` this is much faster, and
 * misses the faults that depend on pixels. */
BlFault bl_amiga_chips_run (const BlChipFrame *frame);

static inline BlFault
bl_amiga_chips_scan_out (const BlHardware *hardware, const uint16_t *list, const uint8_t *memory,
                         uint32_t memory_size, BlColour *screen, int width, int height)
{
  return bl_amiga_chips_run (&(BlChipFrame){ hardware, list, memory, memory_size, .width = width,
                                             .height = height, .screen = screen });
}
