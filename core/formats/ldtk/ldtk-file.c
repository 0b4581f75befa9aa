/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the project's definitions, and finds its levels in its worlds and in their own files. */
#include "core/formats/ldtk/ldtk-file.h"

#include "core/edit/unique-name.h"
#include "core/formats/file-io.h"
#include "core/formats/git-conflict.h"
#include "core/formats/json-file.h"
#include "core/formats/ldtk/ldtk-reader.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_LEVELS 1024
#define MAX_MEGABYTES 200 /* of one file. json-glib needs some 25 times as much memory */

/* A level as the project's file lists it. */
typedef struct
{
  JsonObject *level;
  JsonObject *world; /* the project itself, unless that has several */
  BlTiledMap *map;
} ListedLevel;

/* Returns NULL after an error. `root` gets the outermost object, or NULL if the file has none. */
static JsonParser *
load (BlLdtkReader *reader, JsonObject **root)
{
  static const char *const number_lists[] = { "intGridCsv", "px", "src", "d", NULL };
  GStatBuf status;

  *root = NULL;
  if (g_stat (reader->path, &status) == 0 && status.st_size > (gint64) MAX_MEGABYTES << 20)
    {
      bl_ldtk_fail (reader, BL_ERROR_LIMIT,
                    _ ("the file is over %d MB. Have LDtk save the levels to separate files"), MAX_MEGABYTES);
      return NULL;
    }

  JsonParser *parser = bl_json_load (reader->path, number_lists, reader->task, &reader->error);
  JsonNode *node = parser == NULL ? NULL : json_parser_get_root (parser);

  if (parser == NULL)
    bl_blame_git_conflict_in_file (reader->path, &reader->error);
  *root = node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  return parser;
}

static void
index_by_uid (BlLdtkReader *reader, JsonObject *owner, const char *list_name, GHashTable *table)
{
  JsonArray *list = bl_ldtk_get_list (reader, owner, list_name);
  JsonObject *item;

  for (guint i = 0; (item = bl_ldtk_get_item (reader, list, i)) != NULL; i++)
    g_hash_table_insert (table, GINT_TO_POINTER (bl_ldtk_need_int (reader, item, "uid", 0, G_MAXINT)), item);
}

static void
read_definitions (BlLdtkReader *reader, JsonObject *definitions)
{
  JsonArray *entities = bl_ldtk_get_list (reader, definitions, "entities");
  JsonArray *tilesets = bl_ldtk_get_list (reader, definitions, "tilesets");
  JsonObject *item;

  index_by_uid (reader, definitions, "layers", reader->layer_definitions);
  index_by_uid (reader, definitions, "entities", reader->entity_definitions);
  for (guint i = 0; (item = bl_ldtk_get_item (reader, entities, i)) != NULL; i++)
    index_by_uid (reader, item, "fieldDefs", reader->field_definitions);
  for (guint i = 0; (item = bl_ldtk_get_item (reader, tilesets, i)) != NULL; i++)
    bl_ldtk_read_tileset (reader, item);
}

static gboolean
is_name_taken (gconstpointer names, const char *name)
{
  return g_hash_table_contains ((GHashTable *) names, name);
}

/* Each world can have a “Level_0”, so where there are several, a level's name starts with its world's. */
static void
list_levels (BlLdtkReader *reader, JsonObject *world, gboolean has_prefix, GHashTable *names, GArray *listed)
{
  JsonArray *levels = bl_ldtk_get_list (reader, world, "levels");
  const char *prefix = has_prefix ? bl_ldtk_get_string (reader, world, "identifier", "") : "";
  JsonObject *level;

  if (listed->len + bl_ldtk_count (levels) > MAX_LEVELS)
    bl_ldtk_fail (reader, BL_ERROR_LIMIT, _ ("the project has more than %d levels"), MAX_LEVELS);
  for (guint i = 0; (level = bl_ldtk_get_item (reader, levels, i)) != NULL; i++)
    {
      BlTiledMap *map = bl_tiled_add_level (reader->file);
      g_autofree char *stem = g_strconcat (prefix, has_prefix ? " " : "",
                                           bl_ldtk_get_string (reader, level, "identifier", "Level"), NULL);
      g_autofree char *name = bl_make_unique_name (stem, is_name_taken, names);

      bl_set_string (&map->part.name, name);
      g_hash_table_add (names, map->part.name);
      g_hash_table_insert (reader->level_names, (gpointer) bl_ldtk_get_string (reader, level, "iid", ""),
                           map->part.name);
      g_array_append_vals (listed, &(ListedLevel){ level, world, map }, 1);
    }
}

static GArray *
list_all_levels (BlLdtkReader *reader, JsonObject *project)
{
  GArray *listed = g_array_new (FALSE, FALSE, sizeof (ListedLevel));
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  JsonArray *worlds = bl_ldtk_get_list (reader, project, "worlds");
  JsonObject *world;

  list_levels (reader, project, FALSE, names, listed);
  for (guint i = 0; (world = bl_ldtk_get_item (reader, worlds, i)) != NULL; i++)
    list_levels (reader, world, bl_ldtk_count (worlds) > 1, names, listed);
  if (listed->len == 0)
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("this LDtk project has no levels"));
  return listed;
}

static void
read_place_in_world (BlLdtkReader *reader, const ListedLevel *listed)
{
  static const char *const members[][2] = { { "worldX", "world-x" },
                                            { "worldY", "world-y" },
                                            { "worldDepth", "world-depth" } };

  if (g_str_has_prefix (bl_ldtk_get_string (reader, listed->world, "worldLayout", "Linear"), "Linear"))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    bl_ldtk_set_int_property (reader, &listed->map->part, members[i][1], BL_PROPERTY_INT,
                              bl_ldtk_get_int (reader, listed->level, members[i][0], G_MININT, G_MAXINT, 0));
  if (bl_ldtk_count (bl_ldtk_get_list (reader, listed->level, "__neighbours")) > 0)
    bl_ldtk_warn (reader, _ ("its edges do not lead to its neighbours in the world; that takes exits"));
}

static void
read_level_file (BlLdtkReader *reader, const char *reference)
{
  g_autoptr (GError) missing = NULL;
  g_autofree char *path = bl_file_find (reader->file->path, reference, &missing);
  JsonObject *level;

  if (path == NULL)
    {
      bl_ldtk_fail (reader, BL_ERROR_NOT_FOUND, "%s", missing->message);
      return;
    }
  reader->path = path;

  g_autoptr (JsonParser) parser = load (reader, &level);

  if (parser != NULL)
    bl_ldtk_read_level (reader, level);
  reader->path = reader->file->path;
}

static void
read_listed_level (BlLdtkReader *reader, const ListedLevel *listed)
{
  reader->level = listed->map;
  read_place_in_world (reader, listed);

  const char *reference = bl_ldtk_get_string (reader, listed->level, "externalRelPath", NULL);

  if (reference == NULL || bl_ldtk_get_member (listed->level, "layerInstances") != NULL)
    bl_ldtk_read_level (reader, listed->level);
  else if (reader->error == NULL)
    read_level_file (reader, reference);
}

static void
read_project (BlLdtkReader *reader)
{
  JsonObject *project;
  g_autoptr (JsonParser) parser = load (reader, &project);
  const char *version = bl_ldtk_get_string (reader, project, "jsonVersion", "");
  JsonObject *definitions = bl_ldtk_get_object (reader, project, "defs");

  if (bl_ldtk_get_member (project, "pxWid") != NULL)
    bl_ldtk_fail (reader, BL_ERROR_UNSUPPORTED,
                  _ ("this is one level of an LDtk project, without its tilesets. Import the .ldtk file, "
                     "which is in the folder above"));
  else if (g_str_has_prefix (version, "0."))
    bl_ldtk_fail (reader, BL_ERROR_UNSUPPORTED,
                  _ ("this was saved by LDtk %s. Save it again with LDtk 1.0 or later"), version);
  else if (definitions == NULL)
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("this LDtk file has no “defs”, so it is not a project"));
  read_definitions (reader, definitions);

  g_autoptr (GArray) listed = list_all_levels (reader, project);

  for (guint i = 0; i < listed->len && reader->error == NULL
                    && bl_task_advance (reader->task, i, listed->len, &reader->error);
       i++)
    read_listed_level (reader, &g_array_index (listed, ListedLevel, i));
}

/* The JSON is freed by the time that this returns, since it takes far more memory than the maps. */
static gboolean
read_file (BlTiledMap *file, const BlImportOptions *options, BlTask *task, GError **error)
{
  g_autoptr (GHashTable) layer_definitions = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) entity_definitions = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) field_definitions = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) tilesets =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) bl_ldtk_tileset_free);
  g_autoptr (GHashTable) blockouts = bl_ldtk_new_blockouts ();
  g_autoptr (GHashTable) level_names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) entity_ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) taken_ids = g_hash_table_new (NULL, NULL);
  BlLdtkReader reader = { options,
                          task,
                          file,
                          .path = file->path,
                          .layer_definitions = layer_definitions,
                          .entity_definitions = entity_definitions,
                          .field_definitions = field_definitions,
                          .tilesets = tilesets,
                          .blockouts = blockouts,
                          .level_names = level_names,
                          .entity_ids = entity_ids,
                          .taken_ids = taken_ids };

  read_project (&reader);
  if (reader.error != NULL)
    g_propagate_error (error, reader.error);
  return reader.error == NULL;
}

BlProject *
bl_ldtk_import (const char *path, const BlImportOptions *options, BlTask *task, GError **error)
{
  g_autoptr (BlTiledMap) file = bl_tiled_map_new (path);

  return read_file (file, options, task, error) ? bl_tiled_convert (file, options, task, error) : NULL;
}
