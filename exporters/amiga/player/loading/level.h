/* SPDX-License-Identifier: MIT-0 */
/* Loads a level's pack, and allocates all the memory that playing it needs. */
#pragma once

#include "core/engine/amiga/video.h"
#include "exporters/amiga/player/system.h"

typedef struct
{
  BlPack pack;
  Memory art;
  Memory tables_and_grids;
  Memory video;
  Memory world;
} Level;

/* Chooses the video standard, or fails if the machine cannot show the game, whose packs all have one chipset
 * and screen. Returns the pack that a game without a script starts with. */
uint16_t level_prepare_machine (bool keeps_game_over);

/* Replaces the level that is in memory, if any. Packs are numbered from 0. `scratch_video` is only used for
 * measuring. */
void level_load (Level *level, uint16_t number, BlAmigaVideo *scratch_video);
