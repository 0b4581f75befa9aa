/* SPDX-License-Identifier: MIT-0 */
/* A software model of one machine's display. It carries out the engine's drawing on copies of the real
 * buffers, and shows them as the hardware would, so that a wrong plan is a wrong picture here too.
 *
 * A display is one block of the caller's memory, and has nothing else to free. */
#pragma once

#include "core/engine/amiga/lagged-world.h"
#include "core/engine/base/hardware-profile.h"
#include "core/engine/game/world.h"
#include "core/engine/soft/fault.h"

typedef struct BlDisplayClass BlDisplayClass;

/* Each model's own record starts with this one. */
typedef struct
{
  const BlDisplayClass *class;
  const BlHardware *hardware;
  const BlWorld *world;
  BlFault fault;  /* the first since the start */
  int fault_line; /* its raster line, if the Amiga's chips found it */
} BlSoftDisplay;

struct BlDisplayClass
{
  /* Returns the bytes of memory that the display needs for a pack. */
  uint32_t (*measure) (const BlPack *pack);

  /* Only bl_soft_display_start() calls this. */
  void (*start) (BlSoftDisplay *display);

  /* Draws everything afresh. */
  void (*jump) (BlSoftDisplay *display);

  /* Does the machine's work for the step that the world has just made. */
  void (*step) (BlSoftDisplay *display);

  /* Keeps the last picture until the next step or jump, whatever the world does, and shows it at a brightness
   * from 0 to BL_FULL_BRIGHTNESS, which then stays. */
  void (*hold) (BlSoftDisplay *display, uint16_t brightness);

  /* Writes the screen as the monitor shows it, row by row. */
  void (*scan_out) (BlSoftDisplay *display, BlColour *screen);

  /* Writes the border's colour on each line, from the one above the screen to the one below. */
  void (*scan_border) (BlSoftDisplay *display, BlColour *border);

  /* Adds the picture to a running checksum, as the machine's player does. */
  uint32_t (*add_to_checksum) (BlSoftDisplay *display, uint32_t sum);
};

extern const BlDisplayClass bl_amiga_display;
extern const BlDisplayClass bl_vga_display;

static inline const BlDisplayClass *
bl_display_class_for (const BlHardware *hardware)
{
  return hardware->machine == BL_MACHINE_AMIGA ? &bl_amiga_display : &bl_vga_display;
}

/* `memory` is as many cleared bytes as the class measured for the world's pack, aligned for any type. The
 * world must outlive the display, and a jump must follow. If the pack's tiles or maps change or move, measure
 * and start again. */
static inline BlSoftDisplay *
bl_soft_display_start (const BlDisplayClass *class, const BlHardware *hardware, const BlWorld *world,
                       void *memory)
{
  BlSoftDisplay *display = memory;

  *display = (BlSoftDisplay){ class, hardware, world, BL_FAULT_NONE };
  class->start (display);
  return display;
}

/* Does the class's `jump` or `step`. The Amiga's drawing knows no lag, so the world moves back meanwhile. */
static inline void
bl_soft_display_draw (BlSoftDisplay *display, BlWorld *world, void (*work) (BlSoftDisplay *display))
{
  bool is_amiga = display->class == &bl_amiga_display;

  if (is_amiga)
    bl_world_apply_lag (world);
  work (display);
  if (is_amiga)
    bl_world_undo_lag (world);
}

static inline void
bl_soft_display_report (BlSoftDisplay *display, BlFault fault)
{
  if (display->fault == BL_FAULT_NONE)
    display->fault = fault;
}
