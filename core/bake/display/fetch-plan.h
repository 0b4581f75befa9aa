/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses how much of a bitplane AGA fetches at once. */
#pragma once

#include "core/engine/base/hardware-profile.h"

/* A hero of 15 colours is a pair of sprites. */
#define BL_HERO_SPRITE_CHANNELS 2

/* Returns the words of the widest fetch that leaves so many sprite channels. A wider one leaves the blitter
 * and the processor more of the bus, but starts earlier in the line, where the sprites have their turns. AGA
 * never has less than two words: its wraps and its colours need the time that they leave the copper. */
int bl_choose_fetch_words (const BlHardware *hardware, int screen_width, int sprite_channels);
