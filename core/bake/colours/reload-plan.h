/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses colour reloads for the playfields that would otherwise merge colours. */
#pragma once

#include "core/bake/colours/colour-plan.h"
#include "core/bake/rules/actor-kinds.h"

/* The colour plan must be finished in all else. A bank changes only if it then looks better. */
void bl_colour_plan_choose_reloads (BlColourPlan *colour_plan, const BlActorKinds *kinds, gboolean is_card);
