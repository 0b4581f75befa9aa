/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Amiga's copper and bitplane hardware, in low resolution. It knows nothing of the engine. */
#pragma once

#include "core/model/art/palette.h"

/* Runs a copper list for one frame, with bitplane pointers as offsets into `memory`. `screen` gets the
 * display window, which the list must make `width` by `height`. What lies outside `memory` reads as zero. */
void bl_amiga_chips_scan_out (const guint16 *list, const guint8 *memory, gsize memory_size, BlColour *screen,
                              int width, int height);

/* What an OCS Amiga shows beside the window on each raster line, from `first_line` on. */
void bl_amiga_chips_scan_border (const guint16 *list, int first_line, BlColour *border, int count);

/* What the monitor makes of $0RGB. */
BlColour bl_amiga_register_colour (guint16 value);
