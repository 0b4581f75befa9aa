/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The hashes by which a player knows its own saves, and what still holds of one from an earlier export. */
#pragma once

#include "core/bake/bake.h"

/* Gives each of a game's bakes an id of the game's name, and those of core/engine/pack/pack-saves.h. */
void bl_bakes_identify_saves (const GPtrArray *bakes, const char *game_name);
