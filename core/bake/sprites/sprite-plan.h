/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses which actors are hardware sprites. That decides which colours the playfields must have, so it goes
 * together with the colour plan. */
#pragma once

#include "core/bake/colours/colour-plan.h"
#include "core/bake/sprites/sprite-casting.h"

typedef struct
{
  GPtrArray *groups; /* BlSpriteGroup, or NULL on a machine without sprites */
  BlSpriteCast cast;
  BlSpriteObstacle *obstacles; /* of each group */
} BlSpritePlan;

/* Also makes the colour plan, marks the sprites' animations in the Bob store, and adds the notes. */
gboolean bl_sprite_plan_init (BlSpritePlan *sprites, BlColourPlan *colour_plan, const BlActorKinds *kinds,
                              BlFlatPlayfield *const *flats, GError **error);

/* Where the finished colour plan merges colours, names the actors that could not take theirs out of it. */
void bl_sprite_plan_note_bobs (const BlSpritePlan *sprites, const BlColourPlan *colour_plan);

/* It may be all zero. */
void bl_sprite_plan_clear (BlSpritePlan *sprites);

/* Returns the BlObject of each actor that is a hardware sprite. */
GPtrArray *bl_sprite_plan_list_objects (const BlSpritePlan *sprites, const BlActorCollector *collector);

static inline gboolean
bl_sprite_plan_is_used (const BlSpritePlan *sprites)
{
  return sprites->cast.groups != NULL && sprites->cast.groups->len > 0;
}
