/* SPDX-License-Identifier: MIT-0 */
/* What a level keeps for the hero's return: which actors are gone, what rules have changed in the others, and
 * its cells. Levels take their room in the order that they are left. */
#pragma once

#include "core/engine/game/actors/actor-pool.h"
#include "core/engine/game/cells/cells.h"

#define BL_LEVEL_MEMORY_WORDS (BL_HAS (LEVEL_MEMORY) ? BL_REMEMBERED_WORDS : 1)

typedef struct
{
  uint32_t checksum; /* of the levels as they were left. The words differ from machine to machine */
  uint16_t used;

  /* For each level its pack's number, its size, and so many words. */
  uint16_t words[BL_LEVEL_MEMORY_WORDS];
} BlLevelMemory;

/* These do nothing in a level that does not remember, and the first then returns false. The pool must be
 * empty for a recall. */
bool bl_level_memory_store (BlLevelMemory *memory, BlActorPool *pool, const BlCells *cells);
void bl_level_memory_recall (BlLevelMemory *memory, BlActorPool *pool, BlCells *cells);
