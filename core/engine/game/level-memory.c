/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/level-memory.h"

/* Returns the level's words, or the end of all. The size tells apart two bakes of a level that is edited. */
static BL_COLD uint16_t *
find_level (BlLevelMemory *memory, const BlActorPool *pool)
{
  uint16_t *level = memory->words;

  while (level != memory->words + memory->used
         && (level[0] != pool->pack->header->number || level[1] != pool->rules->remembered_words))
    level += level[1];
  return level;
}

/* Copies the actors' part either way, and returns where the cells' part starts. */
static BL_COLD uint16_t *
copy_actors (uint16_t *words, BlActorPool *pool, bool is_stored)
{
  BlFar kept = pool->pack->grids + pool->rules->memories;
  uint16_t count = pool->placed == NULL ? 0 : pool->placed->actor_count;

  words += BL_REMEMBERED_HEAD;
  for (uint16_t i = 0; i < count; i++)
    {
      BlFar state = BL_FAR_MEMBER (bl_actor_pool_record (pool, i), BlPackActor, state);
      uint16_t bit = 1 << i % 16;

      if (is_stored)
        words[i / 16] = (words[i / 16] & (bit - 1)) | (bl_far_read16 (state) == BL_ACTOR_GONE ? bit : 0);
      else if (words[i / 16] & bit)
        {
          bl_far_write16 (state, BL_ACTOR_GONE);
          pool->sleeper_count--;
        }
    }
  words += (count + 15) / 16;
  for (uint16_t left = pool->rules->remembered_actors * BL_MEMORY_WORDS; left > 0; left--, words++, kept += 2)
    if (is_stored)
      *words = bl_far_read16 (kept);
    else
      bl_far_write16 (kept, *words);
  return words;
}

BL_COLD bool
bl_level_memory_store (BlLevelMemory *memory, BlActorPool *pool, const BlCells *cells)
{
  uint16_t size = !BL_HAS (LEVEL_MEMORY) || pool->rules == NULL ? 0 : pool->rules->remembered_words;

  if (size == 0)
    return false;

  uint16_t *level = find_level (memory, pool);

  if (level == memory->words + memory->used && size <= BL_REMEMBERED_WORDS - memory->used)
    memory->used += size;
  if (level == memory->words + memory->used)
    return false;
  level[0] = pool->pack->header->number;
  level[1] = size;
  bl_actor_pool_flush (pool);
  bl_cells_save (cells, copy_actors (level, pool, true));
  return true;
}

BL_COLD void
bl_level_memory_recall (BlLevelMemory *memory, BlActorPool *pool, BlCells *cells)
{
  uint16_t *level = !BL_HAS (LEVEL_MEMORY) || pool->rules == NULL ? NULL : find_level (memory, pool);

  if (level != NULL && level != memory->words + memory->used)
    bl_cells_restore (cells, copy_actors (level, pool, false));
}
