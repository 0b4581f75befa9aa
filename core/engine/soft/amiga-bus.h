/* SPDX-License-Identifier: MIT-0 */
/* What the parts of the chip model share: the registers, the beam and chip memory. Times on a line are in
 * colour clocks, as a copper wait counts them, and places are in pixels, as DIWSTRT counts them. */
#pragma once

#include "core/engine/amiga/registers.h"
#include "core/engine/soft/amiga-chips.h"

/* A line's buffers have room for the last fetch, and for a sprite that starts at the last pixel. */
#define BL_BEAM_PIXELS 640

typedef struct
{
  const BlChipFrame *frame;
  bool is_aga;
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
