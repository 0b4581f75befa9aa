/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Actors that stand still are baked into the ground where Bobs could not show them: if they are too large, or
 * too many for one screen. */
#pragma once

#include "core/bake/display/display-plan.h"
#include "core/bake/game-packs.h"

/* Gives the plan its `still_actors`, if it needs any. The plan's project is then replaced by one that also
 * has their pictures as a tileset. `pack` is the level's number in the game. */
void bl_display_plan_choose_still_actors (BlDisplayPlan *plan, const BlGame *game, guint pack, BlTask *task);
