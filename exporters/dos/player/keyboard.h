/* SPDX-License-Identifier: MIT-0 */
/* The keyboard, with any number of keys down at once. */
#pragma once

#include "core/engine/game/keys.h"

void keyboard_open (void);
void keyboard_close (void);

/* Returns the keys that are down, or were tapped since the last call. */
BlKeys keyboard_keys (void);

/* Returns the commands given since the last call. */
uint16_t keyboard_take_commands (void);
