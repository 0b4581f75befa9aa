/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding and adding objects. */
#include "core/edit/objects/object-iterator.h"

#include <glib/gi18n.h>

guint
bl_level_next_object_id (const BlLevel *level)
{
  guint id = level->last_imported_object + 1;

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek (level, &iterator); iterator.index++)
    id = MAX (id, bl_object_iterator_get (level, iterator)->id + 1);
  return id;
}

BlObject *
bl_level_edit_object (BlLevel *level, guint id)
{
  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek (level, &iterator); iterator.index++)
    if (bl_object_iterator_get (level, iterator)->id == id)
      return bl_object_iterator_edit (level, iterator);
  return NULL;
}

BlLayer *
bl_level_edit_object_layer (BlLevel *level, guint preferred_id)
{
  int index = bl_level_find_layer (level, preferred_id);

  if (index >= 0 && bl_layer_takes_objects (bl_level_get_layer (level, index)))
    return bl_level_edit_layer (level, index);
  for (index = (int) level->layers->len - 1; index >= 0; index--)
    if (bl_layer_takes_objects (bl_level_get_layer (level, index)))
      return bl_level_edit_layer (level, index);
  if (level->layers->len >= BL_MAX_LAYERS)
    return NULL;

  BlLayer *layer = bl_layer_new_objects (_ ("Objects"));

  for (guint i = 0; i < level->playfields->len; i++)
    if (bl_playfield_follows_camera (bl_level_get_playfield (level, i)))
      layer->playfield = i;
  index = 0;
  while (index < (int) level->layers->len && bl_level_get_layer (level, index)->playfield <= layer->playfield)
    index++;
  return bl_level_insert_layer (level, index, layer);
}

BlObject *
bl_level_add_shape (BlLevel *level, BlLayer *layer, BlShape shape, BlRect box)
{
  BlObject *object = bl_object_new (0, shape);

  bl_object_shift (object, box.x, box.y);
  object->width = box.width;
  object->height = box.height;
  return bl_layer_take_object (layer, object, bl_level_next_object_id (level));
}

BlObject *
bl_level_add_line (BlLevel *level, BlLayer *layer, BlShape shape, const GArray *points)
{
  BlPoint first = g_array_index (points, BlPoint, 0);
  BlObject *object = bl_level_add_shape (level, layer, shape, (BlRect){ first.x, first.y });

  for (guint i = 0; i < points->len; i++)
    {
      BlPoint point = g_array_index (points, BlPoint, i);

      g_array_append_vals (object->points, &(BlPoint){ point.x - first.x, point.y - first.y }, 1);
    }
  return object;
}

void
bl_object_set_parameter (BlObject *object, BlParameter parameter, int value)
{
  const BlParameterInfo *info = bl_parameter_info (parameter);
  g_autofree char *number = g_strdup_printf ("%d", CLAMP (value, info->least, info->most));

  if (info->type == BL_PROPERTY_OBJECT && value == 0)
    bl_properties_remove (&object->properties, info->property);
  else if (info->choices != NULL)
    bl_properties_set (&object->properties, info->property, info->type, info->choices[value].value);
  else if (info->type == BL_PROPERTY_BOOL)
    bl_properties_set (&object->properties, info->property, info->type, value ? "true" : "false");
  else
    bl_properties_set (&object->properties, info->property, info->type, number);
}

void
bl_object_fit_picture (BlObject *object, const BlProject *project)
{
  BlPose pose;

  if (!bl_object_first_pose (project, object, &pose))
    return;
  bl_object_shift (object, object->width / 2 - pose.bounds.width / 2, object->height - pose.bounds.height);
  object->shape = BL_SHAPE_RECTANGLE;
  object->width = pose.bounds.width;
  object->height = pose.bounds.height;
}

BlObject *
bl_actor_new (const BlProject *project, guint sprite, BlCell tile)
{
  BlObject *object = bl_object_new (0, BL_SHAPE_RECTANGLE);

  object->sprite = sprite;
  if (sprite == 0)
    object->tile = (BlCell){ .tileset = tile.tileset, .tile = tile.tile, .flips = tile.flips };
  bl_object_fit_picture (object, project);
  return object;
}

static gboolean
look_alike (const BlObject *a, const BlObject *b)
{
  return a->sprite == b->sprite
         && (a->sprite != 0 || (a->tile.tileset == b->tile.tileset && a->tile.tile == b->tile.tile));
}

BlObject *
bl_level_add_actor (BlLevel *level, BlLayer *layer, const BlObject *actor, BlPoint foot)
{
  BlObject *object = bl_shared_copy (actor);
  const BlObject *model = NULL;

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek (level, &iterator); iterator.index++)
    {
      const BlObject *other = bl_object_iterator_get (level, iterator);

      if (look_alike (other, actor) && bl_object_behaviour (other) != BL_BEHAVIOUR_HERO
          && (model == NULL || other->id > model->id))
        model = other;
    }
  if (model != NULL && actor->type[0] == '\0')
    {
      bl_set_string (&object->type, model->type);
      object->animation = model->animation;
      bl_shared_set (&object->properties, model->properties);
      bl_object_set_parameter (object, BL_PARAMETER_PATH, 0);
    }
  bl_object_shift (object, foot.x, foot.y);
  return bl_layer_take_object (layer, object, bl_level_next_object_id (level));
}

gboolean
bl_actor_can_be_placed (const BlProject *project, const BlObject *actor)
{
  return bl_object_is_actor (project, actor) && MAX (actor->width, actor->height) <= BL_MAX_FRAME_SIDE;
}
