/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits to a level's objects. Those of many objects leave hidden and locked layers alone.
 *
 * An actor that has a path starts at its first point. These edits keep it there, and move, mirror and copy
 * the path with it. */
#pragma once

#include "core/edit/objects/id-set.h"
#include "core/model/game/object-pose.h"

guint bl_level_next_object_id (const BlLevel *level);

/* Returns NULL if no object has that id. */
BlObject *bl_level_edit_object (BlLevel *level, guint id);

/* Returns the layer for new objects: the preferred one if it takes them, or else the highest that does, or
 * else a new one in the actors' playfield. Returns NULL if the level cannot have another layer. */
BlLayer *bl_level_edit_object_layer (BlLevel *level, guint preferred_id);

/* `box` and `points` (BlPoint) are in level pixels. */
BlObject *bl_level_add_shape (BlLevel *level, BlLayer *layer, BlShape shape, BlRect box);
BlObject *bl_level_add_line (BlLevel *level, BlLayer *layer, BlShape shape, const GArray *points);

/* Returns an actor that is on no layer yet, with its foot at 0, 0. It shows the sprite with that id, or for 0
 * the tile. */
BlObject *bl_actor_new (const BlProject *project, guint sprite, BlCell tile);

/* Returns whether it has a picture, and one that is small enough for an actor. */
gboolean bl_actor_can_be_placed (const BlProject *project, const BlObject *actor);

/* Adds a copy of `actor`. It behaves like the latest that looks the same, unless that is the hero. */
BlObject *bl_level_add_actor (BlLevel *level, BlLayer *layer, const BlObject *actor, BlPoint foot);

/* Sets any parameter but the exit's level, which is text. A path of 0 removes the property. */
void bl_object_set_parameter (BlObject *object, BlParameter parameter, int value);

/* Gives an actor the size of its picture, on the same foot. */
void bl_object_fit_picture (BlObject *object, const BlProject *project);

/* Makes an object follow the path of that id, or none for 0. */
void bl_level_set_path (const BlProject *project, BlLevel *level, guint id, guint path);

/* These edit a polyline or polygon. `point` is in level pixels. Removing fails if too few points would be
 * left. */
void bl_level_move_point (const BlProject *project, BlLevel *level, guint id, guint index, BlPoint point,
                          gboolean is_inserted);
gboolean bl_level_remove_point (const BlProject *project, BlLevel *level, guint id, guint index);

void bl_objects_move (const BlProject *project, BlLevel *level, BlIds *ids, BlPoint by);

/* Flips each object where it stands. Sprites flip only horizontally. */
void bl_objects_flip (const BlProject *project, BlLevel *level, BlIds *ids, BlFlip flip);

/* Deletes the objects, and the properties that name them. */
void bl_objects_delete (BlLevel *level, BlIds *ids);

/* Returns copies of the objects and of their paths, placed in level pixels. */
GPtrArray *bl_objects_copy (const BlProject *project, const BlLevel *level, BlIds *ids);

/* Returns a project for the clipboard, with the art of `art` and one layer that holds the copies. */
BlProject *bl_objects_to_project (const BlProject *art, const GPtrArray *copies);

/* Returns the new ids. Copies from another project, or an earlier state of this one, must have been through
 * bl_project_transfer_objects(). */
BlIds *bl_objects_paste (BlLevel *level, BlLayer *layer, const GPtrArray *copies, BlPoint by);

/* The same for copies of the level's own objects, which still name the others that their originals do. */
BlIds *bl_objects_duplicate (BlLevel *level, BlLayer *layer, const GPtrArray *copies, BlPoint by);

/* Returns `stem` if no object has that name, and otherwise a numbered one. */
char *bl_level_suggest_object_name (const BlLevel *level, const char *stem);
