/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Deleting, copying and pasting objects, with the properties that name them. */
#include "core/edit/objects/object-iterator.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/unique-name.h"

guint
bl_properties_get_reference (const BlProperties *properties, guint index)
{
  const BlProperty *property = bl_properties_get (properties, index);

  return property->type == BL_PROPERTY_OBJECT ? g_ascii_strtoull (property->value, NULL, 10) : 0;
}

void
bl_objects_delete (BlLevel *level, BlIds *ids)
{
  g_autoptr (BlIds) gone = bl_ids_new (0);

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek_among (level, ids, &iterator);)
    {
      bl_ids_add (gone, bl_object_iterator_get (level, iterator)->id);
      g_ptr_array_remove_index (bl_level_edit_layer (level, iterator.layer)->objects, iterator.index);
    }
  /* A later object may get the same id. */
  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek (level, &iterator); iterator.index++)
    for (guint i = bl_properties_count (bl_object_iterator_get (level, iterator)->properties); i-- > 0;)
      if (bl_ids_has (gone,
                      bl_properties_get_reference (bl_object_iterator_get (level, iterator)->properties, i)))
        {
          BlObject *object = bl_object_iterator_edit (level, iterator);
          g_autofree char *name = g_strdup (bl_properties_get (object->properties, i)->name);

          bl_properties_remove (&object->properties, name);
        }
}

GPtrArray *
bl_objects_copy (const BlProject *project, const BlLevel *level, BlIds *ids)
{
  g_autoptr (BlIds) all = bl_ids_with_paths (project, level, ids);
  GPtrArray *copies = bl_shared_list_new ();

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek (level, &iterator); iterator.index++)
    if (bl_ids_has (all, bl_object_iterator_get (level, iterator)->id))
      {
        const BlLayer *layer = bl_level_get_layer (level, iterator.layer);
        BlObject *copy = bl_shared_copy (bl_object_iterator_get (level, iterator));

        bl_object_shift (copy, layer->offset_x, layer->offset_y);
        g_ptr_array_add (copies, copy);
      }
  return copies;
}

BlProject *
bl_objects_to_project (const BlProject *art, const GPtrArray *copies)
{
  BlProject *project = bl_shared_copy (art);
  BlLevel *level = bl_level_new ("", 1, 1, 1, 1);
  BlLayer *layer = bl_level_insert_layer (level, -1, bl_layer_new_objects (""));

  for (guint i = 0; i < copies->len; i++)
    g_ptr_array_add (layer->objects, bl_shared_ref (copies->pdata[i]));
  g_ptr_array_set_size (project->levels, 0);
  g_ptr_array_add (project->levels, level);
  return project;
}

/* References among the copies lead to the new objects. Others would mean something else in another level. */
static void
renumber_references (BlObject *object, const BlObject *original, GHashTable *new_ids, gboolean is_same_level)
{
  for (guint i = 0; i < bl_properties_count (original->properties); i++)
    {
      guint old = bl_properties_get_reference (original->properties, i);
      guint id = GPOINTER_TO_UINT (g_hash_table_lookup (new_ids, GUINT_TO_POINTER (old)));
      g_autofree char *value = g_strdup_printf ("%u", id);

      if (old != 0 && (id != 0 || !is_same_level))
        bl_properties_set_value (&object->properties, i, value);
    }
}

static gboolean
has_object_named (gconstpointer level, const char *name)
{
  const BlLayer *layer;

  return bl_level_find_object_named (level, name, &layer) != NULL;
}

char *
bl_level_suggest_object_name (const BlLevel *level, const char *stem)
{
  return bl_make_unique_name (stem, has_object_named, level);
}

/* A name means the first object that has it. So a copy that other copies' rules name gets one of its own. */
static void
rename_named_copies (BlLevel *level, BlObject **objects, guint count)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  guint index;

  for (guint i = 0; i < count; i++)
    bl_rule_owner_list_objects (
        &(BlRuleOwner){ .type = &(BlActorType){ .name = (char *) "", .properties = objects[i]->properties } },
        names);
  for (guint i = 0; i < count; i++)
    if (*objects[i]->name != '\0'
        && g_ptr_array_find_with_equal_func (names, objects[i]->name, g_str_equal, &index))
      {
        g_autofree char *old_name = g_ptr_array_steal_index (names, index);

        bl_set_string (&objects[i]->name, "");

        g_autofree char *name = bl_level_suggest_object_name (level, old_name);

        bl_set_string (&objects[i]->name, name);
        for (guint j = 0; j < count && !g_str_equal (old_name, name); j++)
          bl_properties_rename_object (&objects[j]->properties, old_name, name);
      }
}

/* Each copy goes on `layer` or, if that is NULL, on its own one of `layers`. */
static BlIds *
add_copies (BlLevel *level, BlLayer *layer, const GPtrArray *layers, const GPtrArray *copies, BlPoint by,
            gboolean is_same_level)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);
  guint first = bl_level_next_object_id (level);
  BlIds *ids = bl_ids_new (0);

  for (guint i = 0; i < copies->len; i++)
    g_hash_table_insert (new_ids, GUINT_TO_POINTER (((const BlObject *) copies->pdata[i])->id),
                         GUINT_TO_POINTER (first + i));
  for (guint i = 0; i < copies->len; i++)
    {
      BlObject *object = bl_shared_copy (copies->pdata[i]);

      renumber_references (object, copies->pdata[i], new_ids, is_same_level);
      bl_object_shift (object, by.x, by.y);
      bl_ids_add (ids,
                  bl_layer_take_object (layer != NULL ? layer : layers->pdata[i], object, first + i)->id);
      g_ptr_array_add (added, object);
    }
  rename_named_copies (level, (BlObject **) added->pdata, added->len);
  return ids;
}

BlIds *
bl_objects_paste (BlLevel *level, BlLayer *layer, const GPtrArray *copies, BlPoint by)
{
  return add_copies (level, layer, NULL, copies, by, FALSE);
}

BlIds *
bl_objects_duplicate (BlLevel *level, BlLayer *layer, const GPtrArray *copies, BlPoint by)
{
  return add_copies (level, layer, NULL, copies, by, TRUE);
}

BlIds *
bl_objects_duplicate_on_layers (BlLevel *level, const GPtrArray *layers, const GPtrArray *copies, BlPoint by)
{
  return add_copies (level, NULL, layers, copies, by, TRUE);
}
