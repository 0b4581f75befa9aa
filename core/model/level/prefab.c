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

const BlPrefab *
bl_project_find_prefab (const BlProject *project, guint id)
{
  int index = bl_project_prefab_index (project, id);

  return index < 0 ? NULL : bl_project_get_prefab (project, index);
}

const BlLevel *
bl_prefab_pick_variation (const BlPrefab *prefab, double chance)
{
  return bl_prefab_get_variation (prefab, (guint) (chance * prefab->variations->len));
}

guint
bl_project_count_maps (const BlProject *project)
{
  guint count = project->levels->len;

  for (guint i = 0; i < project->prefabs->len; i++)
    count += bl_project_get_prefab (project, i)->variations->len;
  return count;
}

/* Returns the index of the prefab that has the map, and changes `index` to that of its variation. */
static guint
find_variation (const BlProject *project, guint *index)
{
  guint prefab = 0;

  *index -= project->levels->len;
  while (*index >= bl_project_get_prefab (project, prefab)->variations->len)
    *index -= bl_project_get_prefab (project, prefab++)->variations->len;
  return prefab;
}

const BlLevel *
bl_project_get_map (const BlProject *project, guint index)
{
  if (index < project->levels->len)
    return bl_project_get_level (project, index);

  const BlPrefab *prefab = bl_project_get_prefab (project, find_variation (project, &index));

  return bl_prefab_get_variation (prefab, index);
}

BlLevel *
bl_project_edit_map (BlProject *project, guint index)
{
  if (index < project->levels->len)
    return bl_project_edit_level (project, index);

  BlPrefab *prefab = bl_project_edit_prefab (project, find_variation (project, &index));

  return bl_shared_edit (&prefab->variations->pdata[index]);
}
