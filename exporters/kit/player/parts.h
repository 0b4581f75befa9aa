/* SPDX-License-Identifier: MIT-0 */
/* What the files behind blitloom.h share. */
#pragma once

#include "blitloom.h"
#include "core/engine/base/arithmetic.h"
#include "core/engine/game/hooks.h"
#include "core/engine/pack/pack-kit.h"

/* Of the level in play. */
extern BlWorld *bl_kit_world;
extern const BlPackKit *bl_kit_layout;

void bl_kit_actors_start (void);

/* Before game_frame(): animates the game's actors, and tells it of those that it watches. */
void bl_kit_actors_step (void);

/* After it: hands them to the engine. */
void bl_kit_actors_pose (void);

void bl_kit_cells_start (void);

/* Has the display draw some of the blocks that have changed. */
void bl_kit_cells_draw (void);
