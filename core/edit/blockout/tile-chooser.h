/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out the tiles that an auto-tiler's rules give a blockout. A cell's tile depends only on the seed, the
 * rules, its place and the materials near it, so any part of a level can be worked out alone. */
#pragma once

#include "core/model/blockout/auto-layer.h"
#include "core/model/blockout/auto-tiler.h"

typedef struct BlTileChooser BlTileChooser;

/* The level gives the size of a cell. The auto layer's auto-tiler must exist, and have no dangling reference.
 * None of the three may change while the chooser is in use. */
BlTileChooser *bl_tile_chooser_new (const BlProject *project, const BlLevel *level,
                                    const BlAutoLayer *auto_layer);
void bl_tile_chooser_free (BlTileChooser *chooser);

/* Returns how many cells away a change of the blockout can change a tile. */
int bl_tile_chooser_get_reach (const BlTileChooser *chooser);

/* Whether the cell's tile is one that some rule can place. */
gboolean bl_tile_chooser_knows_tile (const BlTileChooser *chooser, BlCell cell);

/* Fills `cells`, row by row, for an area inside the blockout. */
void bl_tile_chooser_choose (const BlTileChooser *chooser, const BlGrid *blockout, BlRect area,
                             BlCell *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTileChooser, bl_tile_chooser_free)
