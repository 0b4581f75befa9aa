/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/signatures.h"

#include "core/formats/text-lines.h"
#include "core/formats/xml/xml-reader.h"

gboolean
bl_project_recognise (GBytes *head)
{
  return bl_xml_has_root (head, "blitloom");
}

gboolean
bl_tiled_is_json (GBytes *head)
{
  gsize length;
  const char *data = g_bytes_get_data (head, &length);
  g_autofree char *text = g_strndup (length == 0 ? "" : data, length);

  return text[strspn (text, BL_BYTE_ORDER_MARK " \t\r\n")] == '{';
}

gboolean
bl_tiled_recognise (GBytes *head)
{
  return bl_tiled_is_json (head) || bl_xml_has_root (head, "map") || bl_xml_has_root (head, "tileset")
         || bl_xml_has_root (head, "template");
}

/* Only newer files of LDtk have the header that names it, and a script may have reordered the members. */
gboolean
bl_ldtk_recognise (GBytes *head)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (head, NULL), g_bytes_get_size (head));

  return bl_tiled_is_json (head)
         && g_regex_match_simple (
             "^[^[]*\"(__header__|pxWid)\"\\s*:|\"(jsonVersion|layerInstances|layerDefUid|"
             "tileGridSize|intGridValues|fieldDefs)\"\\s*:",
             text, G_REGEX_RAW, 0);
}

gboolean
bl_git_lfs_recognise (GBytes *head)
{
  static const char start[] = "version https://git-lfs";

  return g_bytes_get_size (head) >= strlen (start)
         && memcmp (g_bytes_get_data (head, NULL), start, strlen (start)) == 0;
}
