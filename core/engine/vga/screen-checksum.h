/* SPDX-License-Identifier: MIT-0 */
/* The VGA's part of the picture's checksum (game/checksum.h). It is the same in Mode X and on the composite
 * display. */
#pragma once

#include "core/engine/vga/surface.h"

/* Reads `count` pixels of the screen on show: that at (x, y), and every fourth to its right. In Mode X they
 * are neighbours in one plane. */
typedef void BlPlaneReader (const BlSurface *surface, int x, int y, int count, uint8_t *pixels);

/* Adds the screen's pixels, and `guns`, which are the DAC's 256 colours of three bytes, at an even address.
 */
uint32_t bl_checksum_add_vga_screen (uint32_t sum, const BlSurface *surface, BlPlaneReader *read_plane,
                                     const uint8_t *guns);
