/* SPDX-License-Identifier: MIT-0 */
/* A model of a VGA in Mode X, or of the composite display's buffer in RAM and the card that it is copied to.
 */
#pragma once

#include "core/engine/soft/soft-display.h"
#include "core/engine/vga/compositor.h"
#include "core/engine/vga/page-planner.h"

#define BL_VGA_MEMORY_PIXELS (BL_VGA_PLANE_BYTES * BL_VGA_PLANES)

/* This many blocks would cover the screen a dozen times. Further writes are done, but not logged. */
#define BL_VGA_LOGGED_WRITES 4096

/* A box of video memory that was written. */
typedef struct
{
  uint32_t position;
  uint16_t width;
  uint16_t height;
  bool is_copy; /* through the latches, and not drawn from RAM */
} BlVgaWrite;

typedef struct
{
  BlSoftDisplay display;
  BlPainter painter;
  bool is_composite;
  bool has_jumped; /* and has been neither stepped nor held since */
  bool is_held;
  uint16_t brightness;
  BlPagePlanner planner; /* the composite display uses only its surface */
  BlCompositor compositor;
  uint32_t write_count;
  BlVgaWrite writes[BL_VGA_LOGGED_WRITES]; /* of the last frame, in Mode X */
  uint8_t pixels[BL_VGA_MEMORY_PIXELS];
} BlVgaDisplay;

/* Brings the composite display's buffer and card up to date. It can leave out any frames, so a step leaves
 * that until the frame is looked at. */
void bl_vga_display_compose (BlVgaDisplay *vga);

/* Writes a box of memory, whose top left pixel is at position `corner`, in the palette's current colours. */
void bl_vga_display_read (const BlVgaDisplay *vga, uint32_t corner, int width, int height, BlColour *colours);
