/* SPDX-License-Identifier: MIT-0 */
/* A model of the Amiga's copper and bitplanes, in low resolution. It knows nothing of the engine. */
#pragma once

#include "core/engine/base/hardware-profile.h"
#include "core/engine/soft/fault.h"

/* Runs a copper list for one frame, with bitplane pointers as offsets into `memory`. `screen` gets the
 * display window, which the list must make `width` by `height`. What lies outside `memory` reads as zero. */
BlFault bl_amiga_chips_scan_out (const BlHardware *hardware, const uint16_t *list, const uint8_t *memory,
                                 uint32_t memory_size, BlColour *screen, int width, int height);

/* Gives the colour that an OCS Amiga shows beside the window on `count` raster lines, from `first_line` on.
 */
void bl_amiga_chips_scan_border (const BlHardware *hardware, const uint16_t *list, int first_line,
                                 BlColour *border, int count);
