/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a sprite backdrop to a pack, in place of the back playfield's tiles and map. */
#pragma once

#include "core/bake/sprite-backdrop/sprite-backdrop-plan.h"

void bl_pack_add_sprite_backdrop (BlPackBuilder *builder, BlPackHeader *header,
                                  const BlSpriteBackdropPlan *backdrop, const BlColourPlan *colour_plan);
