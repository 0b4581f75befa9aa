/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The two numbers by which a player knows its own saves. */
#pragma once

#include "core/bake/bake.h"

/* Gives each of a game's bakes an id of the game's name, and one of all that saved progress refers to. */
void bl_bakes_identify_saves (const GPtrArray *bakes, const char *game_name);
