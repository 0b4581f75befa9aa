/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to a project's actor types. A type is given by its name, in any letter case, and must exist unless
 * a comment says otherwise. An edit that fails changes nothing. */
#pragma once

#include "core/model/game/object-pose.h"

/* Where an object is, by indices. */
typedef struct
{
  guint level; /* the index of a map: see prefab.h */
  guint layer;
  guint object;
} BlObjectPlace;

const BlObject *bl_project_get_object (const BlProject *project, BlObjectPlace place);
BlObject *bl_project_edit_object (BlProject *project, BlObjectPlace place);

/* These find the objects with that type name, which need be no type's. The list is of BlObjectPlace. */
GArray *bl_project_list_objects_of_type (const BlProject *project, const char *name);
guint bl_project_count_objects_of_type (const BlProject *project, const char *name);

/* Copies of "door" are "door-2", "door-3" and so on. These add and remove such a number; 1 adds none. */
char *bl_type_numbered_name (const char *stem, guint number);
char *bl_type_name_stem (const char *name);

/* Returns the name, or else the first numbered one, that no type and no object has. */
char *bl_project_suggest_type_name (const BlProject *project, const char *name);

/* Returns the name for a type that comes from elsewhere: the first numbered one that is the name of one of
 * the project's own types, which then stands for it, or that no object has. */
char *bl_project_name_incoming_type (const BlProject *project, const char *name);

gboolean bl_project_has_capacity_for_type (const BlProject *project, GError **error);

/* Adds a type with no sprite or properties. Objects that have its name already become of it. An empty name,
 * or another type's, is refused. Both functions return NULL if they fail. */
const BlActorType *bl_project_add_type (BlProject *project, const char *name, GError **error);
const BlActorType *bl_project_duplicate_type (BlProject *project, const char *name, GError **error);

/* Its objects, and the rules that name it, follow. A built-in type's name cannot change. */
gboolean bl_project_rename_type (BlProject *project, const char *name, const char *new_name, GError **error);

/* Each of its objects goes on working, with its own copy of the sprite, properties and rules. Returns how
 * many there are. Rules that name the type become mistakes. The project's own version of a built-in type
 * gives way to the built-in one instead, and its objects keep only the sprite. */
guint bl_project_remove_type (BlProject *project, const char *name);

/* Returns the project's own type of that name, for a change. A built-in one is copied into the project first.
 * Returns NULL if there is no such type, or no room. */
BlActorType *bl_project_edit_type_named (BlProject *project, const char *name);

/* `sprite` is an id, or 0. Objects that had no size, or that of the old picture, get that of the new one. */
void bl_project_set_type_sprite (BlProject *project, const char *name, guint sprite);

/* Gives the object its type's sprite and properties where it has none, and the type's rules after its own.
 */
void bl_object_take_from_type (BlObject *object, const BlProject *project);
