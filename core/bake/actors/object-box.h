/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The box of an object that touches, blocks and is blocked. */
#pragma once

#include "core/model/game/object-pose.h"

/* Returns the box in the level, at least a pixel each way. It stands on the object's foot or, for a line or a
 * polygon, lies round its points. */
BlRect bl_object_box (const BlProject *project, const BlLayer *layer, const BlObject *object);

/* Returns the pixels round its outline, counted from the object's own position. A point has none. */
BlRect bl_object_shape_bounds (const BlObject *object);
