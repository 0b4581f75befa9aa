/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/text-lines.h"

#include <glib/gi18n.h>

gboolean
bl_text_read_lines (GBytes *text, BlLineFunc read_line, gpointer data, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (text, &size);

  if (size == 0)
    return TRUE;

  g_autofree char *valid = g_utf8_make_valid (bytes, (gssize) size - (bytes[size - 1] == BL_DOS_END_OF_FILE));
  char *line = valid + (g_str_has_prefix (valid, BL_BYTE_ORDER_MARK) ? strlen (BL_BYTE_ORDER_MARK) : 0);

  for (guint number = 1; *line != '\0'; number++)
    {
      char *end = line + strcspn (line, "\r\n");
      char *next = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');

      *end = '\0';
      if (*g_strstrip (line) != '\0' && !read_line (line, data, error))
        {
          g_prefix_error (error, _ ("line %u: "), number);
          return FALSE;
        }
      line = next;
    }
  return TRUE;
}
