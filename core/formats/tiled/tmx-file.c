/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs one file, in XML or JSON, through a table of elements. */
#include "core/formats/file-io.h"
#include "core/formats/git-conflict.h"
#include "core/formats/signatures.h"
#include "core/formats/tiled/tmx-parser.h"

gboolean
bl_tmx_read_file (const char *path, const BlXmlElement *roots, BlTmxReader reader, GError **error)
{
  g_autoptr (GBytes) head = bl_file_read_head (path, error);

  reader.is_json = head != NULL && bl_tiled_is_json (head);
  reader.open_properties = g_ptr_array_new_with_free_func (g_free);

  gboolean is_read =
      head != NULL
      && (reader.is_json
              ? bl_tmx_read_json (path, roots, &reader, error) || bl_blame_git_conflict_in_file (path, error)
              : bl_xml_read (path, roots, BL_XML_LENIENT, &reader, reader.task, error));

  g_ptr_array_unref (reader.open_properties);
  g_free (reader.text_type);
  g_free (reader.compression);
  g_free (reader.field_cache);
  return is_read;
}
