/* SPDX-License-Identifier: MIT-0 */
#include "exporters/kit/player/owners.h"

#include "core/engine/game/cells/covers.h"
#include "exporters/kit/player/actors.h"

int32_t
bl_kit_find_group_owner (BlKitGroup group, uint32_t index)
{
  uint32_t first = bl_kit_group_start (group);

  return index < bl_kit_group_start (group + 1) - first ? (int32_t) (first + index) : BL_KIT_NO_OWNER;
}

static int32_t
find_type_owner (int type)
{
  return bl_kit_find_group_owner (BL_KIT_GROUP_TYPES, (uint32_t) type - (BL_KIT_NO_TYPE + 1));
}

int32_t
bl_kit_find_actor_owner (const BlActor *actor)
{
  uint16_t level = bl_kit_layout->level;

  if (actor->record != 0)
    return bl_kit_level_group_start (BL_KIT_GROUP_OBJECTS)
           + bl_kit_actor_object (bl_kit_actor_start (level) + (actor->id >> 1));
  if (actor->movement == BL_MOVEMENT_HERO)
    return bl_kit_level_group_start (BL_KIT_GROUP_OBJECTS) + bl_kit_hero_object (level);
  if (BL_HAS (RULES) && actor->kind != 0)
    return bl_kit_level_group_start (BL_KIT_GROUP_SPAWNED)
           + bl_divide (actor->kind - bl_kit_world->actors.rules->kinds, sizeof (BlPackKind));
  return find_type_owner (actor->type);
}

int32_t
bl_kit_find_owner (KitOwner handle)
{
  if (handle >= 0)
    {
      const BlActor *actor = bl_kit_find_actor (handle);

      return actor == NULL ? BL_KIT_NO_OWNER : bl_kit_find_actor_owner (actor);
    }

  int32_t owner = BL_KIT_FLIP_OWNER (handle);
  uint32_t end = BL_KIT_GROUP_OBJECTS + BL_KIT_GROUPS_OF_A_LEVEL * (uint32_t) bl_kit_layout->level_count;

  return owner < bl_kit_group_start (end) ? owner : BL_KIT_NO_OWNER;
}

KitOwner
kit_of_level (int level)
{
  return BL_KIT_FLIP_OWNER (bl_kit_find_group_owner (BL_KIT_GROUP_LEVELS, level));
}

KitOwner
kit_of_type (int type)
{
  return BL_KIT_FLIP_OWNER (find_type_owner (type));
}

KitOwner
kit_of_tile (int tile)
{
  return BL_KIT_FLIP_OWNER (bl_kit_find_group_owner (BL_KIT_GROUP_NAMED_TILES, (uint32_t) tile - 1));
}

KitOwner
kit_of_cell (int column, int row)
{
  if ((unsigned) column >= (unsigned) kit_level ()->columns
      || (unsigned) row >= (unsigned) kit_level ()->rows)
    return 0;

  uint16_t cover = bl_covers_read (&bl_kit_world->cells, column, row);
  uint16_t named = bl_covers_get_tile (&bl_kit_world->cells, cover);
  uint32_t rows = bl_kit_row_start (bl_kit_layout->level);
  bool is_emptied = cover >= BL_COVER_PICTURE && (cover & BL_COVER_NUMBER) == 0;

  if (named != 0 || is_emptied || rows == (uint32_t) bl_kit_row_start (bl_kit_layout->level + 1))
    return kit_of_tile (named);

  uint32_t first = bl_kit_run_start (rows + row);
  uint32_t next = bl_kit_search (bl_kit_run_column, first, bl_kit_run_start (rows + row + 1), column + 1);
  int32_t tile = next == first ? 0 : bl_kit_run_tile (next - 1);

  return tile == 0 ? 0 : BL_KIT_FLIP_OWNER (bl_kit_group_start (BL_KIT_GROUP_NAMED_TILES) + tile - 1);
}
