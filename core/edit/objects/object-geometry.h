/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level's objects as the editor shows them: where each is, in which order, and which is under the pointer.
 */
#pragma once

#include "core/edit/objects/object-edits.h"

/* Points into the project, so that must be kept as a snapshot. */
typedef struct
{
  const BlLayer *layer;
  const BlObject *object;
  BlRect bounds; /* in the level: of an actor's picture, or of the shape. At least one pixel */
  gboolean is_actor;
  BlPose pose; /* of an actor */
} BlObjectGeometry;

BlObjectGeometry bl_object_geometry_of (const BlProject *project, const BlLayer *layer,
                                        const BlObject *object);

/* The BlObjectGeometry records of the visible layers: actors in the order that the game draws them, then
 * shapes. */
GArray *bl_level_object_geometries (const BlProject *project, const BlLevel *level);

/* The one to select there: the foremost actor, or else a line or point within `reach`, or else the smallest
 * region. NULL if there is none on a layer that is not locked. */
const BlObjectGeometry *bl_object_geometries_pick (const GArray *geometries, BlPoint pixel, int reach);

/* Adds those that touch the area, and are not locked. */
void bl_object_geometries_gather (const GArray *geometries, BlRect area, BlIds *ids);

/* Whether it is a rectangle or an ellipse without a picture. */
gboolean bl_object_geometry_is_resizable (const BlObjectGeometry *geometry);

/* What a figure is reshaped by. A line has its points, and between each two the middle, which inserts a
 * point. A region has its corners and the middles of its sides. Returns BlPoint records, in the level. */
GArray *bl_object_geometry_handles (const BlObjectGeometry *geometry);

/* Reshapes the figure's object in `level` as it was when the figure was made. Returns the index of the point
 * that was moved, or -1 for a region. */
int bl_object_geometry_drag_handle (const BlObjectGeometry *geometry, BlLevel *level, guint handle,
                                    BlPoint to);

/* The nearest corner of a cell; for feet and their paths, the middles of cells' floors count too. */
BlPoint bl_level_snap (const BlLevel *level, BlPoint pixel, gboolean is_foot);

/* The move nearest to `by` that leaves the figure on the grid. */
BlPoint bl_object_geometry_snap_move (const BlObjectGeometry *geometry, const BlLevel *level, BlPoint by);

/* The object's name, or else what it is, with its id. */
char *bl_object_describe (const BlObject *object);
