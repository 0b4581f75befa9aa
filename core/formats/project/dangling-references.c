/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The reader refuses a reference to a tile or a sprite that does not exist. Such a reference shows nothing,
 * and is saved as nothing, so that no slip in an edit can make a file that will not open. */
#include "core/formats/project/parts.h"
#include "core/model/level/prefab.h"

static BlCell
repair_cell (const BlProject *project, const BlLevel *level, BlCell cell)
{
  if (bl_project_cell_tile (project, cell) == NULL)
    return (BlCell){ .flags = cell.flags, .ignores_defaults = cell.ignores_defaults };
  if (cell.offset_x != 0 || cell.offset_y != 0)
    {
      int limit = bl_offset_limit (bl_project_cell_tileset (project, cell), level);

      cell.offset_x = (gint8) CLAMP (cell.offset_x, -limit, limit);
      cell.offset_y = (gint8) CLAMP (cell.offset_y, -limit, limit);
    }
  return cell;
}

gboolean
bl_cell_is_dangling (const BlProject *project, const BlLevel *level, BlCell cell)
{
  return cell.tileset != 0 && !bl_cell_equal (repair_cell (project, level, cell), cell);
}

BlGrid *
bl_grid_without_dangling (const BlProject *project, const BlLevel *level, const BlGrid *grid)
{
  BlGrid *copy = bl_shared_copy (grid);

  for (int row = 0; row < grid->height; row++)
    for (int column = 0; column < grid->width; column++)
      {
        BlCell cell = bl_grid_get (grid, column, row);

        if (bl_cell_is_dangling (project, level, cell))
          bl_grid_set (copy, column, row, repair_cell (project, level, cell));
      }
  return copy;
}

static void
repair_objects (const BlProject *project, BlLayer *layer)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      if (object->tile.tileset != 0 && bl_project_cell_tile (project, object->tile) == NULL)
        bl_layer_edit_object (layer, i)->tile = (BlCell){ .flips = object->tile.flips };
      if (object->sprite != 0 && bl_project_find_sprite (project, object->sprite) == NULL)
        bl_layer_edit_object (layer, i)->sprite = 0;

      const BlSprite *sprite =
          bl_project_find_sprite (project, bl_object_sprite (project, bl_layer_get_object (layer, i)));

      if (object->animation != 0
          && (sprite == NULL || bl_sprite_animation_index (sprite, object->animation) < 0))
        bl_layer_edit_object (layer, i)->animation = 0;
    }
}

BlProject *
bl_project_without_dangling_objects (const BlProject *project)
{
  BlProject *copy = bl_shared_copy (project);

  for (guint i = 0; i < copy->types->len; i++)
    if (bl_project_find_sprite (project, bl_project_get_type (copy, i)->sprite) == NULL)
      bl_project_edit_type (copy, i)->sprite = 0;
  for (guint i = 0; i < bl_project_count_maps (project); i++)
    {
      BlLevel *level = bl_project_edit_map (copy, i);

      for (guint index = 0; index < level->layers->len; index++)
        if (bl_level_get_layer (level, index)->kind == BL_LAYER_OBJECTS)
          repair_objects (project, bl_level_edit_layer (level, index));
    }
  return copy;
}
