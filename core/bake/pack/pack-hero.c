/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-hero.h"

#include "core/engine/game/keys.h"
#include "core/model/game/object-pose.h"

#include <math.h>

/* Arms and hair may overlap a wall, and a top-down hero's head may overlap what is behind it. */
#define BOX_INSET 2
#define TOP_DOWN_BOX_HEIGHT 8

static gint32
per_step (double per_second)
{
  return (gint32) lround (per_second * BL_FIXED_ONE / BL_STEPS_A_SECOND);
}

static void
tune (BlPackHero *hero, const BlDisplayPlan *plan, BlPoint picture)
{
  const BlObject *object = plan->hero;
  int width = bl_object_parameter (plan->project, object, BL_PARAMETER_BOX_WIDTH);
  int height = bl_object_parameter (plan->project, object, BL_PARAMETER_BOX_HEIGHT);

  hero->is_platformer = bl_object_parameter (plan->project, object, BL_PARAMETER_PLATFORMER);
  hero->speed = per_step (bl_object_parameter (plan->project, object, BL_PARAMETER_HERO_SPEED));
  hero->diagonal_speed =
      per_step (bl_object_parameter (plan->project, object, BL_PARAMETER_HERO_SPEED) / G_SQRT2);
  hero->gravity = per_step ((double) bl_object_parameter (plan->project, object, BL_PARAMETER_GRAVITY)
                            / BL_STEPS_A_SECOND);
  hero->jump_speed = per_step (bl_hero_jump_speed (plan->project, object));
  hero->fall_speed = per_step (bl_object_parameter (plan->project, object, BL_PARAMETER_FALL_SPEED));
  hero->released_speed = hero->jump_speed;
  hero->jump_keys = BL_KEY_FIRE | BL_KEY_UP;
  if (width == 0)
    width = picture.x - 2 * BOX_INSET;
  if (height == 0)
    height = hero->is_platformer ? picture.y - BOX_INSET : MIN (picture.y, TOP_DOWN_BOX_HEIGHT);
  /* An even width puts the foot in the very middle. */
  hero->width = 2 * MAX (MIN (width, bl_level_bounds (plan->level).width) / 2, 1);
  hero->height = MAX (height, 1);
  hero->dead_zone_x = MIN (bl_object_parameter (plan->project, object, BL_PARAMETER_DEAD_ZONE_X),
                           plan->settings.screen_width / 2);
  hero->dead_zone_y =
      MIN (bl_object_parameter (plan->project, object, BL_PARAMETER_DEAD_ZONE_Y), plan->view_height / 2);
  hero->facing = bl_object_facing (plan->project, object);
}

void
bl_pack_add_hero (BlPackBuilder *builder, BlPackHeader *header, const BlDisplayPlan *plan,
                  const BlActorCollector *collector, const guint16 *animations)
{
  BlPoint foot = bl_object_foot (plan->hero_layer, plan->hero);
  BlPackHero hero = {
    .x = foot.x, .y = foot.y, .order = collector->hero_order, .type = collector->hero_type
  };

  tune (&hero, plan, collector->hero_size);
  for (int motion = 0; motion < BL_HERO_MOTIONS; motion++)
    for (int facing = 0; facing < BL_HERO_FACINGS; facing++)
      hero.animations[motion][facing] = animations[collector->hero_animations[motion][facing]];
  header->hero = bl_pack_builder_add_records (builder, &hero, 1, sizeof hero, offsetof (BlPackHero, width));
}
