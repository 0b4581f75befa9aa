/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Converts the objects of an object layer. */
#include "core/edit/mapping/mapping.h"
#include "core/formats/tiled/convert/tile-transform.h"

#include <glib/gi18n.h>
#include <math.h>

#define QUARTER_TURN 90
#define ELLIPSE_POINTS 32

/* Old maps have no ids, and maps that were merged by hand can have one twice. */
guint
bl_tiled_choose_object_id (BlTiledConverter *converter, guint id)
{
  while (id == 0 || !g_hash_table_add (converter->notes->object_ids, GUINT_TO_POINTER (id)))
    id = converter->notes->last_object_id = converter->notes->last_object_id % G_MAXINT + 1;
  return id;
}

/* Returns the fraction of a tile object that lies before its position on one axis. */
static double
anchor (const char *alignment, const char *start, const char *end, double usual)
{
  if (alignment == NULL || *alignment == '\0' || g_str_equal (alignment, "unspecified"))
    return usual;
  if (strstr (alignment, start) != NULL)
    return 0;
  return strstr (alignment, end) != NULL ? 1 : 0.5;
}

/* Moves `tiled` to its top left corner. Returns FALSE if no tileset has its tile. */
static gboolean
take_tile (const BlTiledConverter *converter, BlTiledObject *tiled, BlObject *object)
{
  const BlTiledTilesetEntry *set = bl_tiled_find_tileset (converter, tiled->gid);

  object->tile = bl_tiled_cell (set, tiled->gid);

  const BlTile *tile = bl_project_cell_tile (converter->project, object->tile);
  const char *alignment = set == NULL ? NULL : set->tiled->object_alignment;

  if (tile == NULL)
    bl_tiled_warn (converter->map->warnings, _ ("no tileset has such a tile, so the object shows nothing"), 1,
                   _ ("tile %u of object %u"), tiled->gid & BL_GID_TILE, object->id);
  else
    {
      if (bl_properties_find (object->properties, BL_TILED_AS_STATED) == NULL)
        bl_object_inherit_from_tile (object, tile);
      tiled->width = tiled->width == 0 ? tile->box.width : tiled->width;
      tiled->height = tiled->height == 0 ? tile->box.height : tiled->height;
    }
  tiled->x -= tiled->width * anchor (alignment, "left", "right", 0);
  tiled->y -= tiled->height * anchor (alignment, "top", "bottom", 1);
  return tile != NULL;
}

static void
set_box (BlObject *object, BlTiledPoint corner, BlTiledPoint opposite, guint *losses)
{
  object->x = bl_tiled_round (MIN (corner.x, opposite.x), losses);
  object->y = bl_tiled_round (MIN (corner.y, opposite.y), losses);
  object->width = bl_tiled_round (fabs (opposite.x - corner.x), losses);
  object->height = bl_tiled_round (fabs (opposite.y - corner.y), losses);
}

static void
add_point (BlObject *object, BlTiledPoint exact, double rotation, guint *losses)
{
  BlTiledPoint turned = bl_tiled_turn (exact, rotation);
  BlPoint point = { bl_tiled_round (turned.x, losses), bl_tiled_round (turned.y, losses) };

  g_array_append_val (object->points, point);
}

/* A rectangle or an ellipse that stands at an angle becomes a polygon. */
static void
outline_shape (BlObject *object, const BlTiledObject *tiled, guint *losses)
{
  static const BlTiledPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  gboolean is_round = tiled->shape == BL_SHAPE_ELLIPSE;

  object->shape = BL_SHAPE_POLYGON;
  for (guint i = 0; i < (is_round ? ELLIPSE_POINTS : G_N_ELEMENTS (corners)); i++)
    {
      double angle = 2 * G_PI * i / ELLIPSE_POINTS;
      BlTiledPoint unit =
          is_round ? (BlTiledPoint){ (1 + cos (angle)) / 2, (1 + sin (angle)) / 2 } : corners[i];

      add_point (object, (BlTiledPoint){ unit.x * tiled->width, unit.y * tiled->height }, tiled->rotation,
                 losses);
    }
}

/* A shape turns around its position. */
static void
place_shape (BlObject *object, const BlTiledObject *tiled, guint *losses)
{
  gboolean has_points = tiled->shape == BL_SHAPE_POLYGON || tiled->shape == BL_SHAPE_POLYLINE;
  gboolean is_slanted =
      fmod (tiled->rotation, QUARTER_TURN) != 0 && (tiled->width != 0 || tiled->height != 0);
  BlTiledPoint size = { 0 };

  if (has_points)
    for (guint i = 0; i < tiled->points->len; i++)
      add_point (object, g_array_index (tiled->points, BlTiledPoint, i), tiled->rotation, losses);
  else if (is_slanted && tiled->shape != BL_SHAPE_POINT)
    outline_shape (object, tiled, losses);
  else
    size = bl_tiled_turn ((BlTiledPoint){ tiled->width, tiled->height }, tiled->rotation);
  set_box (object, (BlTiledPoint){ tiled->x, tiled->y },
           (BlTiledPoint){ tiled->x + size.x, tiled->y + size.y }, losses);
}

/* Sets the object's box to the bounds of its tile, and returns how Tiled draws that. `tiled` has been moved
 * to its top left corner, and turns around `position`. */
static BlTiledTransform
place_tile (const BlTiledConverter *converter, const BlLayer *layer, BlObject *object,
            const BlTiledObject *tiled, BlTiledPoint position, guint *losses)
{
  BlTiledTransform transform = { object->tile,
                                 tiled->x,
                                 tiled->y + tiled->height,
                                 tiled->width,
                                 tiled->height,
                                 fmod (tiled->rotation, 360),
                                 { position.x - tiled->x, position.y - tiled->y - tiled->height } };

  if (bl_tiled_transform_is_upright (converter, &transform))
    {
      /* Tiled rounds a half up, but down where the tile is flipped. */
      BlTiledPoint corner = {
        object->tile.flips & BL_FLIP_HORIZONTAL ? ceil (tiled->x - 0.5) : floor (tiled->x + 0.5),
        object->tile.flips & BL_FLIP_VERTICAL ? ceil (tiled->y - 0.5) : floor (tiled->y + 0.5)
      };

      *losses |= corner.x != tiled->x || corner.y != tiled->y ? BL_LOST_FRACTIONS : 0;
      set_box (object, corner, (BlTiledPoint){ corner.x + tiled->width, corner.y + tiled->height }, losses);
      transform.x = object->x;
      transform.y = object->y + object->height;
      transform.pivot = (BlTiledPoint){ 0 };
    }
  else
    {
      BlRect bounds = bl_tiled_transform_bounds (converter, &transform);

      set_box (object, (BlTiledPoint){ bounds.x, bounds.y },
               (BlTiledPoint){ bounds.x + bounds.width, bounds.y + bounds.height }, losses);
    }
  transform.x += layer->offset_x;
  transform.y += layer->offset_y;
  return transform;
}

/* The object has inherited its tile's properties by now. A collision shape does not count, since scenery has
 * those too. */
static gboolean
is_anonymous (const BlObject *object)
{
  guint shapes = bl_properties_find (object->properties, BL_TILED_COLLISION_SHAPE) != NULL;

  return *object->name == '\0' && *object->type == '\0' && bl_properties_count (object->properties) == shapes;
}

static BlObject *
convert_object (BlTiledConverter *converter, const BlLayer *layer, BlTiledObject tiled, BlTiledStyle style)
{
  BlObject *object = bl_object_new (bl_tiled_choose_object_id (converter, tiled.id), tiled.shape);
  BlTiledPoint position = { tiled.x, tiled.y };
  guint losses = tiled.part.losses;

  bl_set_string (&object->name, tiled.part.name);
  bl_set_string (&object->type, tiled.part.class);
  bl_shared_set (&object->properties, tiled.part.properties);
  object->visible = tiled.visible && tiled.opacity > 0;
  if ((tiled.gid & BL_GID_TILE) != 0 && take_tile (converter, &tiled, object))
    {
      BlTiledTileObject shown = { place_tile (converter, layer, object, &tiled, position, &losses),
                                  is_anonymous (object) };

      shown.transform.style = style;
      shown.transform.style.opacity *= tiled.opacity;
      g_hash_table_insert (converter->notes->tile_objects, GUINT_TO_POINTER (object->id),
                           g_memdup2 (&shown, sizeof shown));
    }
  else
    place_shape (object, &tiled, &losses);
  bl_tiled_add_class_defaults (converter->map, object->type, "object", &object->properties);
  bl_tiled_read_type (converter, layer, object);
  bl_tiled_note_losses (converter, losses, _ ("layer “%s”"), layer->name);
  return object;
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  double one = (*(const BlTiledObject *const *) a)->y;
  double other = (*(const BlTiledObject *const *) b)->y;

  return (one > other) - (one < other);
}

/* A layer's order is its drawing order, so tile objects are sorted by y, stably. Shapes are not drawn, and
 * keep their places. */
static void
sort_top_down (GPtrArray *objects)
{
  g_autoptr (GPtrArray) tiles = g_ptr_array_new ();

  for (guint i = 0; i < objects->len; i++)
    if (((const BlTiledObject *) objects->pdata[i])->gid != 0)
      g_ptr_array_add (tiles, objects->pdata[i]);
  g_ptr_array_sort (tiles, compare_depths);
  for (guint i = 0, next = 0; i < objects->len; i++)
    if (((const BlTiledObject *) objects->pdata[i])->gid != 0)
      objects->pdata[i] = tiles->pdata[next++];
}

void
bl_tiled_convert_objects (BlTiledConverter *converter, const BlTiledLayer *tiled, BlTiledStyle style,
                          BlLayer *layer)
{
  if (tiled->is_top_down)
    sort_top_down (tiled->objects);
  for (guint i = 0; i < tiled->objects->len; i++)
    {
      bl_tiled_complete_properties (converter->map, tiled->objects->pdata[i], NULL);

      BlTiledObject object = *(const BlTiledObject *) tiled->objects->pdata[i];

      object.x -= converter->notes->origin.x * converter->level->cell_width;
      object.y -= converter->notes->origin.y * converter->level->cell_height;
      g_ptr_array_add (layer->objects, convert_object (converter, layer, object, style));
    }
}
