/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts an export's files on the disk: all of them or none, and over nothing but earlier exports. */
#include "core/base/system.h"
#include "core/formats/file-io.h"
#include "core/formats/write-guard.h"
#include "exporters/export-record.h"
#include "exporters/target.h"

#include <glib/gstdio.h>

#define RECORD_NAME ".blitloom-export"
#define NOTICE "ritten by Blitloom" /* near the top of generated source, with either W */
#define NOTICE_REACH 256

typedef struct
{
  const BlTarget *target;
  const BlExport *export;
  const BlOutput *output;
  const BlTask *task;
  char *folder;
  char *record_path;
  BlExportRecord *record;
  gboolean is_unrecorded_export;
  BlOutput *changes; /* the files to write */
} Delivery;

static void
clear_delivery (Delivery *delivery)
{
  g_free (delivery->folder);
  g_free (delivery->record_path);
  g_clear_pointer (&delivery->record, bl_export_record_free);
  g_clear_pointer (&delivery->changes, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Delivery, clear_delivery)

static const BlOutputFile *
get_file (const BlOutput *output, guint index)
{
  return &g_array_index (output, BlOutputFile, index);
}

/* NULL for a pipe or a device too. */
static GBytes *
read_old (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? bl_file_read (path, NULL) : NULL;
}

static gboolean
looks_exported (const BlTarget *target, GBytes *contents)
{
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);

  if (target->recognise != NULL)
    return target->recognise (contents);
  return bl_memory_contains (text, MIN (size, NOTICE_REACH), NOTICE, strlen (NOTICE));
}

/* A copy of an export may well lack the record, which is a hidden file. */
static gboolean
holds_unrecorded_export (const Delivery *delivery)
{
  for (guint i = 0; bl_export_record_is_empty (delivery->record) && i < delivery->output->len; i++)
    {
      const BlOutputFile *file = get_file (delivery->output, i);
      g_autofree char *path = g_build_filename (delivery->folder, file->name, NULL);
      g_autoptr (GBytes) old = file->is_template ? NULL : read_old (path);

      if (old != NULL && looks_exported (delivery->target, old))
        return TRUE;
    }
  return FALSE;
}

static BlOverwrite
judge_old (const Delivery *delivery, const BlOutputFile *file, GBytes *old)
{
  if (delivery->record == NULL || old == NULL)
    return BL_OVERWRITE_NAMED_FILE;
  if (bl_export_record_has (delivery->record, file->name))
    return bl_export_record_matches (delivery->record, file->name, old) ? BL_OVERWRITE_UNTOUCHED_EXPORT
                                                                        : BL_OVERWRITE_EDITED_EXPORT;
  if (looks_exported (delivery->target, old)
      || (delivery->is_unrecorded_export && !looks_exported (delivery->target, file->contents)))
    return BL_OVERWRITE_LIKELY_EXPORT;
  return BL_OVERWRITE_USERS_FILE;
}

/* A file that would not change is left alone, so that a build tool does no more than it must. */
static gboolean
plan_file (Delivery *delivery, const BlOutputFile *file, const char *path, GError **error)
{
  g_autoptr (GBytes) old = read_old (path);

  if (old != NULL && g_bytes_equal (old, file->contents))
    return TRUE;
  bl_output_add (delivery->changes, file->name, file->contents);
  return bl_write_check (path, file->contents, judge_old (delivery, file, old), delivery->export->project,
                         delivery->task, error);
}

static char *
remove_digits (const char *name)
{
  g_auto (GStrv) pieces = g_strsplit_set (name, "0123456789", -1);

  return g_strjoinv ("", pieces);
}

/* An export without a record may have had more levels, whose files a later one will need to replace. */
static void
record_leftovers_like (Delivery *delivery, const BlOutputFile *file, const char *pattern)
{
  const char *slash = strrchr (file->name, '/');
  g_autofree char *subfolder = g_strndup (file->name, slash == NULL ? 0 : slash + 1 - file->name);
  g_autofree char *folder = g_build_filename (delivery->folder, subfolder, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *entry; entries != NULL && (entry = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *name = g_strconcat (subfolder, entry, NULL);
      g_autofree char *bare = remove_digits (name);
      g_autofree char *path = g_build_filename (folder, entry, NULL);
      g_autoptr (GBytes) old = g_str_equal (bare, pattern) ? read_old (path) : NULL;

      if (old != NULL && !bl_export_record_has (delivery->record, name))
        bl_export_record_set (delivery->record, name, old);
    }
}

static void
record_leftovers (Delivery *delivery)
{
  g_autoptr (GHashTable) patterns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < delivery->output->len; i++)
    {
      const BlOutputFile *file = get_file (delivery->output, i);
      g_autofree char *pattern = remove_digits (file->name);

      if (!g_str_equal (pattern, file->name) && !looks_exported (delivery->target, file->contents)
          && g_hash_table_add (patterns, g_strdup (pattern)))
        record_leftovers_like (delivery, file, pattern);
    }
}

/* Files that all show where they came from need no record, which keeps it off a DOS game's floppy. */
static void
plan_record (Delivery *delivery)
{
  gboolean is_needed = FALSE;

  for (guint i = 0; i < delivery->output->len; i++)
    {
      const BlOutputFile *file = get_file (delivery->output, i);

      if (file->is_template)
        continue;
      is_needed |= !looks_exported (delivery->target, file->contents);
      bl_export_record_set (delivery->record, file->name, file->contents);
    }
  if (delivery->is_unrecorded_export && delivery->target->extension == NULL)
    record_leftovers (delivery);

  g_autoptr (GBytes) text = bl_export_record_to_text (delivery->record);
  g_autoptr (GBytes) old = read_old (delivery->record_path);
  g_autofree char *name = g_path_get_basename (delivery->record_path);

  if (old != NULL ? !g_bytes_equal (old, text) : is_needed)
    bl_output_add (delivery->changes, name, text);
}

static gboolean
plan (Delivery *delivery, GError **error)
{
  const char *asked = delivery->export->path;
  gboolean is_folder = delivery->target->extension == NULL;

  delivery->changes = bl_output_new ();
  if (!is_folder && delivery->target->recognise == NULL)
    return plan_file (delivery, get_file (delivery->output, 0), asked, error);

  /* Several maps can be exported to one folder, so each has a record of its own. */
  g_autofree char *name = g_path_get_basename (asked);
  g_autofree char *record_name = g_strconcat (is_folder ? "" : ".", is_folder ? "" : name, RECORD_NAME, NULL);

  delivery->folder = is_folder ? g_strdup (asked) : g_path_get_dirname (asked);
  delivery->record_path = g_build_filename (delivery->folder, record_name, NULL);
  delivery->record = bl_export_record_load (delivery->record_path);
  delivery->is_unrecorded_export = holds_unrecorded_export (delivery);
  for (guint i = 0; i < delivery->output->len; i++)
    {
      const BlOutputFile *file = get_file (delivery->output, i);
      g_autofree char *path = g_build_filename (delivery->folder, file->name, NULL);
      GStatBuf status;

      if (!(file->is_template && g_lstat (path, &status) == 0) && !plan_file (delivery, file, path, error))
        return FALSE;
    }
  plan_record (delivery);
  return TRUE;
}

gboolean
bl_target_check_path (const BlTarget *target, const BlExport *export, const BlOutput *output,
                      const BlTask *task, GError **error)
{
  g_auto (Delivery) delivery = { target, export, output, task };

  return plan (&delivery, error);
}

gboolean
bl_target_write (const BlTarget *target, const BlExport *export, const BlOutput *output, BlTask *task,
                 GError **error)
{
  g_auto (Delivery) delivery = { target, export, output, task };

  if (!plan (&delivery, error))
    return FALSE;
  if (delivery.folder == NULL)
    return delivery.changes->len == 0
           || bl_file_replace (export->path, get_file (output, 0)->contents, error);
  if (!bl_output_write_folder (delivery.changes, delivery.folder, error))
    return FALSE;
  if (target->tidy_folder != NULL)
    target->tidy_folder (output, export->path, task);
  return TRUE;
}
