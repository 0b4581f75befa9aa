/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Deleting, copying and pasting objects, with the properties that name them. */
#include "core/edit/objects/object-iterator.h"

/* Returns the id of the object that a property names, or 0. */
static guint
get_reference (const BlProperties *properties, guint index)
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
      if (bl_ids_has (gone, get_reference (bl_object_iterator_get (level, iterator)->properties, i)))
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

/* References among the copies lead to the new objects. Others are cleared: they would mean something else in
 * another level. */
static void
renumber_references (BlObject *object, const BlObject *original, GHashTable *new_ids)
{
  for (guint i = 0; i < bl_properties_count (original->properties); i++)
    {
      guint old = get_reference (original->properties, i);
      guint id = GPOINTER_TO_UINT (g_hash_table_lookup (new_ids, GUINT_TO_POINTER (old)));
      g_autofree char *value = g_strdup_printf ("%u", id);

      if (old != 0)
        bl_properties_set_value (&object->properties, i, value);
    }
}

BlIds *
bl_objects_paste (BlLevel *level, BlLayer *layer, const GPtrArray *copies, BlPoint by)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);
  guint first = bl_level_next_object_id (level);
  BlIds *ids = bl_ids_new (0);

  for (guint i = 0; i < copies->len; i++)
    g_hash_table_insert (new_ids, GUINT_TO_POINTER (((const BlObject *) copies->pdata[i])->id),
                         GUINT_TO_POINTER (first + i));
  for (guint i = 0; i < copies->len; i++)
    {
      BlObject *object = bl_shared_copy (copies->pdata[i]);

      renumber_references (object, copies->pdata[i], new_ids);
      bl_object_shift (object, by.x, by.y);
      bl_ids_add (ids, bl_layer_take_object (layer, object, first + i)->id);
    }
  return ids;
}
