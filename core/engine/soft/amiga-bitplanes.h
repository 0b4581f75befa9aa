/* SPDX-License-Identifier: MIT-0 */
/* The chip model's bitplanes: when a line is fetched, what that leaves the copper, and the pixels. */
#pragma once

#include "core/engine/soft/amiga-bus.h"

/* A line's fetch is a row of units. In the first 8 clocks of each, every bitplane has one slot. It is all 0
 * until the fetch starts, and on lines outside the window. */
typedef struct
{
  int start;
  int end; /* after the last unit's 8 clocks */
  int unit_clocks;
  int row_bytes; /* of each bitplane */
  int depth;
  uint32_t taken; /* a bit for each clock of a unit that a bitplane has */
  bool owes_modulos;
  int last_pixel; /* that any bitplane has */
} BlSoftFetch;

/* Returns the clock at which the fetch would start. */
int bl_soft_fetch_find_start (const BlChipBus *bus);

/* Fetches a whole line. `pixels` gets a bit from each bitplane; it is 0 in the window, or NULL. */
void bl_soft_fetch_start (BlSoftFetch *fetch, BlChipBus *bus, uint8_t *pixels);

/* Comes before each write to a register takes effect, and reports one that would disturb the line. */
void bl_soft_fetch_notice (BlSoftFetch *fetch, BlChipBus *bus, const BlChipWrite *write);

/* Adds the modulos, unless that is done. */
void bl_soft_fetch_finish (BlSoftFetch *fetch, BlChipBus *bus);

static inline bool
bl_soft_fetch_takes (const BlSoftFetch *fetch, int clock)
{
  return clock < fetch->end && (fetch->taken >> ((clock - fetch->start) & (fetch->unit_clocks - 1)) & 1);
}

/* Returns the first pixel at which a sprite can show, or BL_BEAM_PIXELS. The bitplanes start one later. */
int bl_soft_fetch_first_pixel (const BlSoftFetch *fetch, const BlChipBus *bus);
