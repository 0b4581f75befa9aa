/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes object layers, and makes a tileset of the actors' pictures. It starts with a tile for each actor
 * type. */
#include "core/edit/mapping/mapping.h"
#include "core/edit/objects/object-edits.h"
#include "core/model/game/rules/rule.h"
#include "exporters/tmx/tmx-export.h"

#include <glib/gi18n.h>

#define ACTOR_COLUMNS 16
#define MAX_ACTOR_PICTURES (ACTOR_COLUMNS * BL_MAX_PICTURE_SIDE / BL_MAX_FRAME_SIDE)

static gboolean
is_same_image (gconstpointer a, gconstpointer b)
{
  const BlImage *one = a;
  const BlImage *other = b;

  return one->width == other->width && one->height == other->height
         && memcmp (one->pixels, other->pixels, sizeof (BlPixel) * one->width * one->height) == 0;
}

/* Returns NULL unless the object shows a sprite. */
static BlImage *
draw_first_picture (const BlProject *project, const BlObject *object)
{
  BlPose pose;

  return bl_object_sprite (project, object) != 0 && bl_object_first_pose (project, object, &pose)
             ? bl_pose_image (&pose)
             : NULL;
}

static BlImage *
draw_type (const BlProject *project, const BlActorType *type)
{
  g_autoptr (BlObject) object = bl_object_new (0, BL_SHAPE_POINT);

  bl_set_string (&object->type, type->name);
  return draw_first_picture (project, object);
}

static gboolean
shows_its_type (const BlProject *project, const BlObject *object)
{
  return object->sprite == 0 && object->animation == 0 && bl_object_sprite (project, object) != 0;
}

/* Whether its box and the way that it faces can matter. */
static gboolean
has_meaning (const BlProject *project, const BlObject *object)
{
  return bl_project_find_type (project, object->type) != NULL || bl_properties_count (object->properties) > 0;
}

/* Such an actor is written as it faces right, and flipped, since that is what says which way it starts. */
static gboolean
is_turned (const BlProject *project, const BlObject *object)
{
  return object->tile.flips & BL_FLIP_HORIZONTAL
         && (bl_project_type_index (project, object->type) >= 0
             || (has_meaning (project, object) && bl_object_behaviour (object) == BL_BEHAVIOUR_SCENERY));
}

/* `pictures` are those after the types'. */
static void
collect_actor (BlTmxExport *export, const BlObject *object, GPtrArray *pictures)
{
  const BlProject *project = export->project;
  BlObject unturned = *object;

  unturned.tile.flips ^= is_turned (project, object) ? BL_FLIP_HORIZONTAL : 0;

  g_autoptr (BlImage) picture = draw_first_picture (project, &unturned);
  guint id = pictures->len;

  if (picture == NULL)
    return;
  if (shows_its_type (project, object))
    {
      g_hash_table_insert (export->actor_tiles, (gpointer) object,
                           GINT_TO_POINTER (bl_project_type_index (project, object->type)));
      return;
    }

  if (MAX (picture->width, picture->height) > BL_MAX_FRAME_SIDE
      || project->types->len + id == MAX_ACTOR_PICTURES)
    return;
  if (!g_ptr_array_find_with_equal_func (pictures, picture, is_same_image, &id))
    g_ptr_array_add (pictures, g_steal_pointer (&picture));
  g_hash_table_insert (export->actor_tiles, (gpointer) object, GUINT_TO_POINTER (project->types->len + id));
}

static void
describe_type (BlTile *tile, const BlProject *project, const BlActorType *type)
{
  g_autoptr (BlImage) picture = draw_type (project, type);

  bl_shared_set (&tile->properties, type->properties);
  bl_properties_set (&tile->properties, "class", BL_PROPERTY_STRING, type->name);
  bl_properties_set (&tile->properties, BL_TILED_TYPE, BL_PROPERTY_STRING,
                     picture != NULL ? BL_TILED_TYPE_SEEN : BL_TILED_TYPE_UNSEEN);
}

/* Tiled has no sprites, so each actor shows its first picture as a tile. */
void
bl_tmx_collect_actors (BlTmxExport *export)
{
  g_autoptr (GPtrArray) pictures = bl_shared_list_new ();

  for (guint i = 0; i < export->project->levels->len; i++)
    {
      const BlLevel *level = bl_project_get_level (export->project, i);

      for (guint index = 0; index < level->layers->len; index++)
        {
          const BlLayer *layer = bl_level_get_layer (level, index);

          for (guint number = 0; layer->kind == BL_LAYER_OBJECTS && number < layer->objects->len; number++)
            collect_actor (export, bl_layer_get_object (layer, number), pictures);
        }
    }
  for (guint i = 0; i < export->project->types->len; i++)
    {
      BlImage *picture = draw_type (export->project, bl_project_get_type (export->project, i));

      g_ptr_array_insert (pictures, (int) i, picture != NULL ? picture : bl_image_new (1, 1));
    }
  if (pictures->len == 0)
    return;

  g_autoptr (BlImage) sheet =
      bl_image_new (ACTOR_COLUMNS * BL_MAX_FRAME_SIDE,
                    ((int) pictures->len + ACTOR_COLUMNS - 1) / ACTOR_COLUMNS * BL_MAX_FRAME_SIDE);

  export->actors = bl_tileset_new (_ ("Actors"), sheet, 1, 1);
  for (int id = 0; id < (int) pictures->len; id++)
    {
      const BlImage *picture = pictures->pdata[id];
      BlRect box = { id % ACTOR_COLUMNS * BL_MAX_FRAME_SIDE, id / ACTOR_COLUMNS * BL_MAX_FRAME_SIDE,
                     picture->width, picture->height };

      bl_image_copy_box (sheet, box.x, box.y, picture, bl_image_bounds (picture));
      bl_tileset_add_tile (export->actors, box);
    }
  for (guint i = 0; i < export->project->types->len; i++)
    describe_type (bl_tileset_edit_tile (export->actors, i), export->project,
                   bl_project_get_type (export->project, i));
}

/* A tile object's position is its bottom left corner. */
void
bl_tmx_put_box (BlXmlWriter *out, BlRect box, guint32 gid)
{
  bl_xml_put_int_or (out, "gid", gid, 0);
  bl_xml_put_int (out, "x", box.x);
  bl_xml_put_int (out, "y", box.y + (gid == 0 ? 0 : box.height));
  bl_xml_put_int_or (out, "width", box.width, 0);
  bl_xml_put_int_or (out, "height", box.height, 0);
}

/* Tiled would stretch a picture to the object's size, so the object takes the picture's. Returns that box. */
static BlRect
put_picture (const BlTmxExport *export, const BlObject *object)
{
  BlRect box = { object->x, object->y, object->width, object->height };
  guint32 gid = bl_tmx_gid (export, object->tile);
  BlRect picture = gid == 0 ? box : bl_project_cell_tile (export->project, object->tile)->box;
  gpointer id;

  if (g_hash_table_lookup_extended (export->actor_tiles, object, NULL, &id))
    {
      gid = export->first_gids[export->project->tilesets->len] + GPOINTER_TO_UINT (id);
      picture = bl_tileset_get_tile (export->actors, GPOINTER_TO_UINT (id))->box;
      box.x += box.width / 2 - picture.width / 2;
      if (is_turned (export->project, object))
        gid |= BL_GID_HORIZONTAL;
    }
  box = (BlRect){ box.x, box.y + box.height - picture.height, picture.width, picture.height };
  bl_tmx_put_box (export->out, box, gid);
  return box;
}

/* Whether import would give the object a stock type by its name, or a meaning from its tile. */
static gboolean
could_be_mistaken (const BlProject *project, const BlObject *object)
{
  const BlTile *tile = object->sprite != 0 ? NULL : bl_project_cell_tile (project, object->tile);

  for (guint i = 0; tile != NULL && i < bl_properties_count (tile->properties); i++)
    {
      const BlProperty *property = bl_properties_get (tile->properties, i);

      if (g_str_equal (property->name, "class")
              ? *object->type == '\0'
              : bl_properties_find (object->properties, property->name) == NULL
                    && (g_str_equal (property->name, BL_RULES_PROPERTY)
                        || bl_parameter_find (property->name) != BL_PARAMETER_COUNT))
        return TRUE;
    }
  return bl_stock_type_role (object->type) != 0 && bl_project_type_index (project, object->type) < 0;
}

static void
keep_side (const BlProject *project, BlObject *object, BlParameter parameter, int side, int written)
{
  if (side != written && side > 0 && bl_object_parameter (project, object, parameter) == 0)
    bl_object_set_parameter (object, parameter, side);
}

/* `box` is the one that was written. */
static void
write_properties (const BlTmxExport *export, const BlObject *original, BlRect box)
{
  const BlProject *project = export->project;
  g_autoptr (BlObject) object = bl_shared_copy (original);

  if (could_be_mistaken (project, object))
    bl_properties_set (&object->properties, BL_TILED_AS_STATED, BL_PROPERTY_BOOL, "true");
  if (has_meaning (project, original) && !bl_object_is_played (project, object))
    {
      keep_side (project, object, BL_PARAMETER_BOX_WIDTH, object->width, box.width);
      keep_side (project, object, BL_PARAMETER_BOX_HEIGHT, object->height, box.height);
    }
  bl_tmx_write_properties (export->out, object->properties, 0);
}

static void
write_shape (BlXmlWriter *out, const BlObject *object)
{
  static const char *const elements[] = {
    [BL_SHAPE_POINT] = "point",
    [BL_SHAPE_ELLIPSE] = "ellipse",
    [BL_SHAPE_POLYLINE] = "polyline",
    [BL_SHAPE_POLYGON] = "polygon",
  };
  g_autoptr (GString) points = g_string_new (NULL);

  if (object->shape == BL_SHAPE_RECTANGLE)
    return;
  for (guint i = 0; i < object->points->len; i++)
    g_string_append_printf (points, "%s%d,%d", i > 0 ? " " : "", g_array_index (object->points, BlPoint, i).x,
                            g_array_index (object->points, BlPoint, i).y);
  bl_xml_open (out, elements[object->shape]);
  bl_tmx_put_text (out, "points", points->str);
  bl_xml_close (out);
}

void
bl_tmx_write_object_layer (BlTmxExport *export, const BlLayer *layer)
{
  BlXmlWriter *out = export->out;

  bl_tmx_open_layer (export, layer, NULL);
  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      bl_xml_open (out, "object");
      bl_xml_put_int (out, "id", object->id);
      bl_tmx_put_text (out, "name", object->name);
      bl_tmx_put_text (out, "type", object->type);

      BlRect box = put_picture (export, object);

      bl_xml_put_int_or (out, "visible", object->visible != FALSE, 1);
      write_properties (export, object, box);
      if (!bl_object_is_actor (export->project, object))
        write_shape (out, object);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}
