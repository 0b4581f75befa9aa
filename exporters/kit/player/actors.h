/* SPDX-License-Identifier: MIT-0 */
/* The kit's functions for actors, which are thin calls of the engine's pool. */
#pragma once

#include "exporters/kit/player/kit-world.h"

/* Returns NULL for an actor that is gone. */
BlActor *bl_kit_find_actor (KitActor handle);

/* Tells the game of all that its watched actors touch. It comes before game_frame(). */
void bl_kit_report_watched_actors (void);
