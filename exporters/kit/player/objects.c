/* SPDX-License-Identifier: MIT-0 */
/* The objects of the level in play, their paths, and the actors that stand for them. */
#include "exporters/kit/player/actors.h"
#include "exporters/kit/player/owners.h"

#define NO_ID UINT32_MAX

static int32_t
find_first (void)
{
  return bl_kit_level_group_start (BL_KIT_GROUP_OBJECTS);
}

static bool
is_object (int32_t owner)
{
  return owner >= find_first () && owner < bl_kit_level_group_start (BL_KIT_GROUP_SPAWNED);
}

static KitObject
handle_of (int32_t owner)
{
  return is_object (owner) ? BL_KIT_FLIP_OWNER (owner) : 0;
}

static int32_t
read_name_in_order (uint32_t index)
{
  return bl_kit_owner_name (find_first () + bl_kit_named_object (index));
}

KitObject
kit_find_object (int name)
{
  uint32_t end = bl_kit_named_start (bl_kit_layout->level + 1);
  uint32_t index = bl_kit_search (read_name_in_order, bl_kit_named_start (bl_kit_layout->level), end, name);

  return index != end && read_name_in_order (index) == name
             ? BL_KIT_FLIP_OWNER (find_first () + bl_kit_named_object (index))
             : 0;
}

KitObject
kit_next_object (KitObject object)
{
  if (object == 0)
    return handle_of (find_first ());
  return is_object (BL_KIT_FLIP_OWNER (object)) ? handle_of (BL_KIT_FLIP_OWNER (object) + 1) : 0;
}

KitObject
kit_object_of (KitActor actor)
{
  return actor > 0 ? handle_of (bl_kit_find_owner (actor)) : 0;
}

/* Returns the id that the object's actor has while it is awake. */
static uint32_t
find_id (KitObject object)
{
  if (!is_object (BL_KIT_FLIP_OWNER (object)))
    return NO_ID;

  const BlActor *hero = bl_kit_world->hero.actor;
  uint16_t level = bl_kit_layout->level;
  int32_t wanted = BL_KIT_FLIP_OWNER (object) - find_first ();

  if (hero != NULL && wanted == bl_kit_hero_object (level))
    return hero->id;

  uint32_t first = bl_kit_actor_start (level);
  uint32_t end = bl_kit_actor_start (level + 1);
  uint32_t index = bl_kit_search (bl_kit_actor_object, first, end, wanted);

  return index != end && bl_kit_actor_object (index) == wanted ? bl_placed_actor_id (index - first) : NO_ID;
}

KitActor
kit_actor_of (KitObject object)
{
  return bl_kit_handle_of (bl_actor_pool_find (&bl_kit_world->actors, find_id (object)));
}

KitActor
kit_wake (KitObject object)
{
  return bl_kit_handle_of (
      bl_actor_pool_fetch (&bl_kit_world->actors, find_id (object), bl_kit_world->frame));
}

int
kit_object_shape (KitObject object)
{
  int32_t owner = BL_KIT_FLIP_OWNER (object);

  return is_object (owner) ? bl_kit_owner_shape (owner) : 0;
}

int
kit_object_type (KitObject object)
{
  int32_t owner = BL_KIT_FLIP_OWNER (object);
  int32_t type = is_object (owner) ? bl_kit_owner_type (owner) : 0;

  return type == 0 ? 0 : BL_KIT_NO_TYPE + type;
}

int
kit_object_x (KitObject object)
{
  int32_t owner = BL_KIT_FLIP_OWNER (object);

  return is_object (owner) ? bl_kit_owner_x (owner) + (bl_kit_owner_width (owner) >> 1) : 0;
}

int
kit_object_y (KitObject object)
{
  int32_t owner = BL_KIT_FLIP_OWNER (object);

  return is_object (owner) ? bl_kit_owner_y (owner) + bl_kit_owner_height (owner) : 0;
}

int
kit_point_count (KitObject path)
{
  int32_t owner = BL_KIT_FLIP_OWNER (path);

  return is_object (owner) ? bl_kit_point_start (owner + 1) - bl_kit_point_start (owner) : 0;
}

static bool
has_point (KitObject path, int index)
{
  return (unsigned) index < (unsigned) kit_point_count (path);
}

int
kit_point_x (KitObject path, int index)
{
  return has_point (path, index) ? bl_kit_point_x (bl_kit_point_start (BL_KIT_FLIP_OWNER (path)) + index) : 0;
}

int
kit_point_y (KitObject path, int index)
{
  return has_point (path, index) ? bl_kit_point_y (bl_kit_point_start (BL_KIT_FLIP_OWNER (path)) + index) : 0;
}
