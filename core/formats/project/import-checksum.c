/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ends an imported project with a comment that holds the checksum of all before it. The editor does not write
 * it, and any other edit makes it wrong, so while it is right the file holds no work of the user's. */
#include "core/formats/checksum.h"
#include "core/formats/file-io.h"
#include "core/formats/project/project-file.h"
#include "core/formats/write-guard.h"

#define END_TAG "</blitloom>\n"
#define TRAILER_FORMAT " <!-- as imported: %016" G_GINT64_MODIFIER "x -->\n" END_TAG
#define TRAILER_LENGTH (sizeof " <!-- as imported: 0123456789abcdef -->\n" END_TAG - 1)

static char *
make_trailer (const char *text, gsize length)
{
  return g_strdup_printf (TRAILER_FORMAT, bl_checksum (0, text, length));
}

gboolean
bl_project_save_import (const BlProject *project, const char *path, const BlTask *task, GError **error)
{
  g_autofree char *folder = bl_file_real_folder (path);
  GByteArray *xml = g_bytes_unref_to_array (bl_project_to_xml (project, folder));

  g_byte_array_set_size (xml, xml->len - strlen (END_TAG));

  g_autofree char *trailer = make_trailer ((const char *) xml->data, xml->len);
  g_autoptr (GBytes) whole =
      g_byte_array_free_to_bytes (g_byte_array_append (xml, (const guint8 *) trailer, TRAILER_LENGTH));

  return bl_write_file (path, whole, project, task, error);
}

gboolean
bl_project_is_unedited_import (const char *path)
{
  g_autoptr (GBytes) file = bl_file_read (path, NULL);
  gsize size = 0;
  const char *text = file == NULL ? NULL : g_bytes_get_data (file, &size);

  if (size < TRAILER_LENGTH)
    return FALSE;

  g_autofree char *trailer = make_trailer (text, size - TRAILER_LENGTH);

  return memcmp (text + size - TRAILER_LENGTH, trailer, TRAILER_LENGTH) == 0;
}
