/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level's objects as the editor shows them: where each is, in which order, and which is under the pointer.
 */
#pragma once

#include "core/edit/objects/object-edits.h"

/* This points into the project, so keep a snapshot of that. */
typedef struct
{
  const BlProject *project;
  const BlLayer *layer;
  const BlObject *object;
  BlRect bounds; /* in the level: of an actor's picture, or of the shape. At least one pixel */
  gboolean is_actor;
  BlPose pose; /* of an actor */
} BlObjectGeometry;

BlObjectGeometry bl_object_geometry_of (const BlProject *project, const BlLayer *layer,
                                        const BlObject *object);

/* Returns a BlObjectGeometry for each object of the visible layers: actors in the order that the game draws
 * them, then shapes. */
GArray *bl_level_object_geometries (const BlProject *project, const BlLevel *level);

/* Returns the object that a click selects: the foremost actor, or else a line or point within `reach`, or
 * else the smallest region. Returns NULL if there is none on an unlocked layer. */
const BlObjectGeometry *bl_object_geometries_pick (const GArray *geometries, BlPoint pixel, int reach);

/* Adds the ids of the objects that touch the area and are not locked. */
void bl_object_geometries_gather (const GArray *geometries, BlRect area, BlIds *ids);

/* Whether it is a rectangle or an ellipse without a picture. */
gboolean bl_object_geometry_is_resizable (const BlObjectGeometry *geometry);

/* Returns the handles that reshape the object, as BlPoint records in level pixels. A line has its points, and
 * between each two a handle that inserts a point. A region has its corners and the middles of its sides. */
GArray *bl_object_geometry_handles (const BlObjectGeometry *geometry);

/* Reshapes the object in `level`, which must be as it was when `geometry` was made. Returns the index of the
 * point that was moved, or -1 for a region. */
int bl_object_geometry_drag_handle (const BlObjectGeometry *geometry, BlLevel *level, guint handle,
                                    BlPoint to);

/* Returns the nearest corner of a cell. For feet and paths, the middle of a cell's lower edge counts too. */
BlPoint bl_level_snap (const BlLevel *level, BlPoint pixel, gboolean is_foot);

/* Returns the move nearest to `by` that leaves the object on the grid. */
BlPoint bl_object_geometry_snap_move (const BlObjectGeometry *geometry, const BlLevel *level, BlPoint by);

/* Returns the object's name, or else its kind, with its id. */
char *bl_object_describe (const BlObject *object);
