/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/objects/object-iterator.h"

gboolean
bl_layer_takes_objects (const BlLayer *layer)
{
  return layer->kind == BL_LAYER_OBJECTS && layer->visible && !layer->locked;
}

const BlObject *
bl_object_iterator_get (const BlLevel *level, BlObjectIterator iterator)
{
  return bl_layer_get_object (bl_level_get_layer (level, iterator.layer), iterator.index);
}

BlObject *
bl_object_iterator_edit (BlLevel *level, BlObjectIterator iterator)
{
  return bl_layer_edit_object (bl_level_edit_layer (level, iterator.layer), iterator.index);
}

gboolean
bl_object_iterator_seek (const BlLevel *level, BlObjectIterator *iterator)
{
  for (; iterator->layer < level->layers->len; *iterator = (BlObjectIterator){ iterator->layer + 1, 0 })
    {
      const BlLayer *layer = bl_level_get_layer (level, iterator->layer);

      if (layer->kind == BL_LAYER_OBJECTS && iterator->index < layer->objects->len)
        return TRUE;
    }
  return FALSE;
}

gboolean
bl_object_iterator_seek_among (const BlLevel *level, BlIds *ids, BlObjectIterator *iterator)
{
  for (; bl_object_iterator_seek (level, iterator); iterator->index++)
    if (bl_ids_has (ids, bl_object_iterator_get (level, *iterator)->id)
        && bl_layer_takes_objects (bl_level_get_layer (level, iterator->layer)))
      return TRUE;
  return FALSE;
}

void
bl_object_shift (BlObject *object, int across, int down)
{
  object->x = CLAMP (object->x + across, -BL_MAX_POSITION, BL_MAX_POSITION);
  object->y = CLAMP (object->y + down, -BL_MAX_POSITION, BL_MAX_POSITION);
}

BlObject *
bl_layer_take_object (BlLayer *layer, BlObject *object, guint id)
{
  object->id = id;
  bl_object_shift (object, -layer->offset_x, -layer->offset_y);
  g_ptr_array_add (layer->objects, object);
  return object;
}

BlIds *
bl_level_list_object_ids (const BlLevel *level)
{
  BlIds *ids = bl_ids_new (0);

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek (level, &iterator); iterator.index++)
    bl_ids_add (ids, bl_object_iterator_get (level, iterator)->id);
  return ids;
}

guint
bl_object_path (const BlProject *project, const BlObject *object)
{
  int path = bl_properties_parameter (object->properties, BL_PARAMETER_PATH);

  return path != 0 && bl_object_uses_parameter (project, object, BL_PARAMETER_PATH) ? path : 0;
}

BlIds *
bl_ids_with_paths (const BlProject *project, const BlLevel *level, BlIds *ids)
{
  BlIds *all = bl_ids_new (0);

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek_among (level, ids, &iterator);
       iterator.index++)
    {
      bl_ids_add (all, bl_object_iterator_get (level, iterator)->id);
      if (bl_object_path (project, bl_object_iterator_get (level, iterator)) != 0)
        bl_ids_add (all, bl_object_path (project, bl_object_iterator_get (level, iterator)));
    }
  return all;
}
