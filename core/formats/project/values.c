/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes the attributes and properties that many elements have. */
#include "core/formats/file-io.h"
#include "core/formats/project/parts.h"
#include "core/model/game/rules/rule.h"

#include <glib/gi18n.h>

static const char *const property_types[] = {
  [BL_PROPERTY_STRING] = "string", [BL_PROPERTY_INT] = "int",
  [BL_PROPERTY_FLOAT] = "float",   [BL_PROPERTY_BOOL] = "bool",
  [BL_PROPERTY_COLOUR] = "colour", [BL_PROPERTY_FILE] = "file",
  [BL_PROPERTY_OBJECT] = "object", NULL,
};

static GString *
escape (const char *text)
{
  GString *escaped = g_string_new (NULL);

  while (text != NULL && *text != '\0')
    {
      gunichar character = g_utf8_get_char_validated (text, -1);

      if (!bl_xml_can_hold (character))
        {
          g_string_append_printf (escaped, "\\x%02x", (guchar) *text++);
          continue;
        }
      if (character == '\\')
        g_string_append_c (escaped, '\\');
      g_string_append_unichar (escaped, character);
      text = g_utf8_next_char (text);
    }
  return escaped;
}

void
bl_write_text (BlXmlWriter *out, const char *name, const char *text)
{
  g_autoptr (GString) escaped = escape (text);

  if (escaped->len > 0)
    bl_xml_put_string (out, name, escaped->str);
}

/* The text gets lines of its own, so that a change to one rule is a change to one line of the file. */
static void
write_lines (BlXmlWriter *out, const char *text)
{
  g_autoptr (GString) lines = escape (text);

  g_string_replace (lines, "&", "&amp;", 0);
  g_string_replace (lines, "<", "&lt;", 0);
  g_string_replace (lines, "]]>", "]]&gt;", 0);
  g_string_replace (lines, "\r", "&#13;", 0);
  g_string_append_c (g_string_prepend_c (lines, '\n'), '\n');
  bl_xml_put_raw (out, lines->str, lines->len);
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t\r\n")] == '\0';
}

static char *
unescape (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (text[0] == '\\' && text[1] == 'x' && g_ascii_isxdigit (text[2]) && g_ascii_isxdigit (text[3]))
      {
        g_string_append_c (plain, g_ascii_xdigit_value (text[2]) << 4 | g_ascii_xdigit_value (text[3]));
        text += 3;
      }
    else
      {
        g_string_append_c (plain, *text);
        text += text[0] == '\\' && text[1] == '\\';
      }
  return g_string_free (plain, FALSE);
}

void
bl_read_text (BlXml *xml, const char *name, char **member)
{
  g_autofree char *plain = unescape (bl_xml_string (xml, name, ""));

  g_free (*member);
  *member = g_utf8_make_valid (plain, -1);
}

void
bl_write_path (BlXmlWriter *out, const char *name, const char *path, const char *folder)
{
  g_autofree char *relative = path == NULL ? NULL : bl_file_relative_path (path, folder);

  bl_write_text (out, name, relative);
}

char *
bl_read_path (BlXml *xml, const char *name)
{
  const BlProjectReader *reader = bl_xml_get_data (xml);
  g_autofree char *relative = unescape (bl_xml_string (xml, name, ""));

  return *relative == '\0' ? NULL : g_canonicalize_filename (relative, reader->folder);
}

static const char *const *
list_flags (const char **names)
{
  for (int bit = 0; bit < BL_FLAG_COUNT; bit++)
    names[bit] = bl_flag_name (bit);
  return names;
}

void
bl_write_flags (BlXmlWriter *out, guint16 flags)
{
  bl_xml_put_set (out, "flags", flags, list_flags ((const char *[BL_FLAG_COUNT + 1]){ 0 }));
}

guint16
bl_read_flags (BlXml *xml)
{
  return bl_xml_set (xml, "flags", list_flags ((const char *[BL_FLAG_COUNT + 1]){ 0 }));
}

int
bl_read_position (BlXml *xml, const char *name)
{
  return (int) bl_xml_int_or (xml, name, -BL_MAX_POSITION, BL_MAX_POSITION, 0);
}

guint
bl_read_id (BlXml *xml, guint earlier, int most)
{
  return bl_xml_int_or (xml, "id", 1, most, earlier + 1);
}

const BlTileset *
bl_read_tileset_reference (BlXml *xml)
{
  guint id = bl_xml_int (xml, "tileset", 1, G_MAXINT);
  const BlTileset *tileset = bl_project_find_tileset (bl_reader_project (xml), id);

  if (tileset == NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("there is no tileset with the id %u"), id);
  return tileset;
}

guint
bl_read_sprite_reference (BlXml *xml)
{
  guint id = bl_xml_int_or (xml, "sprite", 1, BL_MAX_ID, 0);

  if (id != 0 && bl_project_find_sprite (bl_reader_project (xml), id) == NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("there is no sprite with the id %u"), id);
  return id;
}

const char *const *
bl_machine_ids (void)
{
  static const char *ids[BL_MACHINE_COUNT + 1];
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
        ids[machine] = bl_machine_info (machine)->id;
      g_once_init_leave (&is_filled, TRUE);
    }
  return ids;
}

void
bl_write_properties (BlXmlWriter *out, const BlProperties *properties)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);

      bl_xml_open (out, "property");
      bl_write_text (out, "name", property->name);
      if (property->type != BL_PROPERTY_STRING)
        bl_xml_put_string (out, "type", property_types[property->type]);
      bl_xml_put_bool_or (out, "inert", property->is_inert, FALSE);
      bl_xml_put_bool_or (out, "implied", property->is_implied, FALSE);
      if (g_str_equal (property->name, BL_RULES_PROPERTY) && !is_blank (property->value))
        write_lines (out, property->value);
      else
        bl_write_text (out, "value", property->value);
      bl_xml_close (out);
    }
}

gpointer
bl_read_property (BlXml *xml, gpointer member)
{
  BlProperties **properties = member;
  g_autofree char *name = NULL;
  g_autofree char *value = NULL;

  bl_read_text (xml, "name", &name);
  bl_read_text (xml, "value", &value);
  if (bl_properties_count (*properties) == BL_MAX_PROPERTIES)
    bl_xml_fail (xml, BL_ERROR_LIMIT, _ ("there are more than %d properties in one place"),
                 BL_MAX_PROPERTIES);
  if (bl_properties_find (*properties, name) != NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the property “%s” is set twice"), name);
  bl_properties_set (properties, name, bl_xml_choice_or (xml, "type", property_types, BL_PROPERTY_STRING),
                     value);
  if (bl_xml_bool_or (xml, "inert", FALSE))
    bl_properties_make_inert (properties, name);
  if (bl_xml_bool_or (xml, "implied", FALSE))
    bl_properties_make_implied (properties, name);
  return properties;
}

void
bl_read_property_lines (BlXml *xml, gpointer member)
{
  BlProperties **properties = member;
  GString *lines = bl_xml_get_text (xml);
  guint last = bl_properties_count (*properties) - 1;

  if (is_blank (lines->str))
    return;
  if (*bl_properties_get (*properties, last)->value != '\0')
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the property “%s” has both a value and text"),
                 bl_properties_get (*properties, last)->name);
  g_string_truncate (lines, lines->len - (lines->str[lines->len - 1] == '\n'));

  g_autofree char *plain = unescape (lines->str + (lines->str[0] == '\n'));
  g_autofree char *valid = g_utf8_make_valid (plain, -1);

  bl_properties_set_value (properties, last, valid);
}
