/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads objects, and the templates that they start from. */
#include "core/formats/file-io.h"
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>
#include <math.h>

/* A tileset that only a template names gets global ids from here, past those of any real map. */
#define FIRST_SPARE_GID (BL_GID_TILE - (BL_MAX_TILESETS + 1) * BL_MAX_TILES)

static gpointer read_object (BlXml *xml, gpointer layer);

static gboolean
parse_coordinate (const char **text, double *value)
{
  char *end;

  *value = g_ascii_strtod (*text, &end);
  if (end == *text || !(fabs (*value) <= BL_MAX_POSITION))
    return FALSE;
  *text = end;
  return TRUE;
}

static gpointer
read_points (BlXml *xml, BlTiledObject *object, BlShape shape)
{
  const char *text = bl_xml_string (xml, "points", "");
  BlTiledPoint point;

  object->shape = shape;
  g_array_set_size (object->points, 0);
  while (text[strspn (text, " ")] != '\0')
    {
      if (!parse_coordinate (&text, &point.x) || *text++ != ',' || !parse_coordinate (&text, &point.y))
        {
          bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the points of object %u are not pairs such as “16,32”"),
                       object->id);
          break;
        }
      g_array_append_val (object->points, point);
    }
  return NULL;
}

static gpointer
read_polygon (BlXml *xml, gpointer object)
{
  return read_points (xml, object, BL_SHAPE_POLYGON);
}

static gpointer
read_polyline (BlXml *xml, gpointer object)
{
  return read_points (xml, object, BL_SHAPE_POLYLINE);
}

static gpointer
read_ellipse (BlXml *xml, gpointer object)
{
  ((BlTiledObject *) object)->shape = BL_SHAPE_ELLIPSE;
  return NULL;
}

static gpointer
read_point (BlXml *xml, gpointer object)
{
  ((BlTiledObject *) object)->shape = BL_SHAPE_POINT;
  return NULL;
}

static gpointer
note_text (BlXml *xml, gpointer part)
{
  ((BlTiledPart *) part)->losses |= BL_LOST_TEXT;
  return NULL;
}

static gpointer
note_capsule (BlXml *xml, gpointer part)
{
  ((BlTiledPart *) part)->losses |= BL_LOST_CAPSULE;
  return NULL;
}

static const BlXmlElement object_children[] = {
  BL_TMX_PROPERTIES,           { "capsule", note_capsule },
  { "ellipse", read_ellipse }, { "point", read_point },
  { "polygon", read_polygon }, { "polyline", read_polyline },
  { "text", note_text },       { 0 },
};

const BlXmlElement bl_tmx_object_layer_children[] = {
  BL_TMX_PROPERTIES,
  { "object", read_object, object_children },
  { 0 },
};

static gpointer
start_template (BlXml *xml, gpointer reader)
{
  return bl_tiled_add_layer (((BlTmxReader *) reader)->map, NULL, BL_TILED_OBJECTS);
}

static BlTiledObject *
get_only_object (const BlTiledMap *template)
{
  const BlTiledLayer *layer = template->layers->len == 0 ? NULL : template->layers->pdata[0];

  return layer == NULL || layer->objects->len == 0 ? NULL : layer->objects->pdata[0];
}

static gboolean
is_same_tileset (const BlTiledTileset *a, const BlTiledTileset *b)
{
  g_autofree char *first = a->source == NULL ? NULL : bl_file_find (a->path, a->source, NULL);
  g_autofree char *second = bl_file_find (b->path, b->source, NULL);

  if (first == NULL || second == NULL)
    return FALSE;

  g_autoptr (GFile) one = g_file_new_for_path (first);
  g_autoptr (GFile) other = g_file_new_for_path (second);

  return g_file_equal (one, other);
}

/* A template's global id refers to its own tileset, so it is changed to the map's id for that tile. */
static gboolean
renumber_tile (BlTiledMap *map, const BlTiledMap *template, GError **error)
{
  BlTiledObject *object = get_only_object (template);
  const BlTiledTileset *own = template->tilesets->len == 0 ? NULL : template->tilesets->pdata[0];
  BlTiledTileset *shared = NULL;

  if (object == NULL || (object->gid != 0 && (own == NULL || own->source == NULL)))
    return bl_fail (error, BL_ERROR_DAMAGED, _ ("%s has no object, or no tileset for it"), template->path);
  if (object->gid == 0)
    return TRUE;
  for (guint i = 0; shared == NULL && i < map->tilesets->len; i++)
    if (is_same_tileset (map->tilesets->pdata[i], own))
      shared = map->tilesets->pdata[i];
  if (shared == NULL && map->tilesets->len >= BL_MAX_TILESETS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("there are more than %d tilesets"), BL_MAX_TILESETS);
  if (shared == NULL)
    {
      shared = bl_tiled_add_tileset (map);
      shared->first_gid = FIRST_SPARE_GID + map->tilesets->len * BL_MAX_TILES;
      shared->source = g_strdup (own->source);
      bl_set_string (&shared->path, own->path);
    }
  object->gid += shared->first_gid - own->first_gid;
  return TRUE;
}

static gboolean
read_template (const BlTmxReader *reader, BlTiledMap *template, GError **error)
{
  static const BlXmlElement children[] = {
    { "tileset", bl_tmx_read_tileset },
    { "object", read_object, object_children },
    { 0 },
  };
  static const BlXmlElement roots[] = { { "template", start_template, children }, { 0 } };
  g_autofree char *path = bl_file_find (reader->map->path, template->path, error);

  if (path == NULL)
    return FALSE;
  bl_set_string (&template->path, path);
  return bl_tmx_read_file (path, roots,
                           (BlTmxReader){ .map = template, .is_template = TRUE, .task = reader->task }, error)
         && renumber_tile (reader->map, template, error);
}

/* Returns the template's object, or NULL if the file cannot be read. */
static const BlTiledObject *
load_template (BlXml *xml, const char *reference)
{
  const BlTmxReader *reader = bl_xml_get_data (xml);
  BlTiledMap *template = g_hash_table_lookup (reader->map->templates, reference);
  g_autoptr (GError) error = NULL;

  if (template != NULL)
    return get_only_object (template);
  template = bl_tiled_map_new (reference);
  g_hash_table_insert (reader->map->templates, g_strdup (reference), template);
  if (read_template (reader, template, &error))
    return get_only_object (template);
  if (bl_tiled_can_do_without (error))
    bl_tiled_warn (reader->map->warnings,
                   _ ("the objects of such a template keep only what the map says of them"), 1,
                   _ ("the template %s"), error->message);
  else
    bl_xml_fail (xml, error->code, _ ("the template %s"), error->message);
  g_ptr_array_set_size (template->layers, 0);
  return NULL;
}

static void
start_from_template (BlXml *xml, BlTiledObject *object, const char *reference)
{
  const BlTiledObject *template = load_template (xml, reference);
  BlTiledObject blank = *object;

  if (template == NULL)
    return;
  *object = *template;
  object->part = blank.part;
  object->points = g_array_append_vals (blank.points, template->points->data, template->points->len);
  object->part.losses = template->part.losses;
  bl_set_string (&object->part.name, template->part.name);
  bl_set_string (&object->part.class, template->part.class);
  bl_shared_set (&object->part.properties, template->part.properties);
  bl_shared_set (&object->part.property_classes, template->part.property_classes);
}

static gpointer
read_object (BlXml *xml, gpointer layer)
{
  BlTiledObject *object = bl_tiled_add_object (layer);
  const char *template = bl_xml_string (xml, "template", "");
  gboolean has_template = *template != '\0' && !((BlTmxReader *) bl_xml_get_data (xml))->is_template;
  /* Programs that count in signed numbers write a flipped tile as a negative one. */
  guint32 gid = bl_xml_int_or (xml, "gid", G_MININT32, G_MAXUINT32, 0);
  double width = bl_tmx_read_position (xml, "width", 0);
  double height = bl_tmx_read_position (xml, "height", 0);

  if (has_template)
    start_from_template (xml, object, template);
  bl_tmx_read_part (xml, &object->part);
  object->id = bl_xml_int_or (xml, "id", 0, G_MAXINT, 0);
  object->gid = gid == 0 ? object->gid : gid;
  object->x = bl_tmx_read_position (xml, "x", 0);
  object->y = bl_tmx_read_position (xml, "y", 0);
  /* Only a whole size overrides the template's. */
  if (!has_template || (width > 0 && height > 0))
    {
      object->width = width;
      object->height = height;
    }
  object->rotation = bl_tmx_read_position (xml, "rotation", object->rotation);
  object->opacity = bl_tmx_read_opacity (xml, object->opacity);
  object->visible = bl_xml_bool_or (xml, "visible", object->visible);
  return object;
}
