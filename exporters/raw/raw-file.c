/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/raw/raw-file.h"

BlRawFile *
bl_raw_file_new (char *name, gboolean is_big_endian)
{
  BlRawFile *file = g_new0 (BlRawFile, 1);

  file->name = name;
  file->bytes = g_byte_array_new ();
  file->is_big_endian = is_big_endian;
  file->alignment = 2;
  file->comments = g_ptr_array_new_with_free_func (g_free);
  return file;
}

void
bl_raw_file_free (BlRawFile *file)
{
  g_free (file->name);
  g_byte_array_unref (file->bytes);
  g_ptr_array_unref (file->comments);
  g_free (file);
}

void
bl_raw_file_put (BlRawFile *file, guint32 value, int bytes)
{
  guint8 parts[sizeof value];

  for (int i = 0; i < bytes; i++)
    parts[i] = value >> 8 * (file->is_big_endian ? bytes - 1 - i : i);
  g_byte_array_append (file->bytes, parts, bytes);
}

void
bl_raw_file_put_words (BlRawFile *file, const guint16 *words, gsize count)
{
  for (gsize i = 0; i < count; i++)
    bl_raw_file_put (file, words[i], 2);
}

void
bl_raw_file_align (BlRawFile *file)
{
  bl_raw_file_put (file, 0, (int) file->bytes->len % 2);
}
