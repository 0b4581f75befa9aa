/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How fast the camera and each playfield can move. A faster playfield draws its new tiles in fewer frames, so
 * each axis gets no more than the level needs. */
#pragma once

#include "core/bake/display/display-plan.h"

/* Call this once the plan has all its playfields. It warns of speeds that the machine cannot keep up with. */
gboolean bl_display_plan_choose_speeds (BlDisplayPlan *plan, BlTask *task, GError **error);
