/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/export-record.h"

#include "core/formats/checksum.h"

#define GROUP "Checksums"

struct BlExportRecord
{
  GKeyFile *file;
};

BlExportRecord *
bl_export_record_load (const char *path)
{
  BlExportRecord *record = g_new (BlExportRecord, 1);

  record->file = g_key_file_new ();
  g_key_file_load_from_file (record->file, path, G_KEY_FILE_NONE, NULL);
  return record;
}

void
bl_export_record_free (BlExportRecord *record)
{
  g_key_file_unref (record->file);
  g_free (record);
}

/* A key cannot hold every character that a file's name can. */
static char *
make_key (const char *name)
{
  return g_uri_escape_string (name, "/", FALSE);
}

static guint64
sum (GBytes *contents)
{
  return bl_checksum (0, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
}

gboolean
bl_export_record_is_empty (BlExportRecord *record)
{
  return !g_key_file_has_group (record->file, GROUP);
}

gboolean
bl_export_record_has (BlExportRecord *record, const char *name)
{
  g_autofree char *key = make_key (name);

  return g_key_file_has_key (record->file, GROUP, key, NULL);
}

gboolean
bl_export_record_matches (BlExportRecord *record, const char *name, GBytes *contents)
{
  g_autofree char *key = make_key (name);

  return g_key_file_get_uint64 (record->file, GROUP, key, NULL) == sum (contents);
}

void
bl_export_record_set (BlExportRecord *record, const char *name, GBytes *contents)
{
  g_autofree char *key = make_key (name);

  g_key_file_set_uint64 (record->file, GROUP, key, sum (contents));
}

void
bl_export_record_remove (BlExportRecord *record, const char *name)
{
  g_autofree char *key = make_key (name);

  g_key_file_remove_key (record->file, GROUP, key, NULL);
}

GBytes *
bl_export_record_to_text (BlExportRecord *record)
{
  g_autofree char *entries = g_key_file_to_data (record->file, NULL, NULL);
  char *text = g_strconcat ("# Written by Blitloom, to tell its files from yours.\n", entries, NULL);

  return g_bytes_new_take (text, strlen (text));
}
