/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Adds the switches, covers and rules of a level's cells to its pack. */
#pragma once

#include "core/bake/cells/baked-cells.h"
#include "core/bake/pack/pack-playfield.h"

/* `ground` is the playfield that the actors are on. The header must have its collision already. */
gboolean bl_pack_add_cells (BlPackBuilder *builder, BlPackHeader *header, const BlBakedCells *cells,
                            const BlPackedPlayfield *ground, GError **error);
