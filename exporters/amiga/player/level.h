/* SPDX-License-Identifier: MIT-0 */
/* A level's pack, from the disk into memory. */
#pragma once

#include "core/engine/pack/pack.h"
#include "exporters/amiga/player/system.h"

typedef struct
{
  BlPack pack;
  Memory graphics;
  Memory tables_and_grids;
} Level;

/* The pack that a game without a script starts with. */
uint16_t level_find_first (void);

/* Packs are numbered from 0. */
void level_load (Level *level, uint16_t number);
void level_free (Level *level);
