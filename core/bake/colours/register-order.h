/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels can share a picture only if its colours have the same registers in both. */
#pragma once

#include "core/bake/colours/colour-plan.h"

/* Exchanges the registers of a finished plan, so that colours have those that they last had in the `earlier`
 * plans. The level looks the same, and takes the same time and memory. */
void bl_colour_plan_follow (BlColourPlan *colour_plan, const BlColourPlan *const *earlier, guint count);
