/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/prefabs/level-area.h"

#include "core/edit/objects/object-geometry.h"
#include "core/edit/objects/object-iterator.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/stamp.h"
#include "core/model/blockout/auto-layer.h"

G_STATIC_ASSERT (BL_MAX_LAYERS <= 64);

static guint64
layer_bit (int index)
{
  return index < 0 ? 0 : G_GUINT64_CONSTANT (1) << index;
}

/* Returns 0 unless the layer is made from a blockout that is not locked. */
static guint64
find_blockout_bit (const BlLevel *level, const BlLayer *layer)
{
  int index = bl_level_find_layer (level, bl_layer_get_blockout (layer));

  return index < 0 || bl_level_get_layer (level, index)->locked ? 0 : layer_bit (index);
}

BlLevelArea
bl_level_area_on_layer (const BlLevel *level, const BlSelection *cells, guint id)
{
  return (BlLevelArea){ cells, layer_bit (bl_level_find_layer (level, id)) };
}

BlLevelArea
bl_level_area_on_any_layer (const BlLevel *level, const BlSelection *cells, guint id)
{
  int current = bl_level_find_layer (level, id);
  BlLevelArea area = { cells };

  for (int i = 0; current >= 0 && i < (int) level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if ((layer->kind == BL_LAYER_TILES || bl_layer_takes_objects (layer))
          && bl_playfield_equal (
              bl_level_get_playfield (level, layer->playfield),
              bl_level_get_playfield (level, bl_level_get_layer (level, current)->playfield)))
        area.layers |= layer_bit (i);
    }
  return area;
}

/* A marker's flags belong with the picture, though it is usually hidden. A blockout goes by its auto layers.
 */
static gboolean
is_collision_layer (const BlLevel *level, const BlLayer *layer)
{
  return layer->is_marker && !bl_level_is_auto_tiled_from (level, layer->id);
}

BlLevelArea
bl_level_area_on_all_layers (const BlLevel *level, const BlSelection *cells, guint id)
{
  BlLevelArea any = bl_level_area_on_any_layer (level, cells, id);
  BlLevelArea area = { cells };

  for (int i = 0; i < (int) level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (bl_level_area_has_layer (any, i) && (layer->visible || is_collision_layer (level, layer))
          && !layer->locked)
        area.layers |= layer_bit (i) | find_blockout_bit (level, layer);
    }
  return area;
}

gboolean
bl_level_area_is_auto_tiled (const BlLevel *level, BlLevelArea area, guint index)
{
  return bl_level_area_has_layer (area, index)
         && (area.layers & find_blockout_bit (level, bl_level_get_layer (level, index))) != 0;
}

BlSelection *
bl_layer_select_generated (const BlLayer *layer, const BlSelection *cells)
{
  g_autoptr (BlGrid) marks = bl_area_copy (layer->auto_layer->by_hand, cells);
  g_autoptr (BlSelection) marked = marks == NULL ? NULL : bl_selection_new_painted (marks);
  g_autoptr (BlSelection) by_hand =
      marked == NULL
          ? NULL
          : bl_selection_move (marked, (BlPoint){ cells->bounds.x, cells->bounds.y }, cells->bounds);

  return bl_selection_combine (cells, by_hand, BL_SELECT_SUBTRACT);
}

static BlRect
get_pixels (const BlLevel *level, BlRect cells)
{
  return (BlRect){ cells.x * level->cell_width, cells.y * level->cell_height, cells.width * level->cell_width,
                   cells.height * level->cell_height };
}

static gboolean
is_in_area (const BlLevel *level, const BlSelection *cells, BlObjectGeometry geometry)
{
  BlRect box = geometry.bounds;
  BlRect pixels = get_pixels (level, cells->bounds);
  int right = pixels.x + pixels.width;
  int bottom = pixels.y + pixels.height;
  BlPoint middle = { box.x + box.width / 2, box.y + box.height / 2 };

  if (!geometry.is_actor)
    {
      /* A line or a point may lie on the far edge, as a path along the ground does. */
      if (box.x < pixels.x || box.y < pixels.y || box.x + box.width > right + 1
          || box.y + box.height > bottom + 1)
        return FALSE;
      middle = (BlPoint){ MIN (middle.x, right - 1), MIN (middle.y, bottom - 1) };
    }
  return bl_selection_contains (cells, bl_floor_div (middle.x, level->cell_width),
                                bl_floor_div (middle.y, level->cell_height));
}

BlIds *
bl_level_area_find_objects (const BlProject *project, const BlLevel *level, BlLevelArea area)
{
  g_autoptr (BlIds) ids = bl_ids_new (0);

  for (BlObjectIterator at = { 0 }; area.cells != NULL && bl_object_iterator_seek (level, &at); at.index++)
    {
      const BlObject *object = bl_object_iterator_get (level, at);

      if (bl_level_area_has_layer (area, at.layer)
          && is_in_area (level, area.cells,
                         bl_object_geometry_of (project, bl_level_get_layer (level, at.layer), object)))
        bl_ids_add (ids, object->id);
    }
  return bl_ids_with_paths (project, level, ids);
}

/* Returns the grids that an edit of the area changes alike: each layer's cells, and each auto layer's marks
 * of handwork. The cells that rules made there are emptied first. */
static GPtrArray *
edit_grids (BlLevel *level, BlLevelArea area)
{
  GPtrArray *grids = g_ptr_array_new ();

  for (guint i = 0; i < level->layers->len; i++)
    {
      if (!bl_level_area_has_layer (area, i) || bl_level_get_layer (level, i)->kind != BL_LAYER_TILES)
        continue;

      BlLayer *layer = bl_level_edit_layer (level, i);

      g_ptr_array_add (grids, bl_layer_edit_grid (layer));
      if (!bl_level_area_is_auto_tiled (level, area, i))
        continue;

      g_autoptr (BlSelection) generated = bl_layer_select_generated (layer, area.cells);

      bl_area_erase (layer->grid, generated);
      g_ptr_array_add (grids, bl_shared_edit (&bl_layer_edit_auto_layer (layer)->by_hand));
    }
  return grids;
}

gboolean
bl_level_area_erase (const BlProject *project, BlLevel *level, BlLevelArea area)
{
  g_autoptr (BlIds) ids = bl_level_area_find_objects (project, level, area);
  g_autoptr (GPtrArray) grids = edit_grids (level, area);
  gboolean has_changed = g_hash_table_size (ids) > 0;

  bl_objects_delete (level, ids);
  for (guint i = 0; i < grids->len; i++)
    has_changed |= bl_area_erase (grids->pdata[i], area.cells);
  return has_changed;
}

void
bl_level_area_move (const BlProject *project, BlLevel *level, BlLevelArea area, BlPoint by)
{
  g_autoptr (BlIds) ids = bl_level_area_find_objects (project, level, area);
  g_autoptr (GPtrArray) grids = edit_grids (level, area);

  bl_objects_move (project, level, ids, (BlPoint){ by.x * level->cell_width, by.y * level->cell_height });
  for (guint i = 0; i < grids->len; i++)
    bl_area_move (grids->pdata[i], area.cells, by);
}

/* Each object is flipped where it stands, a line about its first point, and then taken across. */
static void
mirror_objects (const BlProject *project, BlLevel *level, BlIds *ids, BlRect pixels, BlFlip flip)
{
  bl_objects_flip (project, level, ids, flip);
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek_among (level, ids, &at); at.index++)
    {
      BlObject *object = bl_object_iterator_edit (level, at);
      const BlLayer *layer = bl_level_get_layer (level, at.layer);
      BlRect box = { object->x + layer->offset_x, object->y + layer->offset_y, object->width,
                     object->height };

      if (object->points->len > 0)
        {
          BlPoint first = bl_object_point (layer, object, 0);

          box = (BlRect){ first.x, first.y };
        }
      if (flip == BL_FLIP_HORIZONTAL)
        bl_object_shift (object, 2 * (pixels.x - box.x) + pixels.width - box.width, 0);
      else
        bl_object_shift (object, 0, 2 * (pixels.y - box.y) + pixels.height - box.height);
    }
  /* This puts actors back on their paths. */
  bl_objects_move (project, level, ids, (BlPoint){ 0 });
}

void
bl_level_area_flip (const BlProject *project, BlLevel *level, BlLevelArea area, BlIds *ids, BlFlip flip)
{
  BlRect bounds = area.cells->bounds;
  g_autoptr (GPtrArray) grids = edit_grids (level, area);

  mirror_objects (project, level, ids, get_pixels (level, bounds), flip);
  for (guint i = 0; i < grids->len; i++)
    {
      BlGrid *grid = grids->pdata[i];
      g_autoptr (BlGrid) stamp = bl_area_copy (grid, area.cells);

      if (stamp == NULL)
        continue;

      g_autoptr (BlGrid) flipped = bl_stamp_flip (project, level, stamp, flip);

      bl_area_erase (grid, area.cells);
      bl_grid_paste (grid, flipped, (BlPoint){ bounds.x, bounds.y });
    }
}

BlSelection *
bl_selection_flip (const BlSelection *cells, BlFlip flip)
{
  BlRect bounds = cells->bounds;
  BlSelection *flipped = bl_selection_new_rect (bounds);

  for (int row = 0; row < bounds.height; row++)
    for (int column = 0; column < bounds.width; column++)
      flipped->marks[row * bounds.width + column] =
          cells->marks[flip == BL_FLIP_HORIZONTAL ? (row + 1) * bounds.width - 1 - column
                                                  : (bounds.height - 1 - row) * bounds.width + column];
  return flipped;
}
