/* SPDX-License-Identifier: MIT-0 */
/* Where a game that is built with the kit takes part in the world. exporters/kit/player has the functions.
 * Every call of one depends on BL_HAS_HOOKS, so the stock players and the preview hold none. */
#pragma once

#include "core/engine/game/world.h"

#ifdef BL_KIT
#define BL_HAS_HOOKS true
#else
#define BL_HAS_HOOKS false
#endif

/* This is called when a level or a card is ready for its first frame. The world takes up its changes
 * afterwards. */
void bl_hook_enter (BlWorld *world, bool is_new_game);

/* Returns whether the game has moved the camera, in place of the engine. */
bool bl_hook_move_camera (void);

/* Returns whether it has done so at any time in this level. */
bool bl_hook_has_taken_camera (void);

/* Asks the game about each actor that the hero has touched, and vetoes those that it refuses. All that the
 * hero can have touched overlap the box. */
void bl_hook_touch_actors (BlBox box);

/* Tells the game of the signals that this step delivers. */
void bl_hook_hear (const BlSignal *signals, uint16_t count);

/* This is called when everything has moved, and before the actors are sorted. */
BlStepResult bl_hook_frame (void);

/* Each of the kit's players has this one, and the kit calls it. `line` is UTF-8, with no line end or other
 * control character. A line that nobody listens for is lost. */
void bl_hook_log (const char *line);
