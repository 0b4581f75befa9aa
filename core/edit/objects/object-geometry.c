/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/objects/object-geometry.h"

#include <glib/gi18n.h>
#include <math.h>

/* Each handle is placed in halves of a region's width and height, clockwise from its top left. */
static const BlPoint region_handles[] = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 2, 1 },
                                          { 2, 2 }, { 1, 2 }, { 0, 2 }, { 0, 1 } };

BlObjectGeometry
bl_object_geometry_of (const BlProject *project, const BlLayer *layer, const BlObject *object)
{
  BlObjectGeometry geometry = { project, layer, object };
  BlPoint foot = bl_object_foot (layer, object);

  geometry.is_actor = object->visible && bl_object_first_pose (project, object, &geometry.pose);
  if (geometry.is_actor)
    {
      geometry.bounds = geometry.pose.bounds;
      geometry.bounds.x += foot.x;
      geometry.bounds.y += foot.y;
    }
  else if (object->points->len == 0)
    geometry.bounds = (BlRect){ layer->offset_x + object->x, layer->offset_y + object->y,
                                MAX (object->width, 1), MAX (object->height, 1) };
  for (guint i = 0; !geometry.is_actor && i < object->points->len; i++)
    {
      BlPoint point = bl_object_point (layer, object, i);

      geometry.bounds = bl_rect_union (geometry.bounds, (BlRect){ point.x, point.y, 1, 1 });
    }
  return geometry;
}

static int
compare_geometries (gconstpointer first, gconstpointer second)
{
  const BlObjectGeometry *a = *(const BlObjectGeometry *const *) first;
  const BlObjectGeometry *b = *(const BlObjectGeometry *const *) second;

  if (!a->is_actor || !b->is_actor)
    return b->is_actor - a->is_actor;
  return (a->bounds.y - a->pose.bounds.y) - (b->bounds.y - b->pose.bounds.y);
}

GArray *
bl_level_object_geometries (const BlProject *project, const BlLevel *level)
{
  g_autoptr (GArray) unsorted = g_array_new (FALSE, FALSE, sizeof (BlObjectGeometry));
  g_autoptr (GPtrArray) order = g_ptr_array_new ();

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && layer->visible && j < layer->objects->len; j++)
        {
          BlObjectGeometry geometry = bl_object_geometry_of (project, layer, bl_layer_get_object (layer, j));

          g_array_append_val (unsorted, geometry);
        }
    }
  for (guint i = 0; i < unsorted->len; i++)
    g_ptr_array_add (order, &g_array_index (unsorted, BlObjectGeometry, i));
  /* The sort is stable: as in the game, the later of two on one line is in front. */
  g_ptr_array_sort (order, compare_geometries);

  GArray *geometries = g_array_sized_new (FALSE, FALSE, sizeof (BlObjectGeometry), order->len);

  for (guint i = 0; i < order->len; i++)
    g_array_append_vals (geometries, order->pdata[i], 1);
  return geometries;
}

static guint
count_sides (const BlObject *object)
{
  return object->shape == BL_SHAPE_POLYGON ? object->points->len : MAX (object->points->len, 1) - 1;
}

static BlPoint
get_point (const BlObjectGeometry *geometry, guint index)
{
  return bl_object_point (geometry->layer, geometry->object, index % geometry->object->points->len);
}

static double
distance_to_side (BlPoint pixel, BlPoint from, BlPoint to)
{
  double across = to.x - from.x, down = to.y - from.y;
  double part =
      ((pixel.x - from.x) * across + (pixel.y - from.y) * down) / fmax (across * across + down * down, 1);

  part = CLAMP (part, 0, 1);
  return hypot (from.x + part * across - pixel.x, from.y + part * down - pixel.y);
}

static gboolean
is_near_line (const BlObjectGeometry *geometry, BlPoint pixel, int reach)
{
  for (guint i = 0; i < count_sides (geometry->object); i++)
    if (distance_to_side (pixel, get_point (geometry, i), get_point (geometry, i + 1)) <= reach)
      return TRUE;
  return FALSE;
}

static gboolean
is_inside_polygon (const BlObjectGeometry *geometry, BlPoint pixel)
{
  gboolean is_inside = FALSE;

  for (guint i = 0; i < count_sides (geometry->object); i++)
    {
      BlPoint a = get_point (geometry, i), b = get_point (geometry, i + 1);

      if ((a.y > pixel.y) != (b.y > pixel.y)
          && pixel.x < a.x + (double) (b.x - a.x) * (pixel.y - a.y) / (b.y - a.y))
        is_inside = !is_inside;
    }
  return is_inside;
}

/* A lower rating is a better hit, and INFINITY is a miss. */
static double
rate_hit (const BlObjectGeometry *geometry, BlPoint pixel, int reach)
{
  BlRect box = geometry->bounds;
  BlRect around = { box.x - reach, box.y - reach, box.width + 2 * reach, box.height + 2 * reach };
  double area = (double) box.width * box.height;

  if (geometry->layer->locked || !bl_rect_contains (geometry->is_actor ? box : around, pixel.x, pixel.y))
    return INFINITY;
  if (geometry->is_actor)
    return -1;
  if (is_near_line (geometry, pixel, reach))
    return 0;
  if (geometry->object->points->len > 0)
    return geometry->object->shape == BL_SHAPE_POLYGON && is_inside_polygon (geometry, pixel) ? area
                                                                                              : INFINITY;
  if (geometry->object->shape == BL_SHAPE_ELLIPSE
      && hypot (2.0 * (pixel.x - around.x) / around.width - 1, 2.0 * (pixel.y - around.y) / around.height - 1)
             > 1)
    return INFINITY;
  return area;
}

const BlObjectGeometry *
bl_object_geometries_pick (const GArray *geometries, BlPoint pixel, int reach)
{
  const BlObjectGeometry *best = NULL;
  double best_rating = G_MAXDOUBLE;

  for (guint i = 0; i < geometries->len; i++)
    {
      double rating = rate_hit (&g_array_index (geometries, BlObjectGeometry, i), pixel, reach);

      if (rating <= best_rating)
        {
          best = &g_array_index (geometries, BlObjectGeometry, i);
          best_rating = rating;
        }
    }
  return best;
}

void
bl_object_geometries_gather (const GArray *geometries, BlRect area, BlIds *ids)
{
  for (guint i = 0; i < geometries->len; i++)
    {
      const BlObjectGeometry *geometry = &g_array_index (geometries, BlObjectGeometry, i);

      if (!geometry->layer->locked && !bl_rect_is_empty (bl_rect_intersect (geometry->bounds, area)))
        bl_ids_add (ids, geometry->object->id);
    }
}

gboolean
bl_object_geometry_is_resizable (const BlObjectGeometry *geometry)
{
  return !geometry->is_actor
         && (geometry->object->shape == BL_SHAPE_RECTANGLE || geometry->object->shape == BL_SHAPE_ELLIPSE);
}

GArray *
bl_object_geometry_handles (const BlObjectGeometry *geometry)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  BlRect box = geometry->bounds;

  for (guint i = 0; bl_object_geometry_is_resizable (geometry) && i < G_N_ELEMENTS (region_handles); i++)
    g_array_append_vals (handles,
                         &(BlPoint){ box.x + box.width * region_handles[i].x / 2,
                                     box.y + box.height * region_handles[i].y / 2 },
                         1);
  for (guint i = 0; !geometry->is_actor && i < geometry->object->points->len; i++)
    {
      BlPoint point = get_point (geometry, i), next = get_point (geometry, i + 1);

      g_array_append_val (handles, point);
      if (i < count_sides (geometry->object))
        g_array_append_vals (handles, &(BlPoint){ (point.x + next.x) / 2, (point.y + next.y) / 2 }, 1);
    }
  return handles;
}

/* `half` says which end moves: 0 the first, 2 the last. Past the other end, the two change places. */
static void
drag_edge (int *start, int *size, int half, int to)
{
  int fixed = half == 0 ? *start + *size : *start;

  if (half == 1)
    return;
  *start = MIN (fixed, to);
  *size = MAX (ABS (fixed - to), 1);
}

int
bl_object_geometry_drag_handle (const BlObjectGeometry *geometry, BlLevel *level, guint handle, BlPoint to)
{
  if (!bl_object_geometry_is_resizable (geometry))
    {
      bl_level_move_point (geometry->project, level, geometry->object->id, (handle + 1) / 2, to,
                           handle % 2 == 1);
      return (int) (handle + 1) / 2;
    }

  BlObject *object = bl_level_edit_object (level, geometry->object->id);

  drag_edge (&object->x, &object->width, region_handles[handle].x, to.x - geometry->layer->offset_x);
  drag_edge (&object->y, &object->height, region_handles[handle].y, to.y - geometry->layer->offset_y);
  return -1;
}

static int
round_to (int value, double step)
{
  return (int) floor (round (value / step) * step);
}

BlPoint
bl_level_snap (const BlLevel *level, BlPoint pixel, gboolean is_foot)
{
  return (BlPoint){ round_to (pixel.x, level->cell_width / (is_foot ? 2.0 : 1.0)),
                    round_to (pixel.y, level->cell_height) };
}

BlPoint
bl_object_geometry_snap_move (const BlObjectGeometry *geometry, const BlLevel *level, BlPoint by)
{
  BlPoint anchor = { geometry->bounds.x, geometry->bounds.y };

  if (geometry->is_actor)
    anchor = bl_object_foot (geometry->layer, geometry->object);
  else if (geometry->object->points->len > 0)
    anchor = get_point (geometry, 0);

  BlPoint to = bl_level_snap (level, (BlPoint){ anchor.x + by.x, anchor.y + by.y },
                              !bl_object_geometry_is_resizable (geometry));

  return (BlPoint){ to.x - anchor.x, to.y - anchor.y };
}

char *
bl_object_describe (const BlObject *object)
{
  static const char *const shapes[] = {
    [BL_SHAPE_POINT] = N_ ("Point"),     [BL_SHAPE_RECTANGLE] = N_ ("Rectangle"),
    [BL_SHAPE_ELLIPSE] = N_ ("Ellipse"), [BL_SHAPE_POLYLINE] = N_ ("Path"),
    [BL_SHAPE_POLYGON] = N_ ("Polygon"),
  };
  const char *kind = object->type[0] != '\0'                            ? object->type
                     : object->sprite != 0 || object->tile.tileset != 0 ? _ ("Actor")
                                                                        : _ (shapes[object->shape]);

  /* Translators: an object's name or kind, and its number. */
  return g_strdup_printf (_ ("%s (%u)"), object->name[0] != '\0' ? object->name : kind, object->id);
}
