/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the places where more actors can be near the screen than the engine keeps awake. */
#pragma once

#include "core/bake/actors/actor-collector.h"

typedef struct
{
  const BlDisplayPlan *plan;
  int columns; /* of sectors */
  int rows;
  guint *awake;     /* for each sector that the screen's corner can be in, the actors that it then wakes */
  gboolean is_game; /* then actors wake round the largest view, and not the screen */
} BlCrowds;

/* Returns FALSE for an actor that is so far outside the level that nothing wakes it. */
gboolean bl_collected_actor_can_wake (const BlCollectedActor *collected, const BlDisplayPlan *plan);

/* Counts the actors, except those that have been baked into cells. */
void bl_crowds_init (BlCrowds *crowds, const BlDisplayPlan *plan, const BlActorCollector *collector);
void bl_crowds_clear (BlCrowds *crowds);

/* Returns whether the actor is part of a crowd that is too large. */
gboolean bl_crowds_include (const BlCrowds *crowds, const BlCollectedActor *collected);

/* Fails if any crowd is too large. */
gboolean bl_check_crowds (const BlDisplayPlan *plan, const BlActorCollector *collector, BlTask *task,
                          GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlCrowds, bl_crowds_clear)
