/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merge Down for tile layers. A cell holds one tile, so tiles that meet are drawn into new ones. */
#pragma once

#include "core/model/project/project.h"

/* Gives `merged` the cells and the offset with which it looks and plays as the two layers do together. If
 * only one of the two is a marker, that one gives only its flags. `new_tiles` becomes NULL, or a tileset of
 * no name that must be the project's next. */
gboolean bl_layer_merge_cells (const BlProject *project, const BlLevel *level, const BlLayer *lower,
                               const BlLayer *upper, BlLayer *merged, BlTileset **new_tiles, GError **error);
