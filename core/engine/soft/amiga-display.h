/* SPDX-License-Identifier: MIT-0 */
/* The Amiga player's own drawing code, on models of the blitter and the display chips. */
#pragma once

#include "core/engine/amiga/video.h"
#include "core/engine/soft/amiga-blitter.h"
#include "core/engine/soft/amiga-chips.h"
#include "core/engine/soft/soft-display.h"

typedef struct
{
  BlSoftDisplay display;
  BlSoftBlitter blitter;
  BlAmigaVideo video;
  const uint16_t *list; /* the copper list on show */
  uint32_t chip_bytes;
  _Alignas(max_align_t) uint8_t chip_memory[];
} BlAmigaDisplay;

/* Gives the bus slots that the picture on show takes, on each of the hardware's `frame_lines`. */
void bl_amiga_display_count_slots (BlSoftDisplay *display, BlLineSlots *slots);
