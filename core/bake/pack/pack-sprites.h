/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds the actors that are hardware sprites to a pack, in the forms of core/engine/pack/pack-sprites.h. */
#pragma once

#include "core/bake/sprites/sprite-plan.h"

/* The Bobs' records must be the last in the tables. `animations` gets the offsets of the sprites' steps. */
void bl_pack_add_sprites (BlPackBuilder *builder, BlPackHeader *header, const BlSpritePlan *sprites,
                          const BlColourPlan *colour_plan, guint16 *animations);
