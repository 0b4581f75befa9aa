/* SPDX-License-Identifier: MIT-0 */
/* What the parts of the chip model share: the registers, the beam and chip memory. Times on a line are in
 * colour clocks, as a copper wait counts them, and places are in pixels, as DIWSTRT counts them. */
#pragma once

#include "core/engine/amiga/registers.h"
#include "core/engine/soft/amiga-chips.h"

/* A line's buffers have room for the last fetch, and for a sprite that starts at the last pixel. */
#define BL_BEAM_PIXELS 640

/* A line has an odd number of clocks, so the copper's last slot is a clock late. Every other NTSC line is a
 * clock longer, and has this slot on time and one more. Which lines those are changes with each frame, so the
 * model takes the worse of both: no extra slot, and the earlier clock. */
#define BL_LAST_COPPER_SLOT 224

#define BL_SOFT_BLANK_BORDER 0x0020

typedef struct
{
  const BlChipFrame *frame;
  bool is_aga;
  bool is_ntsc;
  uint16_t registers[BL_REGISTERS_END / 2];
  int line;
  int left; /* the window's first pixel, and the first one after it */
  int right;
  BlLineSlots slots; /* of this line */
  BlFault fault;     /* the first */
} BlChipBus;

#define BL_REGISTER(bus, name) ((bus)->registers[(name) / 2])

typedef struct
{
  int clock;
  int target;
  uint16_t value;
} BlChipWrite;

/* Returns whether a write at that clock comes at the end of the line before, if that is a long one. */
static inline bool
bl_chip_bus_may_be_early (const BlChipBus *bus, int clock)
{
  return clock == 0 && bus->is_ntsc;
}

void bl_chip_bus_report (BlChipBus *bus, BlFault fault);

/* These two are for a pair of registers that holds an address. */
uint32_t bl_chip_bus_get_pointer (const BlChipBus *bus, int name);
void bl_chip_bus_set_pointer (BlChipBus *bus, int name, uint32_t address);

/* Returns the bytes that one DMA slot moves, for the lowest two bits of `mode`, which come from FMODE. */
static inline int
bl_chip_bus_fetch_bytes (int mode)
{
  return 2 << ((mode & 1) + (mode >> 1 & 1));
}

/* Returns `count` bytes of chip memory. If some lie outside it, they are put together in `spare`. */
const uint8_t *bl_chip_bus_read (const BlChipBus *bus, uint32_t address, uint32_t count, uint8_t *spare);
