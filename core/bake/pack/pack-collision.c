/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-collision.h"

#include "core/bake/cell-flags.h"
#include "core/base/error.h"
#include "core/engine/pack/pack-grids.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int) BL_COLLISION_SOLID == (int) BL_FLAG_SOLID
                 && (int) BL_COLLISION_ONE_WAY == (int) BL_FLAG_ONE_WAY
                 && (int) BL_COLLISION_LADDER == (int) BL_FLAG_LADDER
                 && (int) BL_COLLISION_SLOPE_UP == (int) BL_FLAG_SLOPE_UP
                 && (int) BL_COLLISION_SLOPE_DOWN == (int) BL_FLAG_SLOPE_DOWN
                 && (int) BL_COLLISION_PICKUP == (int) BL_FLAG_PICKUP
                 && (int) BL_COLLISION_HAZARD == (int) BL_FLAG_HAZARD);

typedef struct
{
  guint cell; /* the cell's index, counted row by row */
  BlPackLink link;
} CellLink;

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

  bl_join_cell_flags (plan->project, plan->level, plan->machine, flags);
  for (guint i = 0; plan->still_actors != NULL && i < plan->still_actors->len; i++)
    add_still_actor_flags (plan, plan->still_actors->pdata[i], flags);
  /* A slope on a layer that is solid as a whole is still a slope. Seen from above, it is whatever else it is.
   */
  for (gsize i = 0; plan->hero != NULL
                    && bl_object_parameter (plan->project, plan->hero, BL_PARAMETER_PLATFORMER) && i < cells;
       i++)
    if (flags[i] & (BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN))
      flags[i] &= ~BL_FLAG_SOLID;
  return offset;
}

static int
compare_links (gconstpointer a, gconstpointer b)
{
  return (int) ((const CellLink *) a)->cell - (int) ((const CellLink *) b)->cell;
}

static GArray *
add_variants (BlPackBuilder *builder, const BlPackedPlayfield *ground)
{
  const BlFlatPlayfield *flat = ground->flat;
  GArray *links = g_array_new (FALSE, FALSE, sizeof (CellLink));

  for (guint i = 0; i < flat->variants->len; i++)
    {
      const BlVariants *variants = &g_array_index (flat->variants, BlVariants, i);
      int states = 1 << variants->pickup_count;
      guint32 offset =
          bl_pack_builder_add_grid (builder, sizeof (BlPackVariants) / sizeof (guint16) + states);
      BlPackVariants *packed = (BlPackVariants *) bl_pack_builder_grid (builder, offset);

      packed->block = (BlPackBlock){ variants->block.x, variants->block.y };
      for (int taken = 0; taken < states; taken++)
        ((guint16 *) (packed + 1))[taken] = bl_packed_playfield_word (ground, variants->words[taken]);
      for (int bit = 0; bit < variants->pickup_count; bit++)
        {
          CellLink link = { variants->pickups[bit].y * flat->plan->level->width + variants->pickups[bit].x,
                            { 1 << bit } };

          bl_pack_set_pair (link.link.variants, offset);
          g_array_append_val (links, link);
        }
    }
  g_array_sort (links, compare_links);
  return links;
}

static gboolean
add_pickups (BlPackBuilder *builder, BlPackCollision *collision, const BlPackedPlayfield *ground,
             GError **error)
{
  const BlLevel *level = ground->flat->plan->level;
  g_autoptr (GArray) links = add_variants (builder, ground);
  g_autoptr (GArray) pickups = g_array_new (FALSE, FALSE, sizeof (BlPackPickup));
  guint32 first_link =
      bl_pack_builder_add_grid (builder, links->len * sizeof (BlPackLink) / sizeof (guint16));
  BlPackLink *packed = links->len == 0 ? NULL : (BlPackLink *) bl_pack_builder_grid (builder, first_link);
  const guint16 *flags = bl_pack_builder_grid (builder, collision->flags);
  guint next = 0;

  for (guint cell = 0; cell < (guint) (level->width * level->height); cell++)
    {
      BlPackPickup pickup = { cell % level->width, cell / level->width };

      bl_pack_set_pair (pickup.links, first_link + next * sizeof *packed);
      for (; next < links->len && g_array_index (links, CellLink, next).cell == cell;
           next++, pickup.link_count++)
        packed[next] = g_array_index (links, CellLink, next).link;
      if (pickup.link_count > BL_MAX_PICKUP_LINKS)
        return bl_fail (error, BL_ERROR_LIMIT,
                        _ ("The pickup in cell %d, %d covers more than %d blocks of 16×16"), pickup.column,
                        pickup.row, BL_MAX_PICKUP_LINKS);
      if (flags[cell] & BL_FLAG_PICKUP)
        g_array_append_val (pickups, pickup);
    }
  if (pickups->len > G_MAXUINT16)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("It has more than %d pickup cells"), G_MAXUINT16);
  collision->pickups =
      bl_pack_builder_add_grid_records (builder, pickups->data, pickups->len * sizeof (BlPackPickup));
  collision->pickup_count = pickups->len;
  return TRUE;
}

gboolean
bl_pack_add_collision (BlPackBuilder *builder, BlPackHeader *header, const BlPackedPlayfield *ground,
                       GError **error)
{
  const BlDisplayPlan *plan = ground->flat->plan;
  BlPackCollision collision = {
    .flags = add_flags (builder, plan),
    .columns = plan->level->width,
    .rows = plan->level->height,
    .cell_width = plan->level->cell_width,
    .cell_height = plan->level->cell_height,
    .longest_slope = 1,
  };

  if (plan->hero != NULL && !add_pickups (builder, &collision, ground, error))
    return FALSE;
  header->collision = bl_pack_builder_add_records (builder, &collision, 1, sizeof collision,
                                                   offsetof (BlPackCollision, columns));
  return TRUE;
}
