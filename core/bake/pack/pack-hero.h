/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a level's hero to its pack. */
#pragma once

#include "core/bake/actors/actor-collector.h"
#include "core/bake/pack/pack-builder.h"

void bl_pack_add_hero (BlPackBuilder *builder, BlPackHeader *header, const BlDisplayPlan *plan,
                       const BlActorCollector *collector, const guint16 *animations);
