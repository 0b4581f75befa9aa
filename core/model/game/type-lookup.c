/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds an object's type, and what the object takes from it. */
#include "core/model/game/stock-types.h"

const BlActorType *
bl_project_find_type (const BlProject *project, const char *name)
{
  if (*name == '\0')
    return NULL;

  int index = bl_project_type_index (project, name);

  return index >= 0 ? bl_project_get_type (project, index) : bl_built_in_type_find (name);
}

const BlProperty *
bl_object_property (const BlProject *project, const BlObject *object, const char *name)
{
  const BlProperty *own = bl_properties_find_active (object->properties, name);
  const BlActorType *type = own == NULL ? bl_project_find_type (project, object->type) : NULL;

  return type == NULL ? own : bl_properties_find (type->properties, name);
}

guint
bl_object_sprite (const BlProject *project, const BlObject *object)
{
  if (object->sprite != 0 || object->tile.tileset != 0 || object->points->len > 0)
    return object->sprite;

  const BlActorType *type = bl_project_find_type (project, object->type);

  return type == NULL ? 0 : type->sprite;
}
