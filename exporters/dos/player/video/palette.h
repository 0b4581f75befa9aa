/* SPDX-License-Identifier: MIT-0 */
/* The card's colours: a level's palette, its cycles, and fades. */
#pragma once

#include "core/engine/game/world.h"

/* Takes a world's colours as they are now, for the next fade. */
void palette_load (const BlWorld *world);

/* Moves the cycled colours on, on the card too. It belongs at the start of a retrace. */
void palette_cycle (const BlWorld *world);

void palette_fade_in (void);
void palette_fade_out (void);

uint8_t palette_darkest (void);
uint8_t palette_brightest (void);
