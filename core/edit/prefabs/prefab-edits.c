/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/prefabs/prefab-edits.h"

#include "core/base/error.h"
#include "core/edit/capacity.h"
#include "core/edit/unique-name.h"

#include <glib/gi18n.h>

static gboolean
has_prefab_named (gconstpointer data, const char *name)
{
  const BlProject *project = data;

  for (guint i = 0; i < project->prefabs->len; i++)
    if (g_str_equal (bl_project_get_prefab (project, i)->name, name))
      return TRUE;
  return FALSE;
}

char *
bl_project_suggest_prefab_name (const BlProject *project)
{
  g_autofree char *stem = g_strdup_printf (_ ("Prefab %u"), project->prefabs->len + 1);

  return bl_make_unique_name (stem, has_prefab_named, project);
}

static gboolean
check_name (const BlProject *project, const char *name, GError **error)
{
  if (*name == '\0')
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("A prefab needs a name"));
  return !has_prefab_named (project, name)
         || bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("There is already a prefab “%s”"), name);
}

static BlPrefab *
edit_prefab (BlProject *project, guint id)
{
  return bl_project_edit_prefab (project, bl_project_prefab_index (project, id));
}

guint
bl_project_add_prefab (BlProject *project, const char *name, const BlLevel *piece, GError **error)
{
  guint id = 1;

  if (project->prefabs->len >= BL_MAX_PREFABS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("A project can have %d prefabs"), BL_MAX_PREFABS);
  if (!check_name (project, name, error)
      || !bl_project_has_capacity_for_cells (project, bl_level_count_cells (piece), error))
    return 0;
  while (bl_project_prefab_index (project, id) >= 0)
    id++;
  g_ptr_array_add (project->prefabs, bl_prefab_new (id, name));
  g_ptr_array_add (edit_prefab (project, id)->variations, bl_shared_ref (piece));
  return id;
}

gboolean
bl_project_rename_prefab (BlProject *project, guint id, const char *name, GError **error)
{
  if (g_str_equal (bl_project_find_prefab (project, id)->name, name))
    return TRUE;
  if (!check_name (project, name, error))
    return FALSE;
  bl_set_string (&edit_prefab (project, id)->name, name);
  return TRUE;
}

void
bl_project_remove_prefab (BlProject *project, guint id)
{
  g_ptr_array_remove_index (project->prefabs, bl_project_prefab_index (project, id));
}

gboolean
bl_project_add_variation (BlProject *project, guint id, const BlLevel *piece, GError **error)
{
  if (bl_project_find_prefab (project, id)->variations->len >= BL_MAX_VARIATIONS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("A prefab can have %d variations"), BL_MAX_VARIATIONS);
  if (!bl_project_has_capacity_for_cells (project, bl_level_count_cells (piece), error))
    return FALSE;
  g_ptr_array_add (edit_prefab (project, id)->variations, bl_shared_ref (piece));
  return TRUE;
}

void
bl_project_remove_variation (BlProject *project, guint id, guint index)
{
  if (bl_project_find_prefab (project, id)->variations->len > 1)
    g_ptr_array_remove_index (edit_prefab (project, id)->variations, index);
}
