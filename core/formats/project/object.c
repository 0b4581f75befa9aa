/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes objects. */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

static const char *const shapes[] = {
  [BL_SHAPE_POINT] = "point",       [BL_SHAPE_RECTANGLE] = "rectangle", [BL_SHAPE_ELLIPSE] = "ellipse",
  [BL_SHAPE_POLYLINE] = "polyline", [BL_SHAPE_POLYGON] = "polygon",     NULL,
};

static const char *const flips[] = { "horizontal", "vertical", "diagonal", NULL };

void
bl_write_object (BlXmlWriter *out, const BlObject *object)
{
  bl_xml_open (out, "object");
  bl_xml_put_int (out, "id", object->id);
  bl_write_text (out, "name", object->name);
  bl_write_text (out, "type", object->type);
  bl_xml_put_string (out, "shape", shapes[object->shape]);
  bl_xml_put_int (out, "x", object->x);
  bl_xml_put_int (out, "y", object->y);
  bl_xml_put_int_or (out, "width", object->width, 0);
  bl_xml_put_int_or (out, "height", object->height, 0);
  bl_xml_put_bool_or (out, "visible", object->visible, TRUE);
  if (object->tile.tileset != 0)
    {
      bl_xml_put_int (out, "tileset", object->tile.tileset);
      bl_xml_put_int (out, "tile", object->tile.tile);
    }
  bl_xml_put_set (out, "flips", object->tile.flips, flips);
  bl_xml_put_int_or (out, "sprite", object->sprite, 0);
  bl_xml_put_int_or (out, "animation-id", object->animation, 0);
  bl_write_properties (out, object->properties);
  for (guint i = 0; i < object->points->len; i++)
    {
      bl_xml_open (out, "point");
      bl_xml_put_int (out, "x", g_array_index (object->points, BlPoint, i).x);
      bl_xml_put_int (out, "y", g_array_index (object->points, BlPoint, i).y);
      bl_xml_close (out);
    }
  bl_xml_close (out);
}

static void
read_tile (BlXml *xml, BlCell *tile)
{
  const BlTileset *tileset =
      bl_xml_string (xml, "tileset", NULL) == NULL ? NULL : bl_read_tileset_reference (xml);

  if (tileset != NULL)
    {
      tile->tileset = tileset->id;
      tile->tile = bl_xml_int (xml, "tile", 0, (int) tileset->tiles->len - 1);
    }
  tile->flips = bl_xml_set (xml, "flips", flips);
}

/* Version 1 named the animation. With a name that the sprite lacked, the actor chose by its motion. */
static guint
read_animation_name (BlXml *xml, const BlSprite *sprite)
{
  g_autofree char *name = NULL;

  bl_read_text (xml, "animation", &name);

  const BlAnimation *named = sprite == NULL || *name == '\0' ? NULL : bl_sprite_find_animation (sprite, name);

  return named == NULL ? 0 : named->id;
}

static void
read_sprite (BlXml *xml, BlObject *object)
{
  const BlProject *project = bl_reader_project (xml);

  object->sprite = bl_read_sprite_reference (xml);

  const BlSprite *sprite = bl_project_find_sprite (project, bl_object_sprite (project, object));

  object->animation = bl_xml_int_or (xml, "animation-id", 1, BL_MAX_ID, read_animation_name (xml, sprite));
  if (object->animation != 0 && (sprite == NULL || bl_sprite_animation_index (sprite, object->animation) < 0))
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the sprite of object %u has no animation with the id %u"),
                 object->id, object->animation);
}

gpointer
bl_read_object (BlXml *xml, gpointer parent)
{
  BlProjectReader *reader = bl_xml_get_data (xml);
  BlLayer *layer = parent;
  BlObject *object = bl_object_new (bl_xml_int (xml, "id", 0, G_MAXINT), BL_SHAPE_RECTANGLE);

  g_ptr_array_add (layer->objects, object);
  if (!g_hash_table_add (reader->object_ids, GUINT_TO_POINTER (object->id)))
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("two objects of level “%s” have the id %u"),
                 bl_reader_level (xml)->name, object->id);
  bl_read_text (xml, "name", &object->name);
  bl_read_text (xml, "type", &object->type);
  object->shape = bl_xml_choice_or (xml, "shape", shapes, BL_SHAPE_RECTANGLE);
  object->x = bl_read_position (xml, "x");
  object->y = bl_read_position (xml, "y");
  object->width = bl_xml_int_or (xml, "width", 0, BL_MAX_POSITION, 0);
  object->height = bl_xml_int_or (xml, "height", 0, BL_MAX_POSITION, 0);
  object->visible = bl_xml_bool_or (xml, "visible", TRUE);
  read_tile (xml, &object->tile);
  read_sprite (xml, object);
  return object;
}

static gpointer
read_point (BlXml *xml, gpointer parent)
{
  BlObject *object = parent;
  BlPoint point = { bl_read_position (xml, "x"), bl_read_position (xml, "y") };

  if (object->shape != BL_SHAPE_POLYLINE && object->shape != BL_SHAPE_POLYGON)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("object %u has points, but is no polyline or polygon"),
                 object->id);
  g_array_append_val (object->points, point);
  return NULL;
}

const BlXmlElement bl_object_children[] = {
  BL_PROPERTIES_OF (BlObject),
  { "point", read_point },
  { 0 },
};
