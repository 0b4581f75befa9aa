/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/pack/pack-hero.h"

#include "core/bake/actors/hero-tuning.h"
#include "core/model/game/object-pose.h"

void
bl_pack_add_hero (BlPackBuilder *builder, BlPackHeader *header, const BlDisplayPlan *plan,
                  const BlActorCollector *collector, const guint16 *animations)
{
  const BlObject *object = plan->hero;
  BlPoint foot = bl_object_foot (plan->hero_layer, object);
  BlPackHero hero = bl_hero_tuning (plan->project, plan->level, object);

  hero.x = foot.x;
  hero.y = foot.y;
  hero.order = collector->hero_order;
  hero.type = collector->hero_type;
  hero.dead_zone_x = bl_object_parameter (plan->project, object, BL_PARAMETER_DEAD_ZONE_X);
  hero.dead_zone_y = bl_object_parameter (plan->project, object, BL_PARAMETER_DEAD_ZONE_Y);
  hero.facing = bl_object_facing (plan->project, object);
  for (int motion = 0; motion < BL_HERO_MOTIONS; motion++)
    for (int facing = 0; facing < BL_HERO_FACINGS; facing++)
      hero.animations[motion][facing] = animations[collector->hero_animations[motion][facing]];
  header->hero = bl_pack_builder_add_records (builder, &hero, 1, sizeof hero, offsetof (BlPackHero, width));
}
