/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/crowds.h"

#include "core/base/error.h"
#include "core/engine/pack/sectors.h"

#include <glib/gi18n.h>

#define SECTOR_SIDE (1 << BL_SECTOR_SHIFT)

gboolean
bl_collected_actor_can_wake (const BlCollectedActor *collected, const BlDisplayPlan *plan)
{
  BlRect world = bl_display_plan_world (plan);
  /* A hero can jump above the level, or fall below it. */
  BlRect near = { -SECTOR_SIDE, -4 * SECTOR_SIDE, world.width + 2 * SECTOR_SIDE,
                  world.height + 8 * SECTOR_SIDE };

  return !bl_rect_is_empty (bl_rect_intersect (collected->reach, near));
}

/* Returns the sectors that the screen's corner can be in while the actor is awake. */
static BlSectors
find_corners (const BlCrowds *crowds, const BlCollectedActor *collected)
{
  const BlDisplayPlan *plan = crowds->plan;
  BlRect reach = collected->reach;
  BlPoint area = crowds->is_game ? (BlPoint){ BL_WIDEST_VIEW, BL_TALLEST_VIEW }
                                 : (BlPoint){ plan->settings.screen_width, plan->view_height };
  BlSectors corners;

  if (!bl_collected_actor_can_wake (collected, plan))
    return (BlSectors){ 0, 0, -1, -1 };
  bl_sectors_under (&corners, reach.x, reach.y, reach.x + reach.width - 1, reach.y + reach.height - 1,
                    crowds->columns, crowds->rows);
  corners.left = MAX (corners.left - (area.x + SECTOR_SIDE - 2) / SECTOR_SIDE, 0);
  corners.top = MAX (corners.top - (area.y + SECTOR_SIDE - 2) / SECTOR_SIDE, 0);
  return corners;
}

void
bl_crowds_init (BlCrowds *crowds, const BlDisplayPlan *plan, const BlActorCollector *collector)
{
  BlRect sectors = bl_rect_to_cells (bl_display_plan_world (plan), SECTOR_SIDE, SECTOR_SIDE);

  *crowds = (BlCrowds){ plan, sectors.width, sectors.height,
                        g_new0 (guint, (gsize) sectors.width * sectors.height), plan->hero != NULL };
  for (guint i = 0; i < collector->actors->len; i++)
    crowds->is_game |= g_array_index (collector->actors, BlCollectedActor, i).needs.takes_part;
  for (guint i = 0; i < collector->actors->len; i++)
    {
      const BlCollectedActor *collected = &g_array_index (collector->actors, BlCollectedActor, i);
      const BlStillActor *still = bl_display_plan_find_still_actor (plan, collected->object);
      BlSectors corners = find_corners (crowds, collected);

      if (still != NULL && still->leaves_pool)
        continue;
      for (int row = corners.top; row <= corners.bottom; row++)
        for (int column = corners.left; column <= corners.right; column++)
          crowds->awake[(gsize) row * crowds->columns + column]++;
    }
}

void
bl_crowds_clear (BlCrowds *crowds)
{
  g_clear_pointer (&crowds->awake, g_free);
}

gboolean
bl_crowds_include (const BlCrowds *crowds, const BlCollectedActor *collected)
{
  BlSectors corners = find_corners (crowds, collected);

  for (int row = corners.top; row <= corners.bottom; row++)
    for (int column = corners.left; column <= corners.right; column++)
      if (crowds->awake[(gsize) row * crowds->columns + column] > BL_MAX_AWAKE)
        return TRUE;
  return FALSE;
}

gboolean
bl_check_crowds (const BlDisplayPlan *plan, const BlActorCollector *collector, BlTask *task, GError **error)
{
  g_auto (BlCrowds) crowds = { 0 };
  int worst = 0;

  if (collector->actors->len <= BL_MAX_AWAKE)
    return TRUE;
  bl_crowds_init (&crowds, plan, collector);
  for (int i = 1; i < crowds.columns * crowds.rows; i++)
    worst = crowds.awake[i] > crowds.awake[worst] ? i : worst;
  if (crowds.awake[worst] <= BL_MAX_AWAKE)
    return TRUE;

  BlRect screen = { worst % crowds.columns * SECTOR_SIDE, worst / crowds.columns * SECTOR_SIDE,
                    plan->settings.screen_width, plan->view_height };

  bl_task_point_at (task, (BlTaskPlace){ plan->level, 0, screen });
  return bl_fail (
      error, BL_ERROR_DOES_NOT_FIT,
      _ ("%u actors can be near the screen at cell %d, %d, and the engine keeps %d awake. Remove some, "
         "spread them out, or shorten their paths"),
      crowds.awake[worst], screen.x / plan->level->cell_width, screen.y / plan->level->cell_height,
      BL_MAX_AWAKE);
}
