/* SPDX-License-Identifier: MIT-0 */
/* A game in play: its world, the level that is loaded, and the way from one level to the next. */
#pragma once

#include "core/engine/game/world.h"

/* Both load a pack and fade it in. The first begins a new game, and the second keeps the score. */
void play_start (uint16_t pack);
void play_enter (uint16_t pack);

/* One step of the world, and its picture. Returns when that is on show. */
void play_frame (BlKeys keys);

BlWorld *play_world (void);

_Noreturn void play_quit (void);
