/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moving and mirroring objects, and keeping actors on their paths. */
#include "core/edit/objects/object-iterator.h"

/* Puts the followers of these paths on their first points. */
static void
settle_followers (const BlProject *project, BlLevel *level, BlIds *paths)
{
  g_autoptr (GHashTable) starts = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek (level, &iterator); iterator.index++)
    {
      const BlObject *path = bl_object_iterator_get (level, iterator);

      if (path->points->len < 2 || !bl_ids_has (paths, path->id))
        continue;

      BlPoint start = bl_object_point (bl_level_get_layer (level, iterator.layer), path, 0);

      g_hash_table_insert (starts, GUINT_TO_POINTER (path->id), g_memdup2 (&start, sizeof start));
    }
  for (BlObjectIterator iterator = { 0 };
       g_hash_table_size (starts) > 0 && bl_object_iterator_seek (level, &iterator); iterator.index++)
    {
      const BlObject *object = bl_object_iterator_get (level, iterator);
      const BlPoint *start =
          g_hash_table_lookup (starts, GUINT_TO_POINTER (bl_object_path (project, object)));
      BlPoint foot = bl_object_foot (bl_level_get_layer (level, iterator.layer), object);

      if (start != NULL && object->points->len == 0)
        bl_object_shift (bl_object_iterator_edit (level, iterator), start->x - foot.x, start->y - foot.y);
    }
}

static void
settle_followers_of (const BlProject *project, BlLevel *level, guint path)
{
  g_autoptr (BlIds) paths = bl_ids_new (path);

  settle_followers (project, level, paths);
}

void
bl_level_set_path (const BlProject *project, BlLevel *level, guint id, guint path)
{
  bl_object_set_parameter (bl_level_edit_object (level, id), BL_PARAMETER_PATH, (int) path);
  settle_followers_of (project, level, path);
}

void
bl_level_move_point (const BlProject *project, BlLevel *level, guint id, guint index, BlPoint point,
                     gboolean is_inserted)
{
  BlObject *object = bl_level_edit_object (level, id);
  const BlLayer *layer;

  bl_level_find_object (level, id, &layer);
  point = (BlPoint){ point.x - layer->offset_x - object->x, point.y - layer->offset_y - object->y };
  if (is_inserted)
    g_array_insert_val (object->points, index, point);
  else
    g_array_index (object->points, BlPoint, index) = point;
  settle_followers_of (project, level, id);
}

gboolean
bl_level_remove_point (const BlProject *project, BlLevel *level, guint id, guint index)
{
  BlObject *object = bl_level_edit_object (level, id);

  if (index >= object->points->len || object->points->len <= (object->shape == BL_SHAPE_POLYGON ? 3 : 2))
    return FALSE;
  g_array_remove_index (object->points, index);
  settle_followers_of (project, level, id);
  return TRUE;
}

void
bl_objects_move (const BlProject *project, BlLevel *level, BlIds *ids, BlPoint by)
{
  g_autoptr (BlIds) all = bl_ids_with_paths (project, level, ids);

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek_among (level, all, &iterator);
       iterator.index++)
    bl_object_shift (bl_object_iterator_edit (level, iterator), by.x, by.y);
  settle_followers (project, level, all);
}

/* Mirrors the points about the first, where a follower stands. */
static void
flip_points (GArray *points, BlFlip flip)
{
  for (guint i = 1; i < points->len; i++)
    {
      BlPoint first = g_array_index (points, BlPoint, 0);
      BlPoint *point = &g_array_index (points, BlPoint, i);

      if (flip == BL_FLIP_HORIZONTAL)
        point->x = 2 * first.x - point->x;
      else
        point->y = 2 * first.y - point->y;
    }
}

void
bl_objects_flip (const BlProject *project, BlLevel *level, BlIds *ids, BlFlip flip)
{
  g_autoptr (BlIds) all = bl_ids_with_paths (project, level, ids);

  for (BlObjectIterator iterator = { 0 }; bl_object_iterator_seek_among (level, all, &iterator);
       iterator.index++)
    {
      BlObject *object = bl_object_iterator_edit (level, iterator);
      gboolean is_across = flip == BL_FLIP_HORIZONTAL;

      flip_points (object->points, flip);
      /* The engine turns a patrol to face its way. */
      if (is_across && bl_object_uses_parameter (project, object, BL_PARAMETER_DISTANCE))
        bl_object_set_parameter (object, BL_PARAMETER_DISTANCE,
                                 -bl_object_parameter (project, object, BL_PARAMETER_DISTANCE));
      else if (bl_object_sprite (project, object) != 0 ? is_across : object->tile.tileset != 0)
        object->tile.flips ^= flip;
    }
}
