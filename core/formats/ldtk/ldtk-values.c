/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the members of JSON objects, checking their types and ranges, and sets properties. */
#include "core/formats/ldtk/ldtk-reader.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>
#include <math.h>

void
bl_ldtk_fail (BlLdtkReader *reader, BlError code, const char *format, ...)
{
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (BL_ERROR, code, format, arguments);
  va_end (arguments);
  if (reader->layer_name != NULL)
    g_prefix_error (&reader->error, _ ("layer “%s”: "), reader->layer_name);
  if (reader->level != NULL)
    g_prefix_error (&reader->error, _ ("level “%s”: "), reader->level->part.name);
  g_prefix_error (&reader->error, "%s: ", reader->path);
}

void
bl_ldtk_warn (const BlLdtkReader *reader, const char *text)
{
  if (reader->layer_name != NULL)
    bl_tiled_warn (reader->file->warnings, text, 1, _ ("layer “%s”"), reader->layer_name);
  else
    bl_tiled_warn (reader->file->warnings, text, 1, _ ("level “%s”"), reader->level->part.name);
}

JsonNode *
bl_ldtk_get_member (JsonObject *object, const char *name)
{
  JsonNode *node = object == NULL ? NULL : json_object_get_member (object, name);

  return node == NULL || JSON_NODE_HOLDS_NULL (node) ? NULL : node;
}

static JsonNode *
get_typed (BlLdtkReader *reader, JsonObject *object, const char *name, GType type)
{
  JsonNode *node = bl_ldtk_get_member (object, name);

  if (node == NULL || json_node_get_value_type (node) == type)
    return node;
  bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("“%s” is not of the type that LDtk gives it"), name);
  return NULL;
}

JsonObject *
bl_ldtk_get_object (BlLdtkReader *reader, JsonObject *object, const char *name)
{
  JsonNode *node = get_typed (reader, object, name, JSON_TYPE_OBJECT);

  return node == NULL ? NULL : json_node_get_object (node);
}

JsonArray *
bl_ldtk_get_list (BlLdtkReader *reader, JsonObject *object, const char *name)
{
  JsonNode *node = get_typed (reader, object, name, JSON_TYPE_ARRAY);

  return node == NULL ? NULL : json_node_get_array (node);
}

guint
bl_ldtk_count (JsonArray *list)
{
  return list == NULL ? 0 : json_array_get_length (list);
}

JsonObject *
bl_ldtk_get_item (BlLdtkReader *reader, JsonArray *list, guint index)
{
  if (reader->error != NULL || index >= bl_ldtk_count (list))
    return NULL;
  if (JSON_NODE_HOLDS_OBJECT (json_array_get_element (list, index)))
    return json_array_get_object_element (list, index);
  bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("an item of a list is not a JSON object"));
  return NULL;
}

const char *
bl_ldtk_as_string (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                          : NULL;
}

const char *
bl_ldtk_get_string (BlLdtkReader *reader, JsonObject *object, const char *name, const char *fallback)
{
  JsonNode *node = get_typed (reader, object, name, G_TYPE_STRING);

  return node == NULL ? fallback : json_node_get_string (node);
}

gboolean
bl_ldtk_get_bool (BlLdtkReader *reader, JsonObject *object, const char *name, gboolean fallback)
{
  JsonNode *node = get_typed (reader, object, name, G_TYPE_BOOLEAN);

  return node == NULL ? fallback : json_node_get_boolean (node);
}

gint32
bl_ldtk_get_colour (BlLdtkReader *reader, JsonObject *object, const char *name, gint32 fallback)
{
  const char *text = bl_ldtk_get_string (reader, object, name, NULL);
  guint64 colour = fallback;

  if (text != NULL
      && (*text != '#' || !g_ascii_string_to_unsigned (text + 1, 16, 0, 0xffffff, &colour, NULL)))
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("“%s” is not a colour such as #rrggbb"), name);
  return (gint32) colour;
}

/* Returns NAN unless the node is a number. */
static double
as_number (JsonNode *node)
{
  GType type = node == NULL ? G_TYPE_INVALID : json_node_get_value_type (node);

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;
}

static double
check_number (BlLdtkReader *reader, const char *name, double number, double least, double most)
{
  if (number >= least && number <= most)
    return number;
  if (isnan (number))
    bl_ldtk_fail (reader, BL_ERROR_DAMAGED, _ ("“%s” lacks a number"), name);
  else
    bl_ldtk_fail (reader, BL_ERROR_LIMIT, _ ("“%s” is %.10g, but must be from %.10g to %.10g"), name, number,
                  least, most);
  return least;
}

double
bl_ldtk_get_double (BlLdtkReader *reader, JsonObject *object, const char *name, double least, double most,
                    double fallback)
{
  JsonNode *node = bl_ldtk_get_member (object, name);

  return node == NULL ? fallback : check_number (reader, name, as_number (node), least, most);
}

int
bl_ldtk_get_int (BlLdtkReader *reader, JsonObject *object, const char *name, int least, int most,
                 int fallback)
{
  return (int) bl_ldtk_get_double (reader, object, name, least, most, fallback);
}

int
bl_ldtk_need_int (BlLdtkReader *reader, JsonObject *object, const char *name, int least, int most)
{
  return (int) check_number (reader, name, as_number (bl_ldtk_get_member (object, name)), least, most);
}

/* bl_json_load() has made CSV of the most frequent lists. */
void
bl_ldtk_need_numbers (BlLdtkReader *reader, JsonObject *object, const char *name, double least, double most,
                      double *numbers, guint count)
{
  const char *csv = bl_ldtk_as_string (bl_ldtk_get_member (object, name));
  JsonArray *list = csv != NULL ? NULL : bl_ldtk_get_list (reader, object, name);

  for (guint i = 0; i < count; i++)
    {
      double number = i < bl_ldtk_count (list) ? as_number (json_array_get_element (list, i)) : NAN;
      char *end = NULL;

      if (csv != NULL && g_ascii_isdigit (*csv))
        {
          number = (double) g_ascii_strtoull (csv, &end, 10);
          csv = end + strspn (end, ", ");
        }
      numbers[i] = check_number (reader, name, number, least, most);
    }
}

BlPoint
bl_ldtk_need_point (BlLdtkReader *reader, JsonObject *object, const char *name)
{
  double numbers[2];

  bl_ldtk_need_numbers (reader, object, name, -BL_MAX_POSITION, BL_MAX_POSITION, numbers, 2);
  return (BlPoint){ (int) numbers[0], (int) numbers[1] };
}

gpointer
bl_ldtk_look_up (BlLdtkReader *reader, GHashTable *table, JsonObject *object, const char *name)
{
  return g_hash_table_lookup (table,
                              GINT_TO_POINTER (bl_ldtk_get_int (reader, object, name, -1, G_MAXINT, -1)));
}

static gboolean
is_own_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (int i = 0; i < BL_PARAMETER_COUNT; i++)
    if (g_str_equal (name, bl_parameter_info (i)->property))
      return TRUE;
  return bl_flag_from_name (lower) != 0;
}

/* LDtk allows no hyphen in a name, so “jump_height” stands for “jump-height”. */
void
bl_ldtk_set_property (BlLdtkReader *reader, BlTiledPart *part, const char *name, BlPropertyType type,
                      const char *value)
{
  g_autofree char *hyphenated = g_strdelimit (g_strdup (name), "_", '-');
  g_autoptr (GError) error = NULL;

  if (!bl_tiled_set_property (part,
                              strchr (name, '_') != NULL && is_own_name (hyphenated) ? hyphenated : name,
                              bl_tiled_property_types[type], value, &error))
    bl_ldtk_fail (reader, error->code, "%s", error->message);
}

void
bl_ldtk_set_int_property (BlLdtkReader *reader, BlTiledPart *part, const char *name, BlPropertyType type,
                          int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  bl_ldtk_set_property (reader, part, name, type, text);
}

void
bl_ldtk_take_tags (BlLdtkReader *reader, JsonObject *object, const char *name, BlTiledPart *part)
{
  JsonArray *tags = bl_ldtk_get_list (reader, object, name);

  for (guint i = 0; i < bl_ldtk_count (tags) && reader->error == NULL; i++)
    {
      const char *tag = bl_ldtk_as_string (json_array_get_element (tags, i));

      if (tag != NULL)
        bl_ldtk_set_property (reader, part, tag, BL_PROPERTY_BOOL, "true");
    }
}
