/* SPDX-License-Identifier: MIT-0 */
/* The card's modes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define VGA_COLOURS 256
#define VGA_WIDTH 320
#define VGA_HEIGHT 200

bool vga_is_present (void);

/* Mode 13h, with a black palette. */
void vga_open (void);

/* Back to the mode that it found. */
void vga_close (void);

/* Mode X or mode 13h, with no break in the monitor's signal. `pitch` is in pixels. */
void vga_set_layout (bool is_planar, uint16_t pitch);

void vga_set_border (uint8_t colour);
