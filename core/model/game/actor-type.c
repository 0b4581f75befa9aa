/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/actor-type.h"

#include "core/model/game/stock-types.h"

static void
adopt_type (gpointer copy)
{
  BlActorType *type = copy;

  type->name = g_strdup (type->name);
  bl_shared_ref (type->properties);
}

static void
clear_type (gpointer part)
{
  BlActorType *type = part;

  g_free (type->name);
  bl_shared_unref (type->properties);
}

BlActorType *
bl_actor_type_new (const char *name)
{
  static const BlSharedClass class = { sizeof (BlActorType), adopt_type, clear_type };
  BlActorType *type = bl_shared_new (&class);

  type->name = g_strdup (name);
  return type;
}

int
bl_project_type_index (const BlProject *project, const char *name)
{
  for (guint i = 0; i < project->types->len; i++)
    if (g_ascii_strcasecmp (bl_project_get_type (project, i)->name, name) == 0)
      return (int) i;
  return -1;
}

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
