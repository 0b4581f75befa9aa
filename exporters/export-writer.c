/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts an export's files on the disk: all of them or none, and over nothing but earlier exports. */
#include "core/base/system.h"
#include "core/formats/file-io.h"
#include "core/formats/write-guard.h"
#include "exporters/export-record.h"
#include "exporters/target.h"

#include <glib/gstdio.h>

#define RECORD_NAME ".blitloom-export"
#define NOTICE "ritten by Blitloom" /* matches "Written" or "written" near the top of generated source */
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
  GPtrArray *stale;  /* the paths to remove, each folder after its files */
} Writer;

static void
clear_writer (Writer *writer)
{
  g_free (writer->folder);
  g_free (writer->record_path);
  g_clear_pointer (&writer->record, bl_export_record_free);
  g_clear_pointer (&writer->changes, g_array_unref);
  g_clear_pointer (&writer->stale, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, clear_writer)

static const BlOutputFile *
get_file (const BlOutput *output, guint index)
{
  return &g_array_index (output, BlOutputFile, index);
}

/* Returns NULL for a missing file, and also for a pipe or a device. */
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

/* Returns whether the folder has an export without a record. A copy of an export may well lack the record,
 * which is a hidden file. */
static gboolean
holds_unrecorded_export (const Writer *writer)
{
  for (guint i = 0; bl_export_record_is_empty (writer->record) && i < writer->output->len; i++)
    {
      const BlOutputFile *file = get_file (writer->output, i);
      g_autofree char *path = g_build_filename (writer->folder, file->name, NULL);
      g_autoptr (GBytes) old = file->is_template ? NULL : read_old (path);

      if (old != NULL && looks_exported (writer->target, old))
        return TRUE;
    }
  return FALSE;
}

static BlOverwrite
judge_old (const Writer *writer, const BlOutputFile *file, GBytes *old)
{
  if (writer->record == NULL || old == NULL)
    return BL_OVERWRITE_NAMED_FILE;
  if (bl_export_record_has (writer->record, file->name))
    return bl_export_record_matches (writer->record, file->name, old) ? BL_OVERWRITE_UNTOUCHED_EXPORT
                                                                      : BL_OVERWRITE_EDITED_EXPORT;
  if (looks_exported (writer->target, old)
      || (writer->is_unrecorded_export && !looks_exported (writer->target, file->contents)))
    return BL_OVERWRITE_LIKELY_EXPORT;
  return BL_OVERWRITE_USERS_FILE;
}

/* A file that would not change is left alone, so that a build tool does no more than it must. */
static gboolean
plan_file (Writer *writer, const BlOutputFile *file, const char *path, GError **error)
{
  g_autoptr (GBytes) old = read_old (path);

  if (old != NULL && g_bytes_equal (old, file->contents))
    return TRUE;
  bl_output_add (writer->changes, file->name, file->contents);
  return bl_write_check (path, file->contents, judge_old (writer, file, old), writer->export->project,
                         writer->task, error);
}

static char *
remove_digits (const char *name)
{
  g_auto (GStrv) parts = g_strsplit_set (name, "0123456789", -1);

  return g_strjoinv ("", parts);
}

/* Records the files whose names differ from this one's only in their digits. An export without a record may
 * have had more levels, whose files a later export will need to replace. */
static void
record_stale_files_like (Writer *writer, const BlOutputFile *file, const char *pattern)
{
  const char *slash = strrchr (file->name, '/');
  g_autofree char *subfolder = g_strndup (file->name, slash == NULL ? 0 : slash + 1 - file->name);
  g_autofree char *folder = g_build_filename (writer->folder, subfolder, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *entry; entries != NULL && (entry = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *name = g_strconcat (subfolder, entry, NULL);
      g_autofree char *bare = remove_digits (name);
      g_autofree char *path = g_build_filename (folder, entry, NULL);
      g_autoptr (GBytes) old = g_str_equal (bare, pattern) ? read_old (path) : NULL;

      if (old != NULL && !bl_export_record_has (writer->record, name))
        bl_export_record_set (writer->record, name, old);
    }
}

static void
record_stale_files (Writer *writer)
{
  g_autoptr (GHashTable) patterns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < writer->output->len; i++)
    {
      const BlOutputFile *file = get_file (writer->output, i);
      g_autofree char *pattern = remove_digits (file->name);

      if (!g_str_equal (pattern, file->name) && !looks_exported (writer->target, file->contents)
          && g_hash_table_add (patterns, g_strdup (pattern)))
        record_stale_files_like (writer, file, pattern);
    }
}

/* Plans to remove the unedited files that only earlier exports had, and the folders that this empties. Links
 * are not followed, since they lead out of the export. */
static void
plan_removals (Writer *writer, const char *subfolder)
{
  g_autofree char *folder = g_build_filename (writer->folder, subfolder, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint planned = writer->stale->len;

  for (const char *entry; entries != NULL && (entry = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *name = g_strconcat (subfolder, entry, NULL);
      g_autofree char *inner = g_strconcat (name, "/", NULL);
      g_autofree char *path = g_build_filename (folder, entry, NULL);

      if (bl_output_has (writer->output, name) || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        continue;

      g_autoptr (GBytes) old = read_old (path);

      if (old == NULL)
        plan_removals (writer, inner);
      else if (bl_export_record_matches (writer->record, name, old))
        {
          bl_export_record_remove (writer->record, name);
          g_ptr_array_add (writer->stale, g_steal_pointer (&path));
        }
    }
  if (writer->stale->len > planned)
    g_ptr_array_add (writer->stale, g_steal_pointer (&folder));
}

/* Files that all show where they came from need no record, which keeps it off a DOS game's floppy. */
static void
plan_record (Writer *writer)
{
  gboolean is_needed = FALSE;

  for (guint i = 0; i < writer->output->len; i++)
    {
      const BlOutputFile *file = get_file (writer->output, i);

      if (file->is_template)
        continue;
      is_needed |= !looks_exported (writer->target, file->contents);
      bl_export_record_set (writer->record, file->name, file->contents);
    }
  if (writer->is_unrecorded_export && writer->target->extension == NULL)
    record_stale_files (writer);
  if (writer->target->owned_folder != NULL)
    plan_removals (writer, writer->target->owned_folder);

  g_autoptr (GBytes) text = bl_export_record_to_text (writer->record);
  g_autoptr (GBytes) old = read_old (writer->record_path);
  g_autofree char *name = g_path_get_basename (writer->record_path);

  if (old != NULL ? !g_bytes_equal (old, text) : is_needed)
    bl_output_add (writer->changes, name, text);
}

static gboolean
plan (Writer *writer, GError **error)
{
  const char *asked = writer->export->path;
  gboolean is_folder = writer->target->extension == NULL;

  writer->changes = bl_output_new ();
  writer->stale = g_ptr_array_new_with_free_func (g_free);
  if (!is_folder && writer->target->recognise == NULL)
    return plan_file (writer, get_file (writer->output, 0), asked, error);

  /* Several maps can be exported to one folder, so each has a record of its own. */
  g_autofree char *name = g_path_get_basename (asked);
  g_autofree char *record_name = g_strconcat (is_folder ? "" : ".", is_folder ? "" : name, RECORD_NAME, NULL);

  writer->folder = is_folder ? g_strdup (asked) : g_path_get_dirname (asked);
  writer->record_path = g_build_filename (writer->folder, record_name, NULL);
  writer->record = bl_export_record_load (writer->record_path);
  writer->is_unrecorded_export = holds_unrecorded_export (writer);
  for (guint i = 0; i < writer->output->len; i++)
    {
      const BlOutputFile *file = get_file (writer->output, i);
      g_autofree char *path = g_build_filename (writer->folder, file->name, NULL);
      GStatBuf status;

      if (!(file->is_template && g_lstat (path, &status) == 0) && !plan_file (writer, file, path, error))
        return FALSE;
    }
  plan_record (writer);
  return TRUE;
}

/* Nothing is put beside a pipe or a device. */
static gboolean
write_companions (const Writer *writer, GError **error)
{
  GStatBuf status;

  if (g_lstat (writer->export->path, &status) != 0 || !S_ISREG (status.st_mode))
    return TRUE;
  for (guint i = 1; i < writer->output->len; i++)
    {
      const BlOutputFile *file = get_file (writer->output, i);
      g_autofree char *path = g_strconcat (writer->export->path, file->name, NULL);
      g_autoptr (GBytes) old = read_old (path);
      gboolean is_due =
          old == NULL ? g_lstat (path, &status) != 0
                      : writer->target->is_untouched_companion (old) && !g_bytes_equal (old, file->contents);

      if (is_due && !bl_file_replace (path, file->contents, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
bl_target_check_path (const BlTarget *target, const BlExport *export, const BlOutput *output,
                      const BlTask *task, GError **error)
{
  g_auto (Writer) writer = { target, export, output, task };

  return plan (&writer, error);
}

gboolean
bl_target_write (const BlTarget *target, const BlExport *export, const BlOutput *output, BlTask *task,
                 GError **error)
{
  g_auto (Writer) writer = { target, export, output, task };

  if (!plan (&writer, error))
    return FALSE;
  if (writer.folder == NULL)
    return (writer.changes->len == 0 || bl_file_replace (export->path, get_file (output, 0)->contents, error))
           && write_companions (&writer, error);
  if (!bl_output_write_folder (writer.changes, writer.folder, error))
    return FALSE;
  /* This fails for a folder that still holds files, as it should. */
  for (guint i = 0; i < writer.stale->len; i++)
    g_remove (writer.stale->pdata[i]);
  if (target->tidy_folder != NULL)
    target->tidy_folder (output, export->path, task);
  return TRUE;
}
