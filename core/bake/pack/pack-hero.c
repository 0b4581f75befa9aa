/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-hero.h"

#include "core/base/error.h"
#include "core/model/game/actor.h"

#include <glib/gi18n.h>
#include <math.h>

/* Arms and hair may overlap a wall, and a top-down hero's head may overlap what is behind it. */
#define BOX_INSET 2
#define TOP_DOWN_BOX_HEIGHT 8

G_STATIC_ASSERT ((int) BL_COLLISION_SOLID == (int) BL_FLAG_SOLID
                 && (int) BL_COLLISION_ONE_WAY == (int) BL_FLAG_ONE_WAY
                 && (int) BL_COLLISION_LADDER == (int) BL_FLAG_LADDER
                 && (int) BL_COLLISION_SLOPE_UP == (int) BL_FLAG_SLOPE_UP
                 && (int) BL_COLLISION_SLOPE_DOWN == (int) BL_FLAG_SLOPE_DOWN
                 && (int) BL_COLLISION_PICKUP == (int) BL_FLAG_PICKUP
                 && (int) BL_COLLISION_HAZARD == (int) BL_FLAG_HAZARD);

typedef struct
{
  guint cell; /* row by row */
  BlPackLink link;
} CellLink;

static void
add_layer_flags (const BlDisplayPlan *plan, const BlLayer *layer, guint16 *flags)
{
  for (int row = 0; row < plan->level->height; row++)
    for (int column = 0, length; column < plan->level->width; column += length)
      {
        BlSpan span = bl_grid_span (layer->grid, column, row, &length);

        for (int i = 0; span.cells != NULL && i < length; i++)
          flags[(gsize) row * plan->level->width + column + i] |=
              bl_project_cell_flags (plan->project, layer, bl_span_get (span, i));
      }
}

static void
add_still_actor_flags (const BlDisplayPlan *plan, const BlStillActor *still, guint16 *flags)
{
  for (int row = still->touched.y; row < still->touched.y + still->touched.height; row++)
    for (int column = still->touched.x; column < still->touched.x + still->touched.width; column++)
      flags[(gsize) row * plan->level->width + column] |= still->cell.flags;
}

/* Only layers that scroll with the camera stay where the hero can meet them. */
guint32
bl_pack_add_flags (BlPackBuilder *builder, const BlDisplayPlan *plan)
{
  gsize cells = (gsize) plan->level->width * plan->level->height;
  guint32 offset = bl_pack_builder_add_grid (builder, cells);
  guint16 *flags = bl_pack_builder_grid (builder, offset);

  for (guint i = 0; i < plan->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (plan->level, i);
      const BlPlayfield *playfield = bl_level_get_playfield (plan->level, layer->playfield);

      if (layer->kind == BL_LAYER_TILES && bl_layer_is_for (layer, plan->machine)
          && bl_playfield_follows_camera (playfield))
        add_layer_flags (plan, layer, flags);
    }
  for (guint i = 0; plan->still_actors != NULL && i < plan->still_actors->len; i++)
    add_still_actor_flags (plan, plan->still_actors->pdata[i], flags);
  /* A slope on a layer that is solid as a whole is still a slope. Seen from above, it is whatever else it is.
   */
  for (gsize i = 0;
       plan->hero != NULL && bl_object_parameter (plan->hero, BL_PARAMETER_PLATFORMER) && i < cells; i++)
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
add_pickups (BlPackBuilder *builder, BlPackHero *hero, const BlPackedPlayfield *ground, GError **error)
{
  const BlLevel *level = ground->flat->plan->level;
  g_autoptr (GArray) links = add_variants (builder, ground);
  g_autoptr (GArray) pickups = g_array_new (FALSE, FALSE, sizeof (BlPackPickup));
  guint32 first_link =
      bl_pack_builder_add_grid (builder, links->len * sizeof (BlPackLink) / sizeof (guint16));
  BlPackLink *packed = links->len == 0 ? NULL : (BlPackLink *) bl_pack_builder_grid (builder, first_link);
  const guint16 *flags = bl_pack_builder_grid (builder, hero->flags);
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
  hero->pickups =
      bl_pack_builder_add_grid_records (builder, pickups->data, pickups->len * sizeof (BlPackPickup));
  hero->pickup_count = pickups->len;
  return TRUE;
}

static gint32
per_frame (const BlDisplayPlan *plan, double per_second)
{
  return (gint32) lround (per_second * BL_FIXED_ONE / bl_display_plan_frames_per_second (plan));
}

static void
tune (BlPackHero *hero, const BlDisplayPlan *plan, BlPoint picture)
{
  const BlObject *object = plan->hero;
  int width = bl_object_parameter (object, BL_PARAMETER_BOX_WIDTH);
  int height = bl_object_parameter (object, BL_PARAMETER_BOX_HEIGHT);

  hero->is_platformer = bl_object_parameter (object, BL_PARAMETER_PLATFORMER);
  hero->speed = per_frame (plan, bl_object_parameter (object, BL_PARAMETER_HERO_SPEED));
  hero->diagonal_speed = per_frame (plan, bl_object_parameter (object, BL_PARAMETER_HERO_SPEED) / G_SQRT2);
  hero->gravity = per_frame (plan, (double) bl_object_parameter (object, BL_PARAMETER_GRAVITY)
                                       / bl_display_plan_frames_per_second (plan));
  hero->jump_speed = per_frame (plan, bl_hero_jump_speed (object));
  hero->fall_speed = per_frame (plan, bl_object_parameter (object, BL_PARAMETER_FALL_SPEED));
  if (width == 0)
    width = picture.x - 2 * BOX_INSET;
  if (height == 0)
    height = hero->is_platformer ? picture.y - BOX_INSET : MIN (picture.y, TOP_DOWN_BOX_HEIGHT);
  hero->half_width = MAX (MIN (width, hero->level_width) / 2, 1);
  hero->height = MAX (height, 1);
  hero->dead_zone_x =
      MIN (bl_object_parameter (object, BL_PARAMETER_DEAD_ZONE_X), plan->settings.screen_width / 2);
  hero->dead_zone_y = MIN (bl_object_parameter (object, BL_PARAMETER_DEAD_ZONE_Y), plan->view_height / 2);
  hero->facing = bl_object_facing (object);
}

gboolean
bl_pack_add_hero (BlPackBuilder *builder, BlPackHeader *header, const BlActorCollector *collector,
                  const guint16 *animations, const BlPackedPlayfield *ground, GError **error)
{
  const BlDisplayPlan *plan = ground->flat->plan;
  BlPoint foot = bl_object_foot (plan->hero_layer, plan->hero);
  BlPackHero hero = {
    .x = foot.x,
    .y = foot.y,
    .level_width = bl_level_bounds (plan->level).width,
    .level_height = bl_level_bounds (plan->level).height,
    .flags = bl_pack_add_flags (builder, plan),
    .columns = plan->level->width,
    .cell_width = plan->level->cell_width,
    .cell_height = plan->level->cell_height,
    .order = collector->hero_order,
  };

  tune (&hero, plan, collector->hero_size);
  for (int motion = 0; motion < BL_HERO_MOTIONS; motion++)
    for (int facing = 0; facing < BL_HERO_FACINGS; facing++)
      hero.animations[motion][facing] = animations[collector->hero_animations[motion][facing]];
  if (!add_pickups (builder, &hero, ground, error))
    return FALSE;
  header->hero = bl_pack_builder_add_records (builder, &hero, 1, sizeof hero, offsetof (BlPackHero, columns));
  return TRUE;
}
