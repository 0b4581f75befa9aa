/* SPDX-License-Identifier: MIT-0 */
/* The chip model's copper, slot by slot. It has the even clocks that the bitplanes leave. */
#pragma once

#include "core/engine/soft/amiga-bitplanes.h"

/* What the copper does with its next slot. */
typedef enum
{
  BL_COPPER_STARTS,
  BL_COPPER_READS_FIRST,
  BL_COPPER_READS_SECOND,
  BL_COPPER_PAUSES, /* between reading a wait or a skip and looking at the beam */
  BL_COPPER_COMPARES,
  BL_COPPER_SLEEPS,
  BL_COPPER_JUMPS,
  BL_COPPER_LANDS,
  BL_COPPER_HAS_ENDED,
} BlCopperPhase;

typedef struct
{
  BlCopperPhase phase;
  int clock; /* of its next slot; the caller makes it 0 for each line */
  const uint16_t *next;
  const uint16_t *limit; /* the end of chip memory, once it has jumped there */
  uint16_t first;        /* the words of its instruction */
  uint16_t second;
  bool skips;
  bool is_held_up;    /* since it last waited, by a fetch that leaves it no slot */
  bool has_new_start; /* the list has written COP1LC */
  int woken_line;
} BlSoftCopper;

/* Runs until the copper moves a value, and returns true; or until the line's clock `until`. */
bool bl_soft_copper_run (BlSoftCopper *copper, BlChipBus *bus, const BlSoftFetch *fetch, int until,
                         BlChipWrite *write);

/* Reports a list that the frame's end cuts short. Only what waits for a line from `window_end` on may be. */
void bl_soft_copper_finish (const BlSoftCopper *copper, BlChipBus *bus, int window_end);
