/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sorts a level's actors into groups that share animations. A group is all hardware sprites or all Bobs. */
#pragma once

#include "core/bake/rules/actor-kinds.h"

#define BL_GROUPED_HERO (-1)

typedef struct
{
  int number;   /* among the collected actors, or BL_GROUPED_HERO */
  BlRect reach; /* the pixels that its pictures can ever cover, and its foot */
} BlGroupedActor;

typedef struct
{
  const BlObject *object; /* the first */
  GArray *actors;         /* BlGroupedActor */
  GArray *animations;     /* guint: numbers in the Bob store */
  GArray *pictures;       /* guint: the same */
  int width;              /* of the widest picture */
  int height;
  gboolean entries[BL_MAX_COLOURS]; /* of the palette, that the pictures use */
} BlSpriteGroup;

/* Returns BlSpriteGroup records: the hero's, and then the others from the largest. Those whose animations any
 * number of actors can show, as spawned ones do, are left out. */
GPtrArray *bl_sprite_groups_new (const BlActorKinds *kinds);

static inline gboolean
bl_sprite_group_is_hero (const BlSpriteGroup *group)
{
  return g_array_index (group->actors, BlGroupedActor, 0).number == BL_GROUPED_HERO;
}
