/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads properties. Each member of one that is a class becomes a property named PROPERTY.MEMBER. */
#include "core/formats/tiled/tmx-parser.h"

static void
set_property (BlXml *xml, BlTiledPart *part, const char *type, const char *value)
{
  const GPtrArray *names = ((const BlTmxReader *) bl_xml_get_data (xml))->open_properties;
  g_autoptr (GError) error = NULL;

  if (!bl_tiled_set_property (part, names->pdata[names->len - 1], type, value, &error))
    bl_xml_fail (xml, error->code, "%s", error->message);
}

static gpointer
start_property (BlXml *xml, gpointer part)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  GPtrArray *names = reader->open_properties;
  const char *name = bl_xml_string (xml, "name", "");
  const char *type = bl_xml_string (xml, "type", "string");
  /* "propertyType" is the spelling in a Tiled project, and "default" that in a file of object types. */
  const char *value = g_str_equal (type, "class")
                          ? bl_xml_string (xml, "propertytype", bl_xml_string (xml, "propertyType", ""))
                          : bl_xml_string (xml, "value", bl_xml_string (xml, "default", NULL));

  g_ptr_array_add (names, names->len == 0 ? g_strdup (name)
                                          : g_strjoin (".", names->pdata[names->len - 1], name, NULL));
  bl_set_string (&reader->text_type, value == NULL ? type : NULL);
  if (value != NULL)
    set_property (xml, part, type, value);
  return part;
}

/* A value of several lines is the element's text. */
static void
end_property (BlXml *xml, gpointer part)
{
  BlTmxReader *reader = bl_xml_get_data (xml);
  g_autofree char *type = g_steal_pointer (&reader->text_type);

  if (type != NULL)
    set_property (xml, part, type, bl_xml_get_text (xml)->str);
  g_ptr_array_remove_index (reader->open_properties, reader->open_properties->len - 1);
}

static const BlXmlElement property_children[] = { BL_TMX_PROPERTIES, { 0 } };

const BlXmlElement bl_tmx_properties_children[] = {
  { "property", start_property, property_children, end_property, bl_xml_collect },
  { 0 },
};
