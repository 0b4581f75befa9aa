/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tiled's JSON says what its XML says, so it is replayed as elements through the same tables. */
#include "core/formats/json-file.h"
#include "core/formats/tiled/tmx-parser.h"

#include <glib/gi18n.h>

typedef void (*EmitFunc) (BlXml *xml, JsonObject *object);

static JsonObject *
as_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static JsonArray *
as_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

/* Returns NULL if the member is not a string. */
static const char *
get_string (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                          : NULL;
}

/* Returns the value as an XML attribute would have it, or NULL for an array or an object. */
static char *
to_text (JsonNode *node)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node))
    return NULL;
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return g_utf8_make_valid (json_node_get_string (node), -1);
  if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    return g_strdup (json_node_get_boolean (node) ? "true" : "false");
  return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", json_node_get_double (node)));
}

static void
append_value (GString *text, JsonNode *node, char after)
{
  g_autofree char *value = to_text (node);

  g_string_append_printf (text, "%s%c", value == NULL ? "?" : value, after);
}

/* Joins numbers as “1,2,3”, and points as “1,2 3,4”. */
static char *
join (JsonArray *array)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      JsonObject *point = as_object (json_array_get_element (array, i));

      append_value (
          text, point == NULL ? json_array_get_element (array, i) : json_object_get_member (point, "x"), ',');
      if (point != NULL)
        append_value (text, json_object_get_member (point, "y"), ' ');
    }
  return g_string_free (g_string_truncate (text, MAX (text->len, 1) - 1), FALSE);
}

/* Takes the value, which may be NULL. Of two attributes with one name, the first counts. */
static void
add_attribute (GPtrArray *attributes, const char *name, char *value)
{
  if (value == NULL)
    return;
  g_ptr_array_add (attributes, g_strdup (name));
  g_ptr_array_add (attributes, value);
}

/* Starts an element. Its attributes are `pairs`, names and values up to a NULL name, and then the plain
 * members of `object`, if any. */
static void
start_with (BlXml *xml, const char *element, JsonObject *object, const char *const *pairs)
{
  g_autoptr (GPtrArray) attributes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GList) names = object == NULL ? NULL : json_object_get_members (object);

  for (; pairs[0] != NULL; pairs += 2)
    add_attribute (attributes, pairs[0], g_strdup (pairs[1]));
  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *node = json_object_get_member (object, name->data);
      gboolean is_list =
          g_strv_contains ((const char *const[]){ "wangid", "terrain", "useAs", NULL }, name->data);

      if (!g_str_equal (name->data, "data"))
        add_attribute (attributes, name->data,
                       is_list && as_array (node) != NULL ? join (as_array (node)) : to_text (node));
    }
  bl_xml_emit_start (xml, element, attributes);
}

#define START(xml, element, object, ...)                                                                     \
  start_with (xml, element, object, (const char *const[]){ __VA_ARGS__, NULL })

/* Hides the "type" that says what kind of thing it is, which in XML would be its class. */
#define NO_TYPE "type", ""

/* Emits an element for each item of a list, and calls `emit` for its children. If `element` is NULL, `emit`
 * starts and ends it too. */
static void
emit_list (BlXml *xml, JsonObject *parent, const char *list, const char *element, EmitFunc emit)
{
  JsonNode *node = json_object_get_member (parent, list);
  JsonArray *items = as_array (node);

  if (node != NULL && items == NULL && !JSON_NODE_HOLDS_NULL (node))
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("“%s” is not a list"), list);
  for (guint i = 0; items != NULL && i < json_array_get_length (items) && !bl_xml_failed (xml); i++)
    {
      JsonObject *item = as_object (json_array_get_element (items, i));

      if (item == NULL)
        {
          bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("an item of “%s” is not a JSON object"), list);
          return;
        }
      if (element != NULL)
        START (xml, element, item, NULL);
      if (emit != NULL)
        emit (xml, item);
      if (element != NULL)
        bl_xml_emit_end (xml);
    }
}

static void
emit_wrapped_list (BlXml *xml, JsonObject *parent, const char *list, const char *wrapper, const char *element,
                   EmitFunc emit)
{
  if (!json_object_has_member (parent, list))
    return;
  START (xml, wrapper, NULL, NULL);
  emit_list (xml, parent, list, element, emit);
  bl_xml_emit_end (xml);
}

/* Before Tiled 1.2, properties and tiles were the members of an object, and their types those of another. */
static void
emit_old_properties (BlXml *xml, JsonObject *values, JsonObject *types)
{
  g_autoptr (GList) names = json_object_get_members (values);

  START (xml, "properties", NULL, NULL);
  for (const GList *name = names; name != NULL; name = name->next)
    {
      g_autofree char *value = to_text (json_object_get_member (values, name->data));
      g_autofree char *valid = g_utf8_make_valid (name->data, -1);

      START (xml, "property", NULL, "name", valid, "value", value, "type",
             types == NULL ? NULL : get_string (types, name->data));
      bl_xml_emit_end (xml);
    }
  bl_xml_emit_end (xml);
}

static const char *
guess_type (JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (JSON_NODE_HOLDS_OBJECT (node))
    return "class";
  if (JSON_NODE_HOLDS_ARRAY (node))
    return "list";
  if (type == G_TYPE_BOOLEAN)
    return "bool";
  if (type == G_TYPE_INT64)
    return "int";
  return type == G_TYPE_DOUBLE ? "float" : "string";
}

/* The value of a property that is a class has its members' values, without their types. */
static void
emit_class_value (BlXml *xml, JsonObject *members)
{
  g_autoptr (GList) names = members == NULL ? NULL : json_object_get_members (members);

  if (names == NULL)
    return;
  START (xml, "properties", NULL, NULL);
  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *node = json_object_get_member (members, name->data);
      g_autofree char *value = to_text (node);
      g_autofree char *valid = g_utf8_make_valid (name->data, -1);

      START (xml, "property", NULL, "name", valid, "value", value, "type", guess_type (node));
      emit_class_value (xml, as_object (node));
      bl_xml_emit_end (xml);
    }
  bl_xml_emit_end (xml);
}

static void
emit_property (BlXml *xml, JsonObject *property)
{
  emit_class_value (xml, as_object (json_object_get_member (property, "value")));
}

static void
emit_properties (BlXml *xml, JsonObject *owner)
{
  JsonObject *old = as_object (json_object_get_member (owner, "properties"));

  if (old != NULL)
    emit_old_properties (xml, old, as_object (json_object_get_member (owner, "propertytypes")));
  else
    emit_wrapped_list (xml, owner, "properties", "properties", "property", emit_property);
}

static void
emit_image (BlXml *xml, JsonObject *owner)
{
  g_autofree char *width = to_text (json_object_get_member (owner, "imagewidth"));
  g_autofree char *height = to_text (json_object_get_member (owner, "imageheight"));

  START (xml, "image", NULL, "source", get_string (owner, "image"), "width", width, "height", height, "trans",
         get_string (owner, "transparentcolor"));
  bl_xml_emit_end (xml);
}

static void
emit_shape (BlXml *xml, JsonObject *object)
{
  static const char *const shapes[] = { "capsule", "ellipse", "point", "polygon", "polyline", "text" };

  emit_properties (xml, object);
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      JsonNode *node = json_object_get_member (object, shapes[i]);
      g_autofree char *points = as_array (node) == NULL ? NULL : join (as_array (node));

      if (node == NULL || JSON_NODE_HOLDS_NULL (node)
          || (JSON_NODE_HOLDS_VALUE (node) && !json_node_get_boolean (node)))
        continue;
      START (xml, shapes[i], NULL, "points", points);
      bl_xml_emit_end (xml);
    }
}

static void
emit_member (BlXml *xml, JsonObject *parent, const char *name, EmitFunc emit)
{
  JsonObject *object = as_object (json_object_get_member (parent, name));

  if (object == NULL)
    return;
  START (xml, name, object, NULL);
  if (emit != NULL)
    emit (xml, object);
  bl_xml_emit_end (xml);
}

static void
emit_objects (BlXml *xml, JsonObject *layer)
{
  emit_list (xml, layer, "objects", "object", emit_shape);
}

static void
emit_tile (BlXml *xml, JsonObject *tile)
{
  emit_properties (xml, tile);
  emit_image (xml, tile);
  emit_wrapped_list (xml, tile, "animation", "animation", "frame", NULL);
  emit_member (xml, tile, "objectgroup", emit_objects);
}

static void
emit_old_tiles (BlXml *xml, JsonObject *tileset, const char *member)
{
  JsonObject *tiles = as_object (json_object_get_member (tileset, member));
  g_autoptr (GList) ids = tiles == NULL ? NULL : json_object_get_members (tiles);
  gboolean is_properties = !g_str_equal (member, "tiles");
  JsonObject *types = as_object (json_object_get_member (tileset, "tilepropertytypes"));

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      JsonObject *tile = as_object (json_object_get_member (tiles, id->data));

      START (xml, "tile", is_properties ? NULL : tile, "id", id->data);
      if (tile != NULL && is_properties)
        emit_old_properties (xml, tile,
                             types == NULL ? NULL : as_object (json_object_get_member (types, id->data)));
      else if (tile != NULL)
        emit_tile (xml, tile);
      bl_xml_emit_end (xml);
    }
}

static void
emit_wang_set (BlXml *xml, JsonObject *set)
{
  emit_properties (xml, set);
  emit_list (xml, set, "colors", "wangcolor", emit_properties);
  emit_list (xml, set, "edgecolors", "wangedgecolor", NULL);
  emit_list (xml, set, "cornercolors", "wangcornercolor", NULL);
  emit_list (xml, set, "wangtiles", "wangtile", NULL);
}

static void
emit_tileset (BlXml *xml, JsonObject *tileset)
{
  START (xml, "tileset", tileset, NO_TYPE);
  emit_properties (xml, tileset);
  emit_image (xml, tileset);
  emit_member (xml, tileset, "tileoffset", NULL);
  emit_wrapped_list (xml, tileset, "terrains", "terraintypes", "terrain", emit_properties);
  emit_old_tiles (xml, tileset, "tileproperties");
  if (as_object (json_object_get_member (tileset, "tiles")) != NULL)
    emit_old_tiles (xml, tileset, "tiles");
  else
    emit_list (xml, tileset, "tiles", "tile", emit_tile);
  emit_wrapped_list (xml, tileset, "wangsets", "wangsets", "wangset", emit_wang_set);
  bl_xml_emit_end (xml);
}

static void
emit_cells (BlXml *xml, JsonObject *owner)
{
  const char *cells = get_string (owner, "data");

  if (cells != NULL)
    bl_xml_emit_text (xml, cells);
  else if (json_object_has_member (owner, "data"))
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("a layer’s “data” is not a list of tiles’ numbers"));
}

static void
emit_layer (BlXml *xml, JsonObject *layer)
{
  static const char *const kinds[] = { "tilelayer", "objectgroup", "imagelayer", "group", NULL };
  const char *kind = get_string (layer, "type");
  const char *encoding = get_string (layer, "encoding");

  if (kind == NULL || !g_strv_contains (kinds, kind))
    {
      bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("a layer’s “type” is missing or unknown"));
      return;
    }
  START (xml, g_str_equal (kind, "tilelayer") ? "layer" : kind, layer, NO_TYPE);
  emit_properties (xml, layer);
  emit_image (xml, layer);
  emit_objects (xml, layer);
  emit_list (xml, layer, "layers", NULL, emit_layer);
  START (xml, "data", NULL, "encoding", encoding == NULL ? "csv" : encoding, "compression",
         get_string (layer, "compression"));
  emit_cells (xml, layer);
  emit_list (xml, layer, "chunks", "chunk", emit_cells);
  bl_xml_emit_end (xml);
  bl_xml_emit_end (xml);
}

/* Old files do not name their type. */
static void
emit_file (BlXml *xml, gpointer source)
{
  JsonObject *root = source;

  if (root != NULL && json_object_has_member (root, "layers") && json_object_has_member (root, "tilewidth"))
    {
      START (xml, "map", root, NO_TYPE);
      emit_properties (xml, root);
      emit_list (xml, root, "tilesets", NULL, emit_tileset);
      emit_list (xml, root, "layers", NULL, emit_layer);
      bl_xml_emit_end (xml);
    }
  else if (root != NULL && json_object_has_member (root, "object"))
    {
      START (xml, "template", NULL, NULL);
      emit_member (xml, root, "tileset", NULL);
      emit_member (xml, root, "object", emit_shape);
      bl_xml_emit_end (xml);
    }
  else if (root != NULL && json_object_has_member (root, "tilewidth"))
    emit_tileset (xml, root);
  else
    bl_xml_fail (xml, BL_ERROR_UNSUPPORTED, _ ("this JSON is not a Tiled map, tileset or template"));
}

static void
emit_class_members (BlXml *xml, JsonObject *class)
{
  emit_list (xml, class, "members", "property", emit_property);
}

/* A project has no XML form, so its elements are named after its JSON. */
static void
emit_project (BlXml *xml, gpointer root)
{
  START (xml, "project", root, NULL);
  if (root != NULL)
    emit_list (xml, root, "propertyTypes", "propertyType", emit_class_members);
  bl_xml_emit_end (xml);
}

gboolean
bl_tmx_read_json (const char *path, const BlXmlElement *roots, BlTmxReader *reader, GError **error)
{
  static const char *const number_lists[] = { "data", NULL };
  g_autoptr (JsonParser) parser = bl_json_load (path, number_lists, reader->task, error);

  return parser != NULL
         && bl_xml_replay (path, roots, reader, reader->project_path != NULL ? emit_project : emit_file,
                           as_object (json_parser_get_root (parser)), reader->task, error);
}
