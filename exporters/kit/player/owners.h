/* SPDX-License-Identifier: MIT-0 */
/* Finds the owner in tables.h that a handle or an actor stands for. */
#pragma once

#include "exporters/kit/player/kit-world.h"
#include "exporters/kit/player/tables.h"

#define BL_KIT_NO_OWNER (-1)

/* Returns the first owner of BL_KIT_GROUP_OBJECTS or BL_KIT_GROUP_SPAWNED in the level in play, or of
 * the group after those. */
static inline int32_t
bl_kit_level_group_start (BlKitGroup group)
{
  return bl_kit_group_start (group + BL_KIT_GROUPS_OF_A_LEVEL * (uint32_t) bl_kit_layout->level);
}

/* The rest return BL_KIT_NO_OWNER if there is none. */
int32_t bl_kit_find_group_owner (BlKitGroup group, uint32_t index);
int32_t bl_kit_find_actor_owner (const BlActor *actor);
int32_t bl_kit_find_owner (KitOwner handle);

/* Returns the first index from `low` and below `high` whose number is at least `wanted`, or else `high`. */
static inline __attribute__ ((always_inline)) uint32_t
bl_kit_search (int32_t (*table) (uint32_t index), uint32_t low, uint32_t high, int32_t wanted)
{
  while (low < high)
    {
      uint32_t middle = (low + high) >> 1;

      if (table (middle) < wanted)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}
