/* SPDX-License-Identifier: MIT-0 */
/* What the three files behind actor-pool.h share. */
#pragma once

#include "core/engine/game/actors/actor-pool.h"

#define BL_ALL_SECTORS ((BlSectors){ 0, 0, INT16_MAX, INT16_MAX })

/* The ids of spawned actors come after all that a level can place. */
#define BL_FIRST_SPAWNED_ID 0x20001u

void bl_actor_memory_load (BlActorMemory *memory, BlFar from);
void bl_actor_memory_store (const BlActorMemory *memory, BlFar to);
void bl_actor_pool_dress_from (const BlActorPool *pool, BlActor *actor, BlFar kind, BlFar memory);
void bl_actor_join_route (BlActor *actor, const BlPack *pack, uint32_t frame);
void bl_actor_pool_free_slot (BlActorPool *pool, const BlActor *actor);

static inline void
bl_placed_actor_set_state (BlFar record, BlActorState state)
{
  bl_far_write16 (BL_FAR_MEMBER (record, BlPackActor, state), state);
}

static inline BlFar
bl_actor_pool_find_kind (const BlActorPool *pool, BlFar record)
{
  return bl_pack_kind (pool->pack, pool->rules, BL_FAR_GET (record, BlPackActor, kind));
}
