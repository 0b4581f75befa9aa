/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/game/object-index.h"

typedef struct
{
  GHashTable *by_id;
  GHashTable *by_name;
  GHashTable *layers;     /* by object */
  GHashTable *properties; /* the answers so far, by name */
} LevelIndex;

struct BlObjectIndex
{
  GHashTable *levels; /* LevelIndex, by level */
};

static void
free_level_index (gpointer data)
{
  LevelIndex *tables = data;

  g_hash_table_unref (tables->by_id);
  g_hash_table_unref (tables->by_name);
  g_hash_table_unref (tables->layers);
  g_hash_table_unref (tables->properties);
  g_free (tables);
}

BlObjectIndex *
bl_object_index_new (void)
{
  BlObjectIndex *index = g_new (BlObjectIndex, 1);

  index->levels = g_hash_table_new_full (NULL, NULL, NULL, free_level_index);
  return index;
}

void
bl_object_index_free (BlObjectIndex *index)
{
  g_hash_table_unref (index->levels);
  g_free (index);
}

static LevelIndex *
read_level (BlObjectIndex *index, const BlLevel *level)
{
  LevelIndex *tables = g_hash_table_lookup (index->levels, level);

  if (tables != NULL)
    return tables;
  tables = g_new (LevelIndex, 1);
  *tables = (LevelIndex){ g_hash_table_new (NULL, NULL), g_hash_table_new (g_str_hash, g_str_equal),
                          g_hash_table_new (NULL, NULL),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_hash_table_insert (index->levels, (gpointer) level, tables);
  /* It goes backwards, so that the first of several with one name stays. */
  for (guint i = level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = layer->kind == BL_LAYER_OBJECTS ? layer->objects->len : 0; j-- > 0;)
        {
          BlObject *object = layer->objects->pdata[j];

          g_hash_table_insert (tables->by_id, GUINT_TO_POINTER (object->id), object);
          g_hash_table_insert (tables->layers, object, (gpointer) layer);
          if (*object->name != '\0')
            g_hash_table_insert (tables->by_name, object->name, object);
        }
    }
  return tables;
}

const BlObject *
bl_object_index_find (BlObjectIndex *index, const BlLevel *level, guint id, const BlLayer **layer)
{
  if (index == NULL)
    return bl_level_find_object (level, id, layer);

  const LevelIndex *tables = read_level (index, level);
  const BlObject *object = g_hash_table_lookup (tables->by_id, GUINT_TO_POINTER (id));

  *layer = g_hash_table_lookup (tables->layers, object);
  return object;
}

const BlObject *
bl_object_index_find_named (BlObjectIndex *index, const BlLevel *level, const char *name,
                            const BlLayer **layer)
{
  if (index == NULL || *name == '\0')
    return bl_level_find_object_named (level, name, layer);

  const LevelIndex *tables = read_level (index, level);
  const BlObject *object = g_hash_table_lookup (tables->by_name, name);

  *layer = g_hash_table_lookup (tables->layers, object);
  return object;
}

static gboolean
search_for_property (const BlLevel *level, const char *name)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        if (bl_properties_find_active (bl_layer_get_object (layer, j)->properties, name) != NULL)
          return TRUE;
    }
  return FALSE;
}

gboolean
bl_object_index_has_property (BlObjectIndex *index, const BlLevel *level, const char *name)
{
  if (index == NULL)
    return search_for_property (level, name);

  GHashTable *answers = read_level (index, level)->properties;

  if (!g_hash_table_contains (answers, name))
    g_hash_table_insert (answers, g_strdup (name), GINT_TO_POINTER (search_for_property (level, name)));
  return GPOINTER_TO_INT (g_hash_table_lookup (answers, name));
}
