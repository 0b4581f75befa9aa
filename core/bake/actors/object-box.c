/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/actors/object-box.h"

BlRect
bl_object_shape_bounds (const BlObject *object)
{
  BlRect shape = object->points->len > 0 ? (BlRect){ 0 } : (BlRect){ 0, 0, object->width, object->height };

  for (guint i = 0; i < object->points->len; i++)
    shape = bl_rect_union (shape, (BlRect){ g_array_index (object->points, BlPoint, i).x,
                                            g_array_index (object->points, BlPoint, i).y, 1, 1 });
  return shape;
}

BlRect
bl_object_box (const BlProject *project, const BlLayer *layer, const BlObject *object)
{
  BlRect shape = bl_object_shape_bounds (object);
  int width = bl_object_parameter (project, object, BL_PARAMETER_BOX_WIDTH);
  int height = bl_object_parameter (project, object, BL_PARAMETER_BOX_HEIGHT);
  BlPose pose = { .bounds = shape };

  /* A point that shows its type's sprite is as large as that. */
  if (bl_rect_is_empty (shape) && object->sprite == 0 && object->tile.tileset == 0)
    bl_object_first_pose (project, object, &pose);
  width = CLAMP (width > 0 ? width : pose.bounds.width, 1, G_MAXUINT16);
  height = CLAMP (height > 0 ? height : pose.bounds.height, 1, G_MAXUINT16);
  return (BlRect){ layer->offset_x + object->x + shape.x + shape.width / 2 - width / 2,
                   layer->offset_y + object->y + shape.y + shape.height - height, width, height };
}
