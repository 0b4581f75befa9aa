/* SPDX-License-Identifier: MIT-0 */
/* The kit's functions for actors, which are thin calls of the engine's pool. */
#pragma once

/* Tells the game of all that its watched actors touch. It comes before game_frame(). */
void bl_kit_report_watched_actors (void);
