/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An actor that is scaled, turned, tinted or blended in Tiled gets a new tile that looks so. */
#include "core/formats/tiled/convert/redraw.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

/* The largest side of the new tile of an actor that does not move. */
#define MAX_STILL_SIDE 1024

static gboolean
stands_still (const BlProject *project, const BlObject *object)
{
  return bl_object_parameter (project, object, BL_PARAMETER_MOVEMENT) == BL_MOVES_STILL
         && bl_object_parameter (project, object, BL_PARAMETER_PATH) == 0;
}

static gboolean
never_changes (const BlTiledConverter *converter, const BlObject *object)
{
  BlBehaviour behaviour = bl_object_behaviour (object);

  return stands_still (converter->project, object)
         && (behaviour == BL_BEHAVIOUR_HAZARD || behaviour == BL_BEHAVIOUR_EXIT
             || !bl_tiled_takes_part (converter, object));
}

/* Returns the actor as it is with a new tile, or NULL if it keeps its own. */
static BlObject *
draw_actor (BlTiledConverter *converter, BlTiledPainter *painter, guint index, const BlObject *object,
            BlTiledTransform transform)
{
  const BlLayer *layer = bl_level_get_layer (converter->level, index);
  BlRect bounds = bl_tiled_transform_bounds (converter, &transform);
  BlCell cell;

  if (bl_tiled_style_is_blended (transform.style) && !stands_still (converter->project, object))
    {
      bl_tiled_warn_of_layer (converter, layer, _ ("an actor that moves cannot be blended, so it is opaque"),
                              1);
      transform.style = (BlTiledStyle){ 1, transform.style.tint, BL_BLEND_NORMAL };
    }
  if (bl_tiled_transform_is_plain (converter, &transform) || bl_rect_is_empty (bounds))
    return NULL;
  /* The bake shows a large actor that stays where it is. */
  if (MAX (bounds.width, bounds.height)
      > (never_changes (converter, object) ? MAX_STILL_SIDE : BL_MAX_FRAME_SIDE))
    {
      bl_tiled_warn_of_layer (
          converter, layer,
          _ ("an actor would be too large as the map shows it, so it shows its tile as that is"), 1);
      return NULL;
    }

  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (BlPaintedTile));
  g_autoptr (GArray) below = bl_tiled_style_is_blended (transform.style)
                                 ? bl_tiled_list_tiles_below (converter, index, bounds)
                                 : g_array_new (FALSE, FALSE, sizeof (BlPaintedTile));

  g_array_append_vals (own, &(BlPaintedTile){ transform, bounds }, 1);
  if (!bl_tiled_painter_draw (painter, bounds, below, own, object->tile, &cell))
    return NULL;

  BlObject *drawn = bl_shared_copy (object);

  drawn->tile = cell;
  drawn->x = bounds.x - layer->offset_x;
  drawn->y = bounds.y - layer->offset_y;
  drawn->width = bounds.width;
  drawn->height = bounds.height;
  return drawn;
}

void
bl_tiled_draw_actors (BlTiledConverter *converter, guint index)
{
  BlLayer *layer = bl_level_edit_layer (converter->level, index);
  const char *name = bl_tiled_get_origin (converter, layer)->shared_name;
  g_autoptr (BlTiledPainter) painter = bl_tiled_painter_take (converter, name);
  g_autoptr (GPtrArray) objects = bl_shared_list_new ();

  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);
      const BlTiledTileObject *tiled =
          g_hash_table_lookup (converter->notes->tile_objects, GUINT_TO_POINTER (object->id));
      gboolean is_shown =
          bl_object_is_played (converter->project, object) || (object->visible && !layer->is_marker);
      BlObject *drawn = NULL;

      if (tiled != NULL && is_shown && !bl_tiled_transform_is_plain (converter, &tiled->transform))
        drawn = draw_actor (converter, painter, index, object, tiled->transform);
      g_ptr_array_add (objects, drawn != NULL ? drawn : bl_shared_ref (object));
    }
  if (!bl_tiled_painter_finish (painter, layer))
    {
      bl_tiled_warn_of_layer (converter, layer,
                              _ ("there is no room for a tileset of its actors as the map shows them"), 1);
      return;
    }
  bl_tiled_painter_put_back (g_steal_pointer (&painter), name);
  g_ptr_array_unref (layer->objects);
  layer->objects = g_steal_pointer (&objects);
}
