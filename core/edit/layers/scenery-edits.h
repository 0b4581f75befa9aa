/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a layer's offset cells into scenery actors. Such a cell makes new baked tiles wherever it lies, while
 * an actor's picture is stored once, and costs time instead.
 *
 * A pickup stays a cell, and so do a tile too large for an actor and all of a layer that has parallax or
 * repeats. */
#pragma once

#include "core/model/project/project.h"

guint bl_layer_count_scenery (const BlProject *project, const BlLevel *level, const BlLayer *layer);

/* The actors go into a new object layer just above, whose id is returned; or 0, with nothing changed. Their
 * cells keep their flags. */
guint bl_project_make_scenery (BlProject *project, guint level_index, guint layer_id, GError **error);
