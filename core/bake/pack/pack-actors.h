/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a level's Bobs, their animations and its actors to its pack. */
#pragma once

#include "core/bake/sprites/sprite-plan.h"

/* Adds the hardware sprites too. Returns the offset in the tables of each of the Bob store's animations. */
guint16 *bl_pack_add_bobs (BlPackBuilder *builder, BlPackHeader *header, const BlSpritePlan *sprites,
                           const BlColourPlan *colour_plan, BlTask *task);

void bl_pack_add_actors (BlPackBuilder *builder, BlPackHeader *header, const BlDisplayPlan *plan,
                         const BlActorCollector *collector, const guint16 *animations);
