/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Names the levels of a game, and leads the exits of its maps to them. */
#include "core/edit/types/rule-names.h"
#include "core/edit/unique-name.h"
#include "core/formats/game-import/parts.h"

/* Each table but the first gives the name in the project. */
struct BlLevelNames
{
  const BlProject *project;
  GHashTable *taken;
  GHashTable *by_place; /* by the source's path and the name there: see make_place() */
  GHashTable *by_path;  /* of a source's first level, with and without the extension */
  GHashTable *by_name;  /* in any source */
};

static GHashTable *
new_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
offer (GHashTable *table, char *key, const char *name)
{
  if (g_hash_table_contains (table, key))
    g_free (key);
  else
    g_hash_table_insert (table, key, g_strdup (name));
}

static char *
make_place (const char *source, const char *name)
{
  return g_strconcat (source, "\n", name, NULL);
}

static char *
cut_extension (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot == NULL || strchr (dot, '/') != NULL ? g_strdup (path) : g_strndup (path, dot - path);
}

static void
add_level (BlLevelNames *names, const char *source, const char *name_in_source, const char *name)
{
  offer (names->taken, g_strdup (name), name);
  offer (names->by_place, make_place (source, name_in_source), name);
  offer (names->by_path, g_strdup (source), name);
  offer (names->by_path, cut_extension (source), name);
  offer (names->by_name, g_strdup (name_in_source), name);
}

/* `only` is the level that the source has now, if it has only one. */
static void
add_record (BlLevelNames *names, const BlImportRecord *record, const char *source, const BlLevel *only)
{
  g_autoptr (GArray) levels = bl_merge_list_levels (record);

  for (guint i = 0; i < levels->len; i++)
    {
      BlRecordedLevel level = g_array_index (levels, BlRecordedLevel, i);
      int index = bl_project_find_imported_level (names->project, level.id);

      if (index >= 0)
        add_level (names, source, only != NULL && levels->len == 1 ? only->name : level.name,
                   bl_project_get_level (names->project, index)->name);
    }
}

BlLevelNames *
bl_level_names_new (const BlProject *project)
{
  BlLevelNames *names = g_new (BlLevelNames, 1);

  *names = (BlLevelNames){ bl_shared_copy (project), new_table (), new_table (), new_table (), new_table () };
  for (guint i = 0; i < project->levels->len; i++)
    offer (names->taken, g_strdup (bl_project_get_level (project, i)->name), "");
  for (guint i = 0; i < project->imports->len; i++)
    add_record (names, project->imports->pdata[i],
                ((const BlImportRecord *) project->imports->pdata[i])->source, NULL);
  return names;
}

void
bl_level_names_free (BlLevelNames *names)
{
  bl_shared_unref (names->project);
  g_hash_table_unref (names->taken);
  g_hash_table_unref (names->by_place);
  g_hash_table_unref (names->by_path);
  g_hash_table_unref (names->by_name);
  g_free (names);
}

void
bl_level_names_add_known (BlLevelNames *names, const BlImportRecord *record, const BlProject *map)
{
  add_record (names, record, bl_map_get_source (map),
              map->levels->len == 1 ? bl_project_get_level (map, 0) : NULL);
}

static gboolean
is_taken (gconstpointer names, const char *name)
{
  return g_hash_table_contains (((const BlLevelNames *) names)->taken, name);
}

GPtrArray *
bl_level_names_plan (BlLevelNames *names, const BlProject *map, gboolean is_new)
{
  GPtrArray *planned = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < map->levels->len; i++)
    {
      const char *own = bl_project_get_level (map, i)->name;
      g_autofree char *place = make_place (bl_map_get_source (map), own);
      const char *known = is_new ? NULL : g_hash_table_lookup (names->by_place, place);
      char *name = known != NULL ? g_strdup (known) : bl_make_unique_name (own, is_taken, names);

      add_level (names, bl_map_get_source (map), own, name);
      g_ptr_array_add (planned, name);
    }
  return planned;
}

static gboolean
has_map_extension (const char *text)
{
  static const char *const extensions[] = { ".tmx", ".tmj", ".json", ".ldtk", NULL };
  const char *dot = strrchr (text, '.');
  g_autofree char *lower = g_ascii_strdown (dot == NULL ? "" : dot, -1);

  return g_strv_contains (extensions, lower);
}

/* The file of a map that is not in the game stands for the name that its level will get when it is added. */
static char *
resolve (const BlLevelNames *names, const char *source, const char *target)
{
  g_autofree char *place = make_place (source, target);
  g_autofree char *folder = g_path_get_dirname (source);
  g_autofree char *way = g_strdelimit (g_strdup (target), "\\", '/');
  g_autofree char *path = g_canonicalize_filename (way, folder);
  g_autofree char *bare_path = has_map_extension (target) ? cut_extension (path) : g_strdup (path);
  g_autofree char *name = has_map_extension (target) ? g_path_get_basename (bare_path) : g_strdup (target);
  const char *choices[] = {
    g_hash_table_lookup (names->by_place, place),
    g_hash_table_lookup (names->by_path, path),
    g_hash_table_lookup (names->by_path, bare_path),
    is_taken (names, target) ? target : NULL,
    is_taken (names, name) ? name : g_hash_table_lookup (names->by_name, name),
  };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i] != NULL)
      return g_strdup (choices[i]);
  return g_steal_pointer (&name);
}

static void
list_levels (const BlRuleOwner *owner, gpointer targets)
{
  bl_rule_owner_list_levels (owner, targets);
}

static GPtrArray *
list_targets (const BlProject *map)
{
  GPtrArray *targets = g_ptr_array_new_with_free_func (g_free);
  guint empty;

  bl_project_foreach_rule_owner (map, list_levels, targets);
  for (guint i = 0; i < map->levels->len; i++)
    bl_level_foreach_rule_owner (map, bl_project_get_level (map, i), list_levels, targets);
  if (g_ptr_array_find_with_equal_func (targets, "", g_str_equal, &empty))
    g_ptr_array_remove_index (targets, empty);
  return targets;
}

gboolean
bl_map_names_levels (const BlProject *map)
{
  g_autoptr (GPtrArray) targets = list_targets (map);

  return targets->len > 0;
}

/* One target's new name may be another's old one, so each goes by way of a name that is free. */
void
bl_level_names_resolve (const BlLevelNames *names, BlProject *map)
{
  g_autoptr (GPtrArray) targets = list_targets (map);

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < targets->len; i++)
      {
        const char *target = targets->pdata[i];
        g_autofree char *name = resolve (names, bl_map_get_source (map), target);
        g_autofree char *between = g_strdup_printf ("being-resolved-%u", i);

        if (!g_str_equal (name, target))
          bl_project_rename_level_in_rules (map, pass == 0 ? target : between, pass == 0 ? between : name);
      }
}
