/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds a level's hero to its pack, with the flags of the cells that it meets and the pickups among them. */
#pragma once

#include "core/bake/actors/actor-collector.h"
#include "core/bake/pack/pack-playfield.h"

/* `ground` is the playfield that the actors are on. */
gboolean bl_pack_add_hero (BlPackBuilder *builder, BlPackHeader *header, const BlActorCollector *collector,
                           const guint16 *animations, const BlPackedPlayfield *ground, GError **error);

/* The flags of each authored cell. Returns their offset in the grids. */
guint32 bl_pack_add_flags (BlPackBuilder *builder, const BlDisplayPlan *plan);
