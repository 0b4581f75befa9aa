/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds out whether painting a cell's tile would change anything but that cell. */
#pragma once

#include "core/model/project/project.h"

/* It keeps its counts from one question to the next, and reads only the cells that have changed since. */
typedef struct BlTileSharing BlTileSharing;

BlTileSharing *bl_tile_sharing_new (void);
void bl_tile_sharing_free (BlTileSharing *sharing);

/* Makes the first count for the tileset, which is the slow one, before any question. */
void bl_tile_sharing_prepare (BlTileSharing *sharing, const BlProject *project, const BlTileset *tileset);

/* `cell` is in a level, and `drawn` is its tile or the first frame of that. Other users are cells, objects,
 * prefabs, animations, sprites, and what can put the tile into cells: terrains, auto-tilers and rules. */
gboolean bl_tile_sharing_is_shared (BlTileSharing *sharing, const BlProject *project, BlCell cell,
                                    guint drawn);

/* Whether a frame of a sprite, or its mask, has pixels in that box of the sheet of the tileset with that id.
 */
gboolean bl_project_has_frame_in (const BlProject *project, guint tileset, BlRect box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTileSharing, bl_tile_sharing_free)
