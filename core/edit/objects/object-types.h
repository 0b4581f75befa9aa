/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Objects of an actor type: making them, and keeping them in step with it. */
#pragma once

#include "core/edit/objects/object-edits.h"

/* Returns the project's type of that name, or else the stock one, or NULL. */
const BlActorType *bl_project_find_type_or_stock (const BlProject *project, const char *name);

/* Returns every BlActorType that the user can choose. The stock ones come last, each as the project has it if
 * it does, so that none changes its place by being added. */
GPtrArray *bl_project_list_types (const BlProject *project);

/* Returns the type of that name, after adding the stock one if there is none. That may get another name.
 * Returns NULL if there is no room. */
const BlActorType *bl_project_provide_type (BlProject *project, const char *name, GError **error);

/* Returns an object that inherits from the type and is on no layer yet, with its foot at 0, 0, or NULL. The
 * project gets the type, and any stand-in art that it needs. Without a picture, it is a region of no size. */
BlObject *bl_project_make_typed_object (BlProject *project, const char *name);

/* Adds such an object to the level's preferred layer, and returns its id, or 0 if there is no room. A level
 * that has a hero of that type keeps it, and its id is returned. */
guint bl_project_add_typed_object (BlProject *project, guint level_index, guint layer_id, const char *name);

/* Moves an actor's foot, and its path with it. A region gets the box instead. */
void bl_project_put_object (BlProject *project, guint level_index, guint id, BlPoint foot, BlRect box);

/* Gives the object a name if it has none or shares it, so that a rule can name it. Returns the name. */
const char *bl_level_name_object (BlLevel *level, guint id);
