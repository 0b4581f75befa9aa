/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level's objects as records of one size, and after them the points, properties and text that they lead to.
 */
#include "core/base/error.h"
#include "core/edit/types/type-edits.h"
#include "exporters/raw/record-data.h"

#include <glib/gi18n.h>

#define HEADER_BYTES 8
#define RECORD_BYTES 44

#define VISIBLE_BIT 0x08

/* The built-in types add nothing, so a project without types of its own gives the bytes that it always did.
 */
static BlObject *
complete_object (const BlProject *project, const BlObject *object)
{
  int type = bl_project_type_index (project, object->type);
  BlObject *whole = bl_shared_copy (object);

  if (type < 0)
    return whole;
  bl_object_take_from_type (whole, project);
  bl_set_string (&whole->type, bl_project_get_type (project, type)->name);
  return whole;
}

static gboolean
put_object (const BlRecordData *data, BlByteStore *types, BlRawFile *records, const BlLayer *layer,
            const BlObject *object, guint palette, GError **error)
{
  guint32 name = bl_record_data_put_text (data, object->name);
  guint32 points = bl_record_data_offset (data);
  guint32 properties = 0;

  if (object->points->len > G_MAXUINT16)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("it has more points than a word can count"));
  for (guint i = 0; i < object->points->len; i++)
    {
      bl_raw_file_put (data->file, g_array_index (object->points, BlPoint, i).x, 4);
      bl_raw_file_put (data->file, g_array_index (object->points, BlPoint, i).y, 4);
    }
  if (!bl_record_data_put_properties (data, object->properties, &properties, error))
    return FALSE;

  const guint32 longs[] = {
    object->id,
    layer->offset_x + object->x,
    layer->offset_y + object->y,
    object->width,
    object->height,
    name,
    points,
    properties,
  };
  const guint16 words[] = {
    bl_raw_number_name (data->raw, types, "TYPE", object->type),
    object->shape,
    bl_raw_gather_actor (data->raw, object, palette),
    object->tile.flips | (object->visible && !layer->is_marker ? VISIBLE_BIT : 0),
    object->points->len,
    bl_properties_count (object->properties),
  };

  G_STATIC_ASSERT (sizeof longs + sizeof words == RECORD_BYTES);
  for (guint i = 0; i < G_N_ELEMENTS (longs); i++)
    bl_raw_file_put (records, longs[i], 4);
  bl_raw_file_put_words (records, words, G_N_ELEMENTS (words));
  return TRUE;
}

static guint
count_objects (const BlRaw *raw, const BlLayer *layer)
{
  return layer->kind == BL_LAYER_OBJECTS && bl_layer_is_for (layer, raw->machine) ? layer->objects->len : 0;
}

static gboolean
write_level (BlRaw *raw, BlByteStore *types, guint number, GError **error)
{
  const BlLevel *level = bl_raw_level (raw, number);
  BlRawFile *file = bl_raw_add_file (raw, g_strdup_printf ("level%u.obj", number));
  g_autoptr (BlProperties) own = bl_properties_without_implied (level->properties);
  guint32 properties = 0;
  guint count = 0;
  guint palette = bl_raw_find_palette (raw, number, BL_RAW_ACTORS);

  for (guint i = 0; i < level->layers->len; i++)
    count += count_objects (raw, bl_level_get_layer (level, i));
  if (count > G_MAXUINT16)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("it has more objects than a word can count"));

  g_auto (BlRecordData) data = bl_record_data_new (raw, HEADER_BYTES + count * RECORD_BYTES);

  if (!bl_record_data_put_properties (&data, own, &properties, error))
    return FALSE;
  bl_raw_file_put_words (file, (const guint16[]){ count, bl_properties_count (own) }, 2);
  bl_raw_file_put (file, properties, 4);
  bl_constants_add (raw->constants, count, "LEVEL%u_OBJECTS", number);
  for (guint i = 0, index = 0; i < level->layers->len; i++)
    for (guint j = 0; j < count_objects (raw, bl_level_get_layer (level, i)); j++, index++)
      {
        const BlLayer *layer = bl_level_get_layer (level, i);
        g_autoptr (BlObject) object = complete_object (raw->project, bl_layer_get_object (layer, j));

        if (*object->name != '\0')
          bl_constants_add_named (raw->constants, index, "LEVEL%u_OBJECT_%s", number, object->name);
        if (!put_object (&data, types, file, layer, object, palette, error))
          {
            g_prefix_error (error, _ ("layer “%s”, object %u: "), layer->name, object->id);
            return FALSE;
          }
      }
  bl_record_data_append_to (&data, file);
  return TRUE;
}

gboolean
bl_raw_write_objects (BlRaw *raw, GError **error)
{
  g_autoptr (BlByteStore) types = bl_byte_store_new ();

  bl_raw_number_name (raw, types, "TYPE", "");
  for (guint number = 1; number <= raw->level_count; number++)
    if (!write_level (raw, types, number, error))
      {
        g_prefix_error (error, _ ("Level “%s”: "), bl_raw_level (raw, number)->name);
        return FALSE;
      }
  return bl_byte_store_count (types) <= G_MAXUINT16
         || bl_fail (error, BL_ERROR_LIMIT, _ ("The objects have more types than a word can number"));
}
