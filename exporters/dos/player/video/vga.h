/* SPDX-License-Identifier: MIT-0 */
/* Sets the card's modes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define VGA_COLOURS 256
#define VGA_WIDTH 320
#define VGA_HEIGHT 200

bool vga_is_present (void);

/* Sets mode 13h, with a black palette. */
void vga_open (void);

/* Goes back to the mode that vga_open() found. */
void vga_close (void);

/* Switches to Mode X or mode 13h, with no break in the monitor's signal. `pitch` is in pixels. */
void vga_set_layout (bool is_planar, uint16_t pitch);

/* From this line on, the screen shows video memory from address 0. VGA_HEIGHT means no split, and any other
 * line must be past 128. */
void vga_set_split (uint16_t line);

/* Switches to mode 13h without a split, and fills the screen. */
void vga_clear (uint8_t colour);

void vga_set_border (uint8_t colour);
