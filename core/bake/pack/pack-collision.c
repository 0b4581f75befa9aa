/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-collision.h"

#include "core/bake/cell-flags.h"
#include "core/bake/cells/cell-window.h"
#include "core/engine/pack/pack-grids.h"

G_STATIC_ASSERT ((int) BL_COLLISION_SOLID == (int) BL_FLAG_SOLID
                 && (int) BL_COLLISION_ONE_WAY == (int) BL_FLAG_ONE_WAY
                 && (int) BL_COLLISION_LADDER == (int) BL_FLAG_LADDER
                 && (int) BL_COLLISION_SLOPE_UP == (int) BL_FLAG_SLOPE_UP
                 && (int) BL_COLLISION_SLOPE_DOWN == (int) BL_FLAG_SLOPE_DOWN
                 && (int) BL_COLLISION_PICKUP == (int) BL_FLAG_PICKUP
                 && (int) BL_COLLISION_HAZARD == (int) BL_FLAG_HAZARD);

static void
add_still_actor_flags (const BlDisplayPlan *plan, const BlStillActor *still, guint16 *flags)
{
  for (int row = still->touched.y; row < still->touched.y + still->touched.height; row++)
    for (int column = still->touched.x; column < still->touched.x + still->touched.width; column++)
      flags[(gsize) row * plan->level->width + column] |= still->cell.flags;
}

static guint32
add_flags (BlPackBuilder *builder, const BlDisplayPlan *plan)
{
  gsize cells = (gsize) plan->level->width * plan->level->height;
  guint32 offset = bl_pack_builder_add_grid (builder, cells);
  guint16 *flags = bl_pack_builder_grid (builder, offset);

  bl_join_cell_flags (plan->project, plan->level, plan->machine, TRUE, flags);
  for (guint i = 0; plan->still_actors != NULL && i < plan->still_actors->len; i++)
    add_still_actor_flags (plan, plan->still_actors->pdata[i], flags);
  for (gsize i = 0; i < cells; i++)
    flags[i] = bl_cell_flags_for_play (plan, flags[i]);
  return offset;
}

void
bl_pack_add_collision (BlPackBuilder *builder, BlPackHeader *header, const BlDisplayPlan *plan)
{
  BlPackCollision collision = bl_level_collision_layout (plan->level);

  collision.flags = add_flags (builder, plan);
  header->collision = bl_pack_builder_add_records (builder, &collision, 1, sizeof collision,
                                                   offsetof (BlPackCollision, columns));
}
