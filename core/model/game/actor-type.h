/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An actor type is what objects of one kind share: a sprite, and properties such as their movement, health
 * and rules. An object names its type, and holds only what differs from it. */
#pragma once

#include "core/model/project/project.h"

#define BL_MAX_ACTOR_TYPES 1024

typedef struct
{
  BlShared shared;
  char *name;   /* unique in its project, in any letter case */
  guint sprite; /* the id of the one that an object shows unless it has a picture of its own, or 0 */
  BlProperties *properties;
} BlActorType;

BlActorType *bl_actor_type_new (const char *name);

static inline const BlActorType *
bl_project_get_type (const BlProject *project, guint index)
{
  return project->types->pdata[index];
}

static inline BlActorType *
bl_project_edit_type (BlProject *project, guint index)
{
  return bl_shared_edit (&project->types->pdata[index]);
}

/* Returns the index of the project's own type of that name, or -1. */
int bl_project_type_index (const BlProject *project, const char *name);

/* Returns the project's own type of that name, or else a built-in one, or NULL. */
const BlActorType *bl_project_find_type (const BlProject *project, const char *name);

/* Returns the object's property, or else its type's, or NULL. */
const BlProperty *bl_object_property (const BlProject *project, const BlObject *object, const char *name);

/* Returns the id of the object's sprite, or of its type's if it has no picture or points of its own, or 0. */
guint bl_object_sprite (const BlProject *project, const BlObject *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlActorType, bl_shared_unref)
