/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds the collision flags of a level's cells to its pack. */
#pragma once

#include "core/bake/display/display-plan.h"
#include "core/bake/pack/pack-builder.h"

void bl_pack_add_collision (BlPackBuilder *builder, BlPackHeader *header, const BlDisplayPlan *plan);
