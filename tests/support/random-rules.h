/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes seeded games in which actors of every movement run random rules. */
#pragma once

#include "core/model/game/script.h"
#include "tests/support/random-scene.h"

/* `shape` must have a hero. Its actors come on top of the shape's own. Any verb can occur, but the game is
 * never left for a card. */
BlProject *bl_random_game (guint32 seed, BlRandomScene shape, int actors);

/* Makes a level of 256×192 in 16 colours, with a hero out of harm's way and stock walkers of 16×16 on five
 * floors. They turn at the walls and at each other. */
BlProject *bl_scene_of_walkers (int walkers);
#define BL_SCENE_WALKERS_SCRIPT "rate 50\n200\n"

/* Returns so many steps of play with both buttons, which it presses often enough to close texts. */
BlScript *bl_random_play (guint32 seed, guint steps);
