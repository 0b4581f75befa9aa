/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses colour reloads for the playfields that would otherwise merge colours. */
#pragma once

#include "core/bake/colours/colour-plan.h"
#include "core/bake/rules/actor-kinds.h"
#include "core/bake/sprite-backdrop/line-routine.h"

/* The colour plan must be finished in all else. A bank changes only if it then looks better. `backdrop`
 * counts only for a level that has a sprite backdrop. */
void bl_colour_plan_choose_reloads (BlColourPlan *colour_plan, const BlActorKinds *kinds,
                                    const BlSpriteLayout *backdrop, gboolean is_card);
