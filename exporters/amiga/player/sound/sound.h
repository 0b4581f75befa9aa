/* SPDX-License-Identifier: MIT-0 */
/* Loads the game's effects and a level's tunes. A game that has none takes nothing from the ROM, and one that
 * cannot have the channels plays silently. */
#pragma once

#include "core/engine/game/cues.h"
#include "core/engine/loader/loader.h"
#include "core/engine/pack/pack.h"

/* Call it while no level is in memory. It keeps the tune that goes on, if it can. */
void sound_load (BlLoader *loader, const BlPackHeader *header);

/* Plays the cues, and empties the list. */
void sound_play (BlCues *cues);
