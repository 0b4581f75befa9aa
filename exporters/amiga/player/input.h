/* SPDX-License-Identifier: MIT-0 */
/* The keyboard, which is polled between frames, and the joystick in port 2. */
#pragma once

#include "core/engine/game/keys.h"

enum
{
  COMMAND_SWITCH_CONTROLS = 1 << 0,
  COMMAND_NEXT_LEVEL = 1 << 1,
  COMMAND_SWITCH_BAR = 1 << 2,
  COMMAND_QUIT = 1 << 3,
};

/* Reads the byte that the keyboard has sent. The ROM's interrupt calls it while the ROM has the machine. */
void bl_input_take_key (void);

/* Takes up to four raster lines if a key has moved. */
void input_poll (void);

/* The keys that are down, or were tapped since the last call. */
BlKeys input_keys (void);

/* The commands given since the last call. */
uint16_t input_take_commands (void);
