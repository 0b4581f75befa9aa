/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A comment with the checksum of all the file before it. The editor does not write it, and any other edit
 * breaks it, so a file whose seal is whole holds nothing but what an import put there. */
#include "core/formats/checksum.h"
#include "core/formats/file-io.h"
#include "core/formats/project/project-file.h"
#include "core/formats/write-guard.h"

#define END_TAG "</blitloom>\n"
#define SEAL_FORMAT " <!-- as imported: %016" G_GINT64_MODIFIER "x -->\n" END_TAG
#define SEAL_LENGTH (sizeof " <!-- as imported: 0123456789abcdef -->\n" END_TAG - 1)

static char *
make_seal (const char *text, gsize length)
{
  return g_strdup_printf (SEAL_FORMAT, bl_checksum (0, text, length));
}

gboolean
bl_project_save_sealed (const BlProject *project, const char *path, const BlTask *task, GError **error)
{
  g_autofree char *folder = bl_file_real_folder (path);
  GByteArray *xml = g_bytes_unref_to_array (bl_project_to_xml (project, folder));

  g_byte_array_set_size (xml, xml->len - strlen (END_TAG));

  g_autofree char *seal = make_seal ((const char *) xml->data, xml->len);
  g_autoptr (GBytes) sealed =
      g_byte_array_free_to_bytes (g_byte_array_append (xml, (const guint8 *) seal, SEAL_LENGTH));

  return bl_write_file (path, sealed, project, task, error);
}

gboolean
bl_project_is_sealed (const char *path)
{
  g_autoptr (GBytes) file = bl_file_read (path, NULL);
  gsize size = 0;
  const char *text = file == NULL ? NULL : g_bytes_get_data (file, &size);

  if (size < SEAL_LENGTH)
    return FALSE;

  g_autofree char *seal = make_seal (text, size - SEAL_LENGTH);

  return memcmp (text + size - SEAL_LENGTH, seal, SEAL_LENGTH) == 0;
}
