/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/prefabs/paint-piece.h"

#include "core/edit/capacity.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/objects/object-geometry.h"
#include "core/edit/objects/object-iterator.h"
#include "core/edit/prefabs/piece-links.h"
#include "core/edit/prefabs/piece-signals.h"
#include "core/edit/prefabs/piece.h"
#include "core/edit/tools/area-edits.h"
#include "core/model/blockout/auto-layer.h"
#include "core/model/level/prefab.h"

#include <math.h>

int
bl_piece_find_layer (const BlLevel *piece, guint index, const BlLevel *level)
{
  const BlLayer *layer = bl_level_get_layer (piece, index);
  guint namesakes = 0;

  for (guint i = 0; i < index; i++)
    {
      const BlLayer *other = bl_level_get_layer (piece, i);

      namesakes += other->kind == layer->kind && g_str_equal (other->name, layer->name)
                   && !bl_piece_layer_is_generated (other);
    }
  return bl_level_find_layer_named (level, layer->kind, layer->name, namesakes);
}

/* Returns the index of the playfield that scrolls most like `wanted`; of several, the foremost. */
static guint
find_nearest_playfield (const BlLevel *level, const BlPlayfield *wanted)
{
  double least = G_MAXDOUBLE;
  guint nearest = 0;

  for (guint i = 0; i < level->playfields->len; i++)
    {
      const BlPlayfield *playfield = bl_level_get_playfield (level, i);
      double distance = fabs (playfield->parallax_x - wanted->parallax_x)
                        + fabs (playfield->parallax_y - wanted->parallax_y);

      if (distance <= least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

const BlLayer *
bl_piece_find_anchor (const BlLevel *piece, const BlLevel *level)
{
  guint playfield = find_nearest_playfield (level, bl_level_get_playfield (piece, 0));

  for (guint i = 0; i < piece->layers->len; i++)
    if (bl_piece_find_layer (piece, i, level) >= 0)
      return bl_level_get_layer (level, bl_piece_find_layer (piece, i, level));
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->playfield == playfield)
      return bl_level_get_layer (level, i);
  return NULL;
}

/* Returns where a new layer goes, and gives its playfield. The piece's layers keep their order. Those under
 * this one must be in the level already. */
static guint
find_place (const BlLevel *piece, guint index, const BlLevel *level, guint *playfield)
{
  guint place = 0;

  for (guint other = index > 0 ? index - 1 : 1; other < piece->layers->len; other++)
    {
      int neighbour = bl_piece_find_layer (piece, other, level);

      if (neighbour >= 0)
        {
          *playfield = bl_level_get_layer (level, neighbour)->playfield;
          return neighbour + (other < index);
        }
    }
  *playfield = find_nearest_playfield (level, bl_level_get_playfield (piece, 0));
  while (place < level->layers->len && bl_level_get_layer (level, place)->playfield <= *playfield)
    place++;
  return place;
}

static gboolean
add_missing_layers (const BlProject *project, BlLevel *level, const BlLevel *piece, GError **error)
{
  for (guint i = 0; i < piece->layers->len; i++)
    {
      if (bl_piece_find_layer (piece, i, level) >= 0)
        continue;
      if (!bl_project_has_capacity_for_layer (project, level, bl_level_get_layer (piece, i)->kind, error))
        return FALSE;

      BlLayer *layer = bl_layer_copy_empty (bl_level_get_layer (piece, i), level);

      bl_shared_set (&layer->auto_layer, NULL);
      if (bl_piece_layer_is_generated (layer))
        bl_properties_remove (&layer->properties, BL_GENERATED_PROPERTY);
      bl_level_insert_layer (level, (int) find_place (piece, i, level, &layer->playfield), layer);
    }
  return TRUE;
}

static gboolean
paints_blockout_of (const BlLevel *piece, const BlLevel *level, const BlLayer *target)
{
  for (guint i = 0; i < piece->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, bl_piece_find_layer (piece, i, level));

      if (layer->id == bl_layer_get_blockout (target) && !layer->locked)
        return TRUE;
    }
  return FALSE;
}

static void
paint_cells (BlLevel *level, const BlLevel *piece, guint index, BlPoint corner)
{
  const BlLayer *layer = bl_level_get_layer (piece, index);
  BlLayer *target = bl_level_edit_layer (level, bl_piece_find_layer (piece, index, level));
  gboolean is_auto_tiled = paints_blockout_of (piece, level, target);

  if (target->locked || (is_auto_tiled && bl_piece_layer_is_generated (layer)))
    return;
  bl_grid_paste (bl_layer_edit_grid (target), layer->grid, corner);
  if (!is_auto_tiled)
    return;

  g_autoptr (BlSelection) painted = bl_selection_new_painted (layer->grid);
  g_autoptr (BlSelection) by_hand = bl_selection_move (painted, corner, bl_grid_bounds (target->grid));

  bl_area_set (bl_shared_edit (&bl_layer_edit_auto_layer (target)->by_hand), by_hand, BL_BY_HAND);
}

static gboolean
is_hero (const BlObject *object)
{
  return bl_object_behaviour (object) == BL_BEHAVIOUR_HERO;
}

static gboolean
has_hero (const BlLevel *level)
{
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (level, &at); at.index++)
    if (is_hero (bl_object_iterator_get (level, at)))
      return TRUE;
  return FALSE;
}

void
bl_piece_drop_second_hero (BlLevel *piece, const BlLevel *level)
{
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (piece, &at);)
    if (is_hero (bl_object_iterator_get (piece, at)) && has_hero (level))
      g_ptr_array_remove_index (bl_level_edit_layer (piece, at.layer)->objects, at.index);
    else
      at.index++;
}

/* `origin` is in the level's pixels. */
static void
leave_out_objects (const BlProject *project, BlLevel *piece, const BlLevel *level, BlPoint origin)
{
  BlRect room = { -origin.x, -origin.y, bl_level_bounds (level).width, bl_level_bounds (level).height };

  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (piece, &at);)
    {
      const BlObject *object = bl_object_iterator_get (piece, at);
      BlRect box = bl_object_geometry_of (project, bl_level_get_layer (piece, at.layer), object).bounds;

      /* A path may lie on the far edge. */
      if (object->points->len > 0)
        box = (BlRect){ box.x - 1, box.y - 1, box.width + 1, box.height + 1 };
      if (bl_level_get_layer (level, bl_piece_find_layer (piece, at.layer, level))->locked
          || bl_rect_is_empty (bl_rect_intersect (box, room)))
        g_ptr_array_remove_index (bl_level_edit_layer (piece, at.layer)->objects, at.index);
      else
        at.index++;
    }
}

static void
paint_objects (const BlProject *project, BlLevel *level, const BlLevel *piece, BlPoint origin)
{
  g_autoptr (BlLevel) copy = bl_shared_copy (piece);
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  g_autoptr (GPtrArray) layers = g_ptr_array_new ();

  bl_piece_drop_second_hero (copy, level);
  /* A switch whose door is left out must not open all the others. */
  bl_piece_separate_signals (project, copy, level);
  leave_out_objects (project, copy, level, origin);
  bl_piece_clear_lost_links (project, copy, level);
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (copy, &at); at.index++)
    {
      g_ptr_array_add (objects, (gpointer) bl_object_iterator_get (copy, at));
      g_ptr_array_add (layers, bl_level_edit_layer (level, bl_piece_find_layer (copy, at.layer, level)));
    }
  g_hash_table_unref (bl_objects_duplicate_on_layers (level, layers, objects, origin));
}

gboolean
bl_project_paint_piece (BlProject *project, guint level_index, const BlLevel *piece, BlPoint corner,
                        GError **error)
{
  BlLevel *level = bl_project_edit_level (project, level_index);
  g_autoptr (BlLevel) fitted = bl_piece_fit_cells (project, piece, level);

  if (!add_missing_layers (project, level, fitted, error))
    return FALSE;
  for (guint i = 0; i < fitted->layers->len; i++)
    if (bl_level_get_layer (fitted, i)->kind == BL_LAYER_TILES)
      paint_cells (level, fitted, i, corner);
  paint_objects (project, level, fitted,
                 (BlPoint){ corner.x * level->cell_width, corner.y * level->cell_height });
  return TRUE;
}
