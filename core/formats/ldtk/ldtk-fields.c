/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns the fields of entities and levels into properties, and their points into objects. */
#include "core/formats/ldtk/ldtk-reader.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>

#define HASHED_IDS 99999 /* few enough digits to type in a rule */
#define MAX_CELL_PLACE (2 * BL_MAX_LEVEL_SIDE)

guint
bl_ldtk_choose_id (BlLdtkReader *reader, const char *key)
{
  guint id = g_str_hash (key) % HASHED_IDS + 1;

  if (g_hash_table_contains (reader->taken_ids, GUINT_TO_POINTER (id)))
    id = HASHED_IDS + g_hash_table_size (reader->taken_ids);
  g_hash_table_add (reader->taken_ids, GUINT_TO_POINTER (id));
  return id;
}

/* The field that is being read. */
typedef struct
{
  BlLdtkReader *reader;
  BlTiledPart *part;
  const BlLdtkEntityPlace *place;
  const char *type; /* of its value, or of each item of an array */
} Field;

static BlPoint
read_cell (BlLdtkReader *reader, JsonObject *point)
{
  return (BlPoint){ bl_ldtk_need_int (reader, point, "cx", -MAX_CELL_PLACE, MAX_CELL_PLACE),
                    bl_ldtk_need_int (reader, point, "cy", -MAX_CELL_PLACE, MAX_CELL_PLACE) };
}

/* Adds an object, and a property that points at it. */
static BlTiledObject *
add_linked_object (const Field *field, const char *name, BlShape shape)
{
  BlTiledObject *object = bl_tiled_add_object (field->place->layer);
  g_autofree char *key = g_strconcat (field->place->iid, name, NULL);
  g_autofree char *full_name = g_strconcat (field->part->class, ".", name, NULL);

  object->id = bl_ldtk_choose_id (field->reader, key);
  object->shape = shape;
  bl_set_string (&object->part.name, full_name);
  bl_ldtk_set_int_property (field->reader, field->part, name, BL_PROPERTY_OBJECT, (int) object->id);
  return object;
}

static void
read_point (const Field *field, const char *name, JsonObject *point)
{
  BlPoint cell = read_cell (field->reader, point);
  g_autofree char *text = g_strdup_printf ("%d,%d", cell.x, cell.y);

  if (field->place == NULL)
    {
      bl_ldtk_set_property (field->reader, field->part, name, BL_PROPERTY_STRING, text);
      return;
    }

  BlTiledObject *object = add_linked_object (field, name, BL_SHAPE_POINT);
  int half = field->place->grid_size / 2;

  object->x = cell.x * field->place->grid_size + half;
  object->y = cell.y * field->place->grid_size + half;
}

/* The line starts at the entity's foot, and passes through each point's cell as the foot lies in its own. */
static void
read_path (const Field *field, const char *name, JsonArray *points, JsonObject *definition)
{
  const BlLdtkEntityPlace *place = field->place;
  const char *mode = bl_ldtk_get_string (field->reader, definition, "editorDisplayMode", "");
  const char *path_property = bl_parameter_info (BL_PARAMETER_PATH)->property;
  BlTiledObject *path = add_linked_object (
      field, name, g_str_equal (mode, "PointPathLoop") ? BL_SHAPE_POLYGON : BL_SHAPE_POLYLINE);

  path->x = place->foot.x;
  path->y = place->foot.y;
  g_array_append_vals (path->points, &(BlTiledPoint){ 0 }, 1);
  for (guint i = 0; i < bl_ldtk_count (points); i++)
    {
      if (json_array_get_null_element (points, i))
        continue;

      BlPoint cell = read_cell (field->reader, bl_ldtk_get_item (field->reader, points, i));
      BlTiledPoint point = { (double) (cell.x - place->cell.x) * place->grid_size,
                             (double) (cell.y - place->cell.y) * place->grid_size };

      g_array_append_val (path->points, point);
    }
  if (g_str_has_prefix (mode, "PointPath")
      && bl_properties_find (field->part->properties, path_property) == NULL)
    bl_ldtk_set_int_property (field->reader, field->part, path_property, BL_PROPERTY_OBJECT, (int) path->id);
}

/* A link stays within its level. One that leaves it names the other level, which is what an exit needs. */
static void
read_reference (const Field *field, const char *name, JsonObject *reference)
{
  BlLdtkReader *reader = field->reader;
  gpointer id =
      g_hash_table_lookup (reader->entity_ids, bl_ldtk_get_string (reader, reference, "entityIid", ""));
  const char *level =
      g_hash_table_lookup (reader->level_names, bl_ldtk_get_string (reader, reference, "levelIid", ""));

  if (id != NULL)
    bl_ldtk_set_int_property (reader, field->part, name, BL_PROPERTY_OBJECT, GPOINTER_TO_INT (id));
  else if (level == NULL || level == reader->level->part.name)
    bl_ldtk_warn (reader, _ ("references to entities that are not there are not kept"));
  else
    {
      bl_ldtk_set_property (reader, field->part, name, BL_PROPERTY_STRING, level);
      bl_ldtk_warn (reader, _ ("a reference to an entity of another level became that level’s name"));
    }
}

static void
read_tile (const Field *field, const char *name, JsonObject *tile)
{
  static const char *const members[] = { "x", "y", "w", "h" };
  const BlLdtkTileset *tileset = bl_ldtk_look_up (field->reader, field->reader->tilesets, tile, "tilesetUid");
  g_autoptr (GString) text = g_string_new (tileset == NULL ? "" : bl_ldtk_get_tileset_name (tileset));

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    g_string_append_printf (text, "%c%d", i == 0 ? '/' : ',',
                            bl_ldtk_need_int (field->reader, tile, members[i], G_MININT, G_MAXINT));
  bl_ldtk_set_property (field->reader, field->part, name, BL_PROPERTY_STRING, text->str);
}

/* Text and enums are strings, and so is a value that does not fit its type. */
static void
read_scalar (const Field *field, const char *name, JsonNode *node)
{
  static const char *const types[] = { [BL_PROPERTY_INT] = "Int",
                                       [BL_PROPERTY_FLOAT] = "Float",
                                       [BL_PROPERTY_BOOL] = "Bool",
                                       [BL_PROPERTY_COLOUR] = "Color",
                                       [BL_PROPERTY_FILE] = "FilePath" };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const char *text = bl_ldtk_as_string (node);
  BlPropertyType type = BL_PROPERTY_STRING;

  if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    text = json_node_get_boolean (node) ? "true" : "false";
  else if (text == NULL)
    text = g_ascii_formatd (digits, sizeof digits, "%.15g", json_node_get_double (node));
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_strcmp0 (types[i], field->type) == 0)
      type = i;

  g_autofree char *parsed = bl_property_parse (type, text);

  bl_ldtk_set_property (field->reader, field->part, name, parsed == NULL ? BL_PROPERTY_STRING : type,
                        parsed == NULL ? text : parsed);
}

static void
read_value (const Field *field, const char *name, JsonNode *node)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;

  if (JSON_NODE_HOLDS_VALUE (node))
    read_scalar (field, name, node);
  else if (object != NULL && g_str_equal (field->type, "Point"))
    read_point (field, name, object);
  else if (object != NULL && g_str_equal (field->type, "EntityRef"))
    read_reference (field, name, object);
  else if (object != NULL && g_str_equal (field->type, "Tile"))
    read_tile (field, name, object);
  else if (!JSON_NODE_HOLDS_NULL (node))
    bl_ldtk_warn (field->reader, _ ("fields of an unknown type are not kept"));
}

static void
read_array (const Field *field, const char *name, JsonArray *items, JsonObject *definition)
{
  if (field->place != NULL && g_str_equal (field->type, "Point") && bl_ldtk_count (items) > 0)
    {
      read_path (field, name, items, definition);
      return;
    }
  for (guint i = 0; i < bl_ldtk_count (items) && field->reader->error == NULL; i++)
    {
      g_autofree char *item_name = g_strdup_printf ("%s.%u", name, i + 1);

      read_value (field, item_name, json_array_get_element (items, i));
    }
}

void
bl_ldtk_read_fields (BlLdtkReader *reader, JsonObject *owner, BlTiledPart *part,
                     const BlLdtkEntityPlace *place)
{
  JsonArray *instances = bl_ldtk_get_list (reader, owner, "fieldInstances");
  JsonObject *instance;

  for (guint i = 0; (instance = bl_ldtk_get_item (reader, instances, i)) != NULL; i++)
    {
      const char *name = bl_ldtk_get_string (reader, instance, "__identifier", "");
      const char *type = bl_ldtk_get_string (reader, instance, "__type", "");
      const char *inner = g_str_has_prefix (type, "Array<") ? type + strlen ("Array<") : type;
      g_autofree char *item_type = g_strndup (inner, strcspn (inner, ">"));
      JsonNode *value = bl_ldtk_get_member (instance, "__value");
      Field field = { reader, part, place, item_type };

      if (value != NULL && JSON_NODE_HOLDS_ARRAY (value))
        read_array (&field, name, json_node_get_array (value),
                    bl_ldtk_look_up (reader, reader->field_definitions, instance, "defUid"));
      else if (value != NULL)
        read_value (&field, name, value);
    }
}
