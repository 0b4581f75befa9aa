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
  project->prefabs = bl_shared_list_copy (project->prefabs);
  project->auto_tilers = bl_shared_list_copy (project->auto_tilers);
  project->types = bl_shared_list_copy (project->types);
  if (project->type_order != NULL)
    g_ptr_array_ref (project->type_order);
  project->sounds = bl_shared_list_copy (project->sounds);
  for (int i = 0; i < BL_MUSIC_PLACES; i++)
    project->music[i] = g_strdup (project->music[i]);
  project->name = g_strdup (project->name);
  project->best_score_counter = g_strdup (project->best_score_counter);
  bl_shared_ref (project->title);
  bl_shared_ref (project->text);
  bl_shared_ref (project->mappings);
  project->imports = bl_shared_list_copy (project->imports);
  project->profiles = bl_shared_list_copy (project->profiles);
  project->levels = bl_shared_list_copy (project->levels);
}

static void
clear_project (gpointer part)
{
  BlProject *project = part;

  g_ptr_array_unref (project->tilesets);
  g_ptr_array_unref (project->sprites);
  g_ptr_array_unref (project->prefabs);
  g_ptr_array_unref (project->auto_tilers);
  g_ptr_array_unref (project->types);
  g_clear_pointer (&project->type_order, g_ptr_array_unref);
  g_ptr_array_unref (project->sounds);
  for (int i = 0; i < BL_MUSIC_PLACES; i++)
    g_free (project->music[i]);
  g_free (project->name);
  g_free (project->best_score_counter);
  bl_shared_unref (project->title);
  bl_shared_unref (project->text);
  bl_shared_unref (project->mappings);
  g_ptr_array_unref (project->imports);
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
  project->prefabs = bl_shared_list_new ();
  project->auto_tilers = bl_shared_list_new ();
  project->types = bl_shared_list_new ();
  project->sounds = bl_shared_list_new ();
  project->profiles = bl_shared_list_new ();
  project->imports = bl_shared_list_new ();
  project->lives = BL_DEFAULT_LIVES;
  project->levels = bl_shared_list_new ();
  return project;
}

guint
bl_project_next_tileset_id (const BlProject *project)
{
  for (guint i = 0; i < BL_MAX_TILESETS; i++)
    {
      guint id = (project->last_tileset_id + i) % BL_MAX_TILESETS + 1;

      if (project->tileset_places[id] == 0)
        return id;
    }
  return 0;
}

static void
update_tileset_places (BlProject *project)
{
  memset (project->tileset_places, 0, sizeof project->tileset_places);
  for (guint i = 0; i < project->tilesets->len; i++)
    project->tileset_places[bl_project_get_tileset (project, i)->id] = i + 1;
}

void
bl_project_insert_tileset (BlProject *project, guint index, BlTileset *tileset)
{
  g_ptr_array_insert (project->tilesets, (int) index, tileset);
  update_tileset_places (project);
}

BlTileset *
bl_project_steal_tileset (BlProject *project, guint index)
{
  BlTileset *tileset = g_ptr_array_steal_index (project->tilesets, index);

  update_tileset_places (project);
  return tileset;
}

guint
bl_project_append_tileset (BlProject *project, BlTileset *tileset)
{
  tileset->id = project->last_tileset_id = bl_project_next_tileset_id (project);
  g_assert (tileset->id != 0);
  bl_project_insert_tileset (project, project->tilesets->len, tileset);
  return tileset->id;
}

guint
bl_project_take_sprite_id (BlProject *project)
{
  guint id = 1;

  if (project->last_sprite_id < BL_MAX_ID)
    return ++project->last_sprite_id;
  while (bl_project_sprite_index (project, id) >= 0)
    id++;
  return id;
}

guint
bl_project_append_sprite (BlProject *project, BlSprite *sprite)
{
  sprite->id = bl_project_take_sprite_id (project);
  g_ptr_array_add (project->sprites, sprite);
  return sprite->id;
}

int
bl_project_sprite_index (const BlProject *project, guint id)
{
  for (guint i = 0; id != 0 && i < project->sprites->len; i++)
    if (bl_project_get_sprite (project, i)->id == id)
      return (int) i;
  return -1;
}

const BlSprite *
bl_project_find_sprite (const BlProject *project, guint id)
{
  int index = bl_project_sprite_index (project, id);

  return index < 0 ? NULL : bl_project_get_sprite (project, index);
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

const BlExportProfile *
bl_project_find_profile (const BlProject *project, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < project->profiles->len; i++)
    {
      const BlExportProfile *profile = project->profiles->pdata[i];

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
