/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/actor-type.h"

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
