/* SPDX-License-Identifier: MIT-0 */
/* A block of the game's own data for each slot of the pool, so that asking for one never fails. */
#include "exporters/kit/player/actors.h"

typedef struct
{
  _Alignas(long long) uint32_t words[(KIT_DATA_BYTES + 3) / 4];
} Block;

static Block blocks[BL_MAX_AWAKE + 1];

void *
kit_data (KitActor actor)
{
  BlActor *found = bl_kit_find_actor (actor);

  if (found == NULL)
    return NULL;

  Block *block =
      (Block *) ((uint8_t *) blocks
                 + bl_multiply (bl_actor_pool_slot (&bl_kit_world->actors, found), sizeof (Block)));

  if (!(found->kit_flags & BL_KIT_HAS_DATA))
    *block = (Block){ 0 };
  found->kit_flags |= BL_KIT_HAS_DATA;
  return block;
}
