/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds hazards that a player could not see. */
#pragma once

#include "core/bake/display/display-plan.h"

/* Warns once for a level in which the hero can be hurt by markers, which the game does not draw. */
void bl_warn_of_invisible_hazards (const BlDisplayPlan *plan, BlTask *task);
