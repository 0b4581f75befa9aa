/* SPDX-License-Identifier: MIT-0 */
/* The first joystick of the game port, with two buttons. */
#pragma once

#include "core/engine/game/keys.h"

/* Looks for one, and takes its position for the centre. The timer must be open. */
void joystick_open (void);

/* With a joystick this takes up to a millisecond, and without one no time. */
BlKeys joystick_keys (void);
