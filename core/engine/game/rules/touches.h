/* SPDX-License-Identifier: MIT-0 */
/* Finds who has touched whom in this step, and runs their rules. */
#pragma once

#include "core/engine/game/world.h"

/* The hero against the actors and the cells. */
void bl_touch_with_hero (BlWorld *world);

/* Locks the camera to the region that the hero is in, or frees it. */
void bl_touch_lock_camera (BlWorld *world);

/* The lively actors against each other, and against tiles that have rules. */
void bl_touch_among_actors (BlWorld *world);
