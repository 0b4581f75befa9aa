/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Collects the objects of a level that take part in play. This comes before the level's colours are chosen.
 */
#pragma once

#include "core/bake/actors/bob-store.h"
#include "core/bake/game-packs.h"
#include "core/engine/pack/pack-grids.h"

#define BL_NO_ANIMATION (-1)

typedef struct
{
  BlPoint from;
  BlPoint to;
  guint frames;
  int animation; /* in the Bob store, or BL_NO_ANIMATION */
} BlCollectedLeg;

typedef struct
{
  BlPackActor record; /* all but its reach and its legs */
  BlActorNeeds needs;
  BlRect reach; /* the pixels that it can cover or touch */
  guint first_leg;
  guint leg_count;
  guint loop_leg; /* the leg that follows the last */
  const BlLayer *layer;
  const BlObject *object;
} BlCollectedActor;

typedef struct
{
  BlBobStore bobs;
  GArray *actors; /* BlCollectedActor */
  GArray *legs;   /* BlCollectedLeg */
  guint hero_order;
  guint hero_type; /* the hero's object type, as a kit numbers it */
  guint hero_animations[BL_HERO_MOTIONS][BL_HERO_FACINGS];
} BlActorCollector;

void bl_actor_collector_init (BlActorCollector *collector);
void bl_actor_collector_clear (BlActorCollector *collector);

/* An object that cannot take part gets a warning. `pack` is the level's number in the game. */
gboolean bl_actor_collector_gather (BlActorCollector *collector, const BlDisplayPlan *plan,
                                    const BlGame *game, guint pack, BlTask *task, GError **error);
