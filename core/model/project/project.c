/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/project.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

static void
adopt_project (gpointer copy)
{
  BlProject *project = copy;

  project->tilesets = bl_shared_list_copy (project->tilesets);
  project->sprites = bl_shared_list_copy (project->sprites);
  bl_shared_ref (project->title);
  bl_shared_ref (project->mappings);
  bl_shared_ref (project->import);
  project->profiles = bl_shared_list_copy (project->profiles);
  project->levels = bl_shared_list_copy (project->levels);
}

static void
clear_project (gpointer part)
{
  BlProject *project = part;

  g_ptr_array_unref (project->tilesets);
  g_ptr_array_unref (project->sprites);
  bl_shared_unref (project->title);
  bl_shared_unref (project->mappings);
  bl_shared_unref (project->import);
  g_ptr_array_unref (project->profiles);
  g_ptr_array_unref (project->levels);
}

BlProject *
bl_project_new (void)
{
  static const BlSharedClass class = { sizeof (BlProject), adopt_project, clear_project };
  BlProject *project = bl_shared_new (&class);

  project->tilesets = bl_shared_list_new ();
  project->sprites = bl_shared_list_new ();
  project->profiles = bl_shared_list_new ();
  project->lives = BL_DEFAULT_LIVES;
  project->levels = bl_shared_list_new ();
  return project;
}

void
bl_project_add_first_level (BlProject *project, int width, int height, int cell_width, int cell_height)
{
  BlLevel *level = bl_level_new (_ ("Level 1"), width, height, cell_width, cell_height);

  bl_level_insert_layer (level, -1, bl_layer_new_tiles (_ ("Ground"), width, height));
  g_ptr_array_add (project->levels, level);
}

gboolean
bl_project_has_tileset_named (const BlProject *project, const char *name)
{
  for (guint i = 0; i < project->tilesets->len; i++)
    if (g_str_equal (bl_project_get_tileset (project, i)->name, name))
      return TRUE;
  return FALSE;
}

int
bl_project_find_level (const BlProject *project, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < project->levels->len; i++)
    {
      const BlLevel *level = bl_project_get_level (project, i);

      if (g_str_equal (level->name, name))
        return (int) i;
      g_string_append_printf (names, "%s“%s”", i > 0 ? ", " : "", level->name);
    }
  bl_fail (error, BL_ERROR_NOT_FOUND, _ ("There is no level “%s”; the project has %s"), name, names->str);
  return -1;
}

const BlProfile *
bl_project_find_profile (const BlProject *project, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < project->profiles->len; i++)
    {
      const BlProfile *profile = project->profiles->pdata[i];

      if (g_str_equal (profile->name, name))
        return profile;
      g_string_append_printf (names, "%s“%s”", i > 0 ? ", " : "", profile->name);
    }
  bl_fail (error, BL_ERROR_NOT_FOUND, _ ("There is no export profile “%s”; the project has %s"), name,
           names->len > 0 ? names->str : _ ("none"));
  return NULL;
}

static guint16
mirror_slope (guint16 flags)
{
  const guint16 slopes = BL_FLAG_SLOPE_UP | BL_FLAG_SLOPE_DOWN;
  guint16 slope = flags & slopes;

  return slope == 0 || slope == slopes ? flags : flags ^ slopes;
}

guint16
bl_project_cell_flags (const BlProject *project, const BlLayer *layer, BlCell cell)
{
  const BlTile *tile = bl_project_cell_tile (project, cell);

  if (tile == NULL || cell.ignores_defaults)
    return cell.flags;
  return cell.flags | layer->flags
         | (cell.flips & BL_FLIP_HORIZONTAL ? mirror_slope (tile->flags) : tile->flags);
}
