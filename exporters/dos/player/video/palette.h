/* SPDX-License-Identifier: MIT-0 */
/* The card's colours: a level's palette, its cycles, and fades. */
#pragma once

#include "core/engine/game/session.h"

/* Takes a world's colours as they are now, for the next fade. */
void palette_load (const BlWorld *world);

/* Moves the cycled colours on, on the card too. It belongs at the start of a retrace. */
void palette_cycle (const BlWorld *world);

/* Gives the card all colours, at a brightness from 0 to BL_FULL_BRIGHTNESS. */
void palette_show (int brightness);

uint8_t palette_darkest (void);
uint8_t palette_brightest (void);
