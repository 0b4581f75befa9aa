/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads and writes the record of what the last import put in the project. */
#include "core/formats/project/parts.h"

#include <glib/gi18n.h>

static gboolean
write_part (gpointer name, gpointer value, gpointer out)
{
  const GArray *checksums = value;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < checksums->len; i++)
    g_string_append_printf (text, "%s%x", i > 0 ? " " : "", g_array_index (checksums, guint32, i));
  bl_xml_open (out, "part");
  bl_write_text (out, "name", name);
  bl_xml_put_raw (out, text->str, text->len);
  bl_xml_close (out);
  return FALSE;
}

void
bl_write_import_record (BlXmlWriter *out, const BlImportRecord *record, const char *folder)
{
  bl_xml_open (out, "import");
  bl_write_path (out, "source", record->source, folder);
  for (guint i = 0; i < record->inputs->len; i++)
    {
      bl_xml_open (out, "input");
      bl_write_path (out, "source", record->inputs->pdata[i], folder);
      bl_xml_close (out);
    }
  g_tree_foreach (record->parts, write_part, out);
  bl_xml_close (out);
}

gpointer
bl_read_import_record (BlXml *xml, gpointer parent)
{
  BlProject *project = parent;
  g_autofree char *source = bl_read_path (xml, "source");
  BlImportRecord *record = bl_import_record_new (source);

  if (source == NULL)
    bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("the record of the import names no source"));
  g_ptr_array_add (project->imports, record);
  return record;
}

static gpointer
read_input (BlXml *xml, gpointer record)
{
  g_autofree char *path = bl_read_path (xml, "source");

  bl_import_record_add_inputs (record, (const char *const[]){ path, NULL });
  return record;
}

static gpointer
read_part (BlXml *xml, gpointer record)
{
  g_autofree char *name = NULL;

  bl_read_text (xml, "name", &name);
  return bl_import_record_add (record, name);
}

static void
read_checksums (BlXml *xml, gpointer checksums)
{
  g_auto (GStrv) words = g_strsplit_set (bl_xml_get_text (xml)->str, " \t\r\n", -1);

  for (char **word = words; *word != NULL && !bl_xml_failed (xml); word++)
    {
      guint64 number;

      if (g_ascii_string_to_unsigned (*word, 16, 0, G_MAXUINT32, &number, NULL))
        g_array_append_vals (checksums, &(guint32){ number }, 1);
      else if (**word != '\0')
        bl_xml_fail (xml, BL_ERROR_DAMAGED, _ ("a checksum is not a hexadecimal number"));
    }
}

const BlXmlElement bl_import_record_children[] = {
  { "input", read_input },
  { "part", read_part, .text = bl_xml_collect, .end = read_checksums },
  { 0 },
};
