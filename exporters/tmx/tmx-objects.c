/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes object layers, and makes a tileset of the actors' pictures. */
#include "core/model/game/object-pose.h"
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

static void
collect_actor (BlTmxExport *export, const BlObject *object, GPtrArray *pictures)
{
  if (object->sprite == 0 || !bl_object_is_actor (export->project, object))
    return;

  g_autoptr (GArray) poses =
      bl_object_poses (export->project, object, BL_MOTION_IDLE, bl_object_facing (export->project, object));
  g_autoptr (BlImage) picture = bl_pose_image (&g_array_index (poses, BlPose, 0));
  guint id = pictures->len;

  if (MAX (picture->width, picture->height) > BL_MAX_FRAME_SIDE || id == MAX_ACTOR_PICTURES)
    return;
  if (!g_ptr_array_find_with_equal_func (pictures, picture, is_same_image, &id))
    g_ptr_array_add (pictures, g_steal_pointer (&picture));
  g_hash_table_insert (export->actor_tiles, (gpointer) object, GUINT_TO_POINTER (id));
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

/* Tiled would stretch a picture to the object's size, so the object takes the picture's. */
static void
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
    }
  bl_tmx_put_box (export->out,
                  (BlRect){ box.x, box.y + box.height - picture.height, picture.width, picture.height }, gid);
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
      put_picture (export, object);
      bl_xml_put_int_or (out, "visible", object->visible != FALSE, 1);
      bl_tmx_write_properties (out, object->properties, 0);
      if (!bl_object_is_actor (export->project, object))
        write_shape (out, object);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}
