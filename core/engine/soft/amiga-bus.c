/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/amiga-bus.h"

#include "core/engine/amiga/chip-address.h"

#include <stddef.h>

void
bl_chip_bus_report (BlChipBus *bus, BlFault fault)
{
  if (bus->fault != BL_FAULT_NONE)
    return;
  bus->fault = fault;
  if (bus->frame->fault_line != NULL)
    *bus->frame->fault_line = bus->line;
}

uint32_t
bl_chip_bus_get_pointer (const BlChipBus *bus, int name)
{
  return (uint32_t) BL_REGISTER (bus, name) << 16 | (BL_REGISTER (bus, name + 2) & ~1);
}

void
bl_chip_bus_set_pointer (BlChipBus *bus, int name, uint32_t address)
{
  BL_REGISTER (bus, name) = address >> 16;
  BL_REGISTER (bus, name + 2) = address;
}

static const uint8_t *
find (const BlChipFrame *frame, uint32_t address, uint32_t count)
{
  if (address < frame->memory_size && count <= frame->memory_size - address)
    return frame->memory + address;
  address -= BL_SOFT_GRAPHICS_ADDRESS;
  if (address < frame->graphics_size && count <= frame->graphics_size - address)
    return frame->graphics + address;
  return NULL;
}

const uint8_t *
bl_chip_bus_read (const BlChipBus *bus, uint32_t address, uint32_t count, uint8_t *spare)
{
  const uint8_t *bytes = find (bus->frame, address, count);

  if (bytes != NULL)
    return bytes;
  for (uint32_t i = 0; i < count; i++)
    {
      bytes = find (bus->frame, address + i, 1);
      spare[i] = bytes != NULL ? *bytes : 0;
    }
  return spare;
}
