/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Imports some or all of a game's maps again. */
#include "core/edit/layers/level-edits.h"
#include "core/formats/game-import/parts.h"

/* Gives the levels that the user has renamed the names that their sources have for them, so that exits are
 * again as they were imported. Returns the user's names, by import id. */
static GHashTable *
take_source_names (BlProject *project)
{
  GHashTable *users = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < project->imports->len; i++)
    {
      g_autoptr (GArray) levels = bl_merge_list_levels (project->imports->pdata[i]);

      for (guint j = 0; j < levels->len; j++)
        {
          BlRecordedLevel level = g_array_index (levels, BlRecordedLevel, j);
          int index = bl_project_find_imported_level (project, level.id);
          g_autofree char *name = index < 0 ? NULL : g_strdup (bl_project_get_level (project, index)->name);

          if (index >= 0 && !g_str_equal (name, level.name)
              && bl_project_rename_level (project, index, level.name, NULL))
            g_hash_table_insert (users, GUINT_TO_POINTER (level.id), g_steal_pointer (&name));
        }
    }
  return users;
}

/* It takes several rounds where one level has taken the name that another gave up. */
static void
give_back_names (BlProject *project, GHashTable *users)
{
  for (guint left = G_MAXUINT; g_hash_table_size (users) > 0 && g_hash_table_size (users) < left;)
    {
      left = g_hash_table_size (users);
      for (guint i = 0; i < project->levels->len; i++)
        {
          gpointer id = GUINT_TO_POINTER (bl_project_get_level (project, i)->import_id);
          const char *name = g_hash_table_lookup (users, id);

          if (name != NULL && bl_project_rename_level (project, i, name, NULL))
            g_hash_table_remove (users, id);
        }
    }
}

/* Returns the index after the last level of the map, which the project must have a record of, or -1. */
static int
find_end (const BlProject *project, int source)
{
  g_autoptr (GArray) levels =
      bl_merge_find_levels (project, source < 0 ? NULL : project->imports->pdata[source]);
  int end = -1;

  for (guint i = 0; i < levels->len; i++)
    end = MAX (end, g_array_index (levels, int, i) + 1);
  return end;
}

/* A new map's levels go after those of the map that was named before it, or else first. */
static void
place_new_levels (BlProject *project, const GPtrArray *maps, const int *sources, guint first_new_source)
{
  int place = 0;

  for (guint i = 0, source = first_new_source; i < maps->len; i++)
    {
      if (sources[i] != BL_NEW_SOURCE)
        {
          int end = find_end (project, sources[i]);

          place = end >= 0 ? end : sources[i] < 0 ? (int) project->levels->len : place;
          continue;
        }

      g_autoptr (GArray) levels = bl_merge_find_levels (project, project->imports->pdata[source++]);

      for (guint j = 0; j < levels->len && place <= g_array_index (levels, int, j); j++)
        bl_project_move_level (project, g_array_index (levels, guint, j), place++);
    }
}

static BlProject *
add_new_maps (const BlProject *project, const GPtrArray *maps, const int *sources,
              const BlImportOptions *options, BlTask *task, GError **error)
{
  g_autoptr (GPtrArray) new = g_ptr_array_new ();

  for (guint i = 0; i < maps->len; i++)
    if (sources[i] == BL_NEW_SOURCE)
      g_ptr_array_add (new, maps->pdata[i]);

  BlProject *game = bl_project_add_maps (project, new, options, task, error);

  if (game != NULL && new->len > 0)
    place_new_levels (game, maps, sources, project->imports->len);
  return game;
}

static BlLevelNames *
list_names (const BlProject *game, const GPtrArray *maps, const int *sources)
{
  BlLevelNames *names = bl_level_names_new (game);

  for (guint i = 0; i < maps->len; i++)
    if (sources[i] >= 0)
      bl_level_names_add_known (names, game->imports->pdata[sources[i]], maps->pdata[i]);
  for (guint i = 0; i < maps->len; i++)
    if (sources[i] != BL_UNRECORDED_SOURCE)
      g_ptr_array_unref (bl_level_names_plan (names, maps->pdata[i], sources[i] == BL_NEW_SOURCE));
  return names;
}

BlProject *
bl_project_update_maps (const BlProject *project, const GPtrArray *maps, const BlImportOptions *options,
                        const BlProject **culprit, BlTask *task, GError **error)
{
  g_autofree int *sources = bl_project_find_sources (project, maps, FALSE);
  g_autoptr (BlProject) game = bl_shared_copy (project);
  gboolean has_exits = FALSE;

  for (guint i = 0; i < maps->len && !has_exits; i++)
    has_exits = bl_map_names_levels (maps->pdata[i]);

  g_autoptr (GHashTable) users_names = has_exits ? take_source_names (game) : g_hash_table_new (NULL, NULL);

  *culprit = NULL;
  if (!bl_project_unshare_tilesets (game, maps, sources, options, error))
    return NULL;

  g_autoptr (BlLevelNames) names = list_names (game, maps, sources);

  for (guint i = 0; i < maps->len; i++)
    {
      if (sources[i] == BL_NEW_SOURCE)
        continue;

      g_autoptr (BlProject) map = bl_shared_copy (maps->pdata[i]);
      g_autoptr (BlProject) before = game;

      bl_level_names_resolve (names, map);
      game = bl_project_reimport (before, sources[i], map, task, error);
      *culprit = game == NULL ? maps->pdata[i] : NULL;
      if (game == NULL)
        return NULL;
    }

  BlProject *whole = add_new_maps (game, maps, sources, options, task, error);

  if (whole != NULL)
    give_back_names (whole, users_names);
  return whole;
}
