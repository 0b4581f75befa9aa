/* SPDX-License-Identifier: MIT-0 */
/* What a game can do with the actors that the engine's own movements and rules drive. */
#include "core/engine/game/actors/movement.h"
#include "core/engine/game/score.h"
#include "exporters/kit/player/actors.h"
#include "exporters/kit/player/owners.h"

/* Returns 0 if the level cannot spawn it. The kinds that it can spawn are its first. */
static uint16_t
find_kind (int type)
{
  const BlActorPool *pool = &bl_kit_world->actors;
  uint16_t count =
      bl_kit_level_group_start (BL_KIT_GROUP_SPAWNED + 1) - bl_kit_level_group_start (BL_KIT_GROUP_SPAWNED);

  for (uint16_t kind = count; kind > 0 && type != 0; kind--)
    if (BL_FAR_GET (bl_pack_kind (pool->pack, pool->rules, kind), BlPackKind, type) == type)
      return kind;
  return 0;
}

KitActor
kit_spawn_type (int type, int x, int y, int across, int down)
{
  BlActorPool *pool = &bl_kit_world->actors;
  uint16_t kind = BL_HAS (RULES) ? find_kind (type) : 0;
  BlActor *actor = kind == 0 ? NULL : bl_actor_pool_spawn_kind (pool, kind, x, y);

  if (actor == NULL)
    return 0;
  bl_actor_launch (
      actor, pool,
      bl_heading_along (bl_clamp (across, -INT32_MAX, INT32_MAX), bl_clamp (down, -INT32_MAX, INT32_MAX)),
      BL_HERO_RIGHT, bl_world_is_side_view (bl_kit_world));
  return bl_kit_handle_of (actor);
}

void
kit_damage (KitActor actor, int amount)
{
  BlActor *found = bl_kit_find_actor (actor);

  if (found != NULL && found->kind != 0)
    bl_world_hurt_actor (bl_kit_world, found, bl_clamp (amount, 0, INT16_MAX));
}

int
kit_facing (KitActor actor)
{
  static const uint8_t keys[BL_HERO_FACINGS] = {
    [BL_HERO_RIGHT] = KIT_RIGHT, [BL_HERO_LEFT] = KIT_LEFT, [BL_HERO_DOWN] = KIT_DOWN, [BL_HERO_UP] = KIT_UP
  };
  const BlActor *found = bl_kit_find_actor (actor);

  return found != NULL && (found->movement == BL_MOVEMENT_HERO || found->movement >= BL_MOVEMENT_STILL)
             ? keys[found->facing]
             : 0;
}
