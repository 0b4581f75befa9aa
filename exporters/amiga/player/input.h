/* SPDX-License-Identifier: MIT-0 */
/* The keyboard, which is polled between frames, and the joystick in port 2. */
#pragma once

#include "core/engine/game/keys.h"

/* Reads the byte that the keyboard has sent. The ROM's interrupt calls it while the ROM has the machine. */
void bl_input_take_key (void);

/* Call this each time the machine is taken from the ROM, at least a frame before the keys are read. */
void input_open_joystick (void);

/* Reads the keyboard. That takes up to four raster lines if a key has moved. */
void input_poll (void);

/* Returns the keys that are down, or were tapped since the last call. */
BlKeys input_keys (void);

/* Returns the commands given since the last call. */
uint16_t input_take_commands (void);

/* Polling clears all interrupts of CIA A. This returns those of the ROM's timers that it has cleared since
 * the last call. They must be raised again, or the ROM's disk driver could wait for ever. */
uint8_t input_take_missed_interrupts (void);
