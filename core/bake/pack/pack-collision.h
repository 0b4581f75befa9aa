/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds the collision flags of a level's cells to its pack, and the pickups among them. */
#pragma once

#include "core/bake/pack/pack-playfield.h"

/* `ground` is the playfield that the actors are on. Only a level with a hero gets pickups. */
gboolean bl_pack_add_collision (BlPackBuilder *builder, BlPackHeader *header, const BlPackedPlayfield *ground,
                                GError **error);
