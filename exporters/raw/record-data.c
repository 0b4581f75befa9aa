/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/record-data.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define FIXED_ONE 65536.0
#define OPAQUE 0xff000000u
#define RGB_DIGITS 6

BlRecordData
bl_record_data_new (BlRaw *raw, guint32 start)
{
  return (BlRecordData){ raw, bl_raw_file_new (NULL, raw->layout.is_big_endian), start };
}

void
bl_record_data_clear (BlRecordData *data)
{
  bl_raw_file_free (data->file);
}

void
bl_record_data_append_to (const BlRecordData *data, BlRawFile *file)
{
  g_byte_array_append (file->bytes, data->file->bytes->data, data->file->bytes->len);
}

guint16
bl_raw_number_name (BlRaw *raw, BlByteStore *store, const char *kind, const char *name)
{
  guint count = bl_byte_store_count (store);
  guint number = bl_byte_store_add (store, name, strlen (name) + 1);

  if (number == count)
    bl_constants_add_named (raw->constants, number, "%s_%s", kind, *name == '\0' ? "NONE" : name);
  return number;
}

guint32
bl_record_data_offset (const BlRecordData *data)
{
  return data->start + data->file->bytes->len;
}

guint32
bl_record_data_put_text (const BlRecordData *data, const char *text)
{
  guint32 offset = bl_record_data_offset (data);

  g_byte_array_append (data->file->bytes, (const guint8 *) text, strlen (text) + 1);
  bl_raw_file_align (data->file);
  return offset;
}

static gboolean
is_text (BlPropertyType type)
{
  return type == BL_PROPERTY_STRING || type == BL_PROPERTY_FILE;
}

/* The property must not be text. Returns FALSE if its value does not fit. */
static gboolean
encode_value (const BlProperty *property, guint32 *value)
{
  const char *text = property->value;
  char *end;

  if (property->type == BL_PROPERTY_BOOL)
    *value = g_str_equal (text, "true");
  else if (property->type == BL_PROPERTY_COLOUR)
    {
      text += *text == '#';
      *value = g_ascii_strtoull (text, NULL, 16) | (strlen (text) == RGB_DIGITS ? OPAQUE : 0);
    }
  else
    {
      double number =
          round (g_ascii_strtod (text, &end) * (property->type == BL_PROPERTY_FLOAT ? FIXED_ONE : 1));

      if (*end != '\0' || !(number >= G_MININT32 && number <= G_MAXINT32))
        return FALSE;
      *value = (gint32) number;
    }
  return TRUE;
}

guint32
bl_record_data_put_any_properties (const BlRecordData *data, const BlProperties *properties)
{
  g_autoptr (BlRawFile) records = bl_raw_file_new (NULL, data->file->is_big_endian);

  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);
      guint32 value = 0;
      BlPropertyType type =
          is_text (property->type) || encode_value (property, &value) ? property->type : BL_PROPERTY_STRING;

      bl_raw_file_put (records, bl_raw_number_name (data->raw, data->raw->keys, "KEY", property->name), 2);
      bl_raw_file_put (records, type, 2);
      bl_raw_file_put (records, is_text (type) ? bl_record_data_put_text (data, property->value) : value, 4);
    }

  guint32 offset = bl_record_data_offset (data);

  g_byte_array_append (data->file->bytes, records->bytes->data, records->bytes->len);
  return offset;
}

gboolean
bl_record_data_put_properties (const BlRecordData *data, const BlProperties *properties, guint32 *offset,
                               GError **error)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);
      guint32 value;

      if (!is_text (property->type) && !encode_value (property, &value))
        return bl_fail (error, BL_ERROR_DOES_NOT_FIT,
                        _ ("property “%s” is %s, which does not fit in 32 bits"), property->name,
                        property->value);
    }
  *offset = bl_record_data_put_any_properties (data, properties);
  return TRUE;
}
