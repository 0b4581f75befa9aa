/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/prefab.h"

static void
adopt_prefab (gpointer copy)
{
  BlPrefab *prefab = copy;

  prefab->name = g_strdup (prefab->name);
  prefab->variations = bl_shared_list_copy (prefab->variations);
}

static void
clear_prefab (gpointer part)
{
  BlPrefab *prefab = part;

  g_free (prefab->name);
  g_ptr_array_unref (prefab->variations);
}

BlPrefab *
bl_prefab_new (guint id, const char *name)
{
  static const BlSharedClass class = { sizeof (BlPrefab), adopt_prefab, clear_prefab };
  BlPrefab *prefab = bl_shared_new (&class);

  prefab->id = id;
  prefab->name = g_strdup (name);
  prefab->variations = bl_shared_list_new ();
  return prefab;
}

int
bl_project_prefab_index (const BlProject *project, guint id)
{
  for (guint i = 0; i < project->prefabs->len; i++)
    if (bl_project_get_prefab (project, i)->id == id)
      return (int) i;
  return -1;
}
