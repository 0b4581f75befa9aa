/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/formats/recovery.h"

#include "core/base/system.h"
#include "core/formats/file-io.h"
#include "core/formats/project/project-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define PRIVATE_MODE 0700

/* The file "origin" holds one of these characters, and then the path. */
#define OWN_MARK "="
#define IMPORTED_MARK "<"

struct BlRecovery
{
  char *folder;
  char *project;
  char *origin;
  int lock;
  gboolean is_discarded;
};

static char *
find_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "blitloom", "recovery", NULL);
}

static BlRecovery *
lock_folder (const char *folder)
{
  int lock = bl_lock_folder (folder);

  if (lock < 0)
    return NULL;

  BlRecovery *recovery = g_atomic_rc_box_new (BlRecovery);

  *recovery = (BlRecovery){ g_strdup (folder), g_build_filename (folder, "project.blitloom", NULL),
                            g_build_filename (folder, "origin", NULL), lock };
  return recovery;
}

BlRecovery *
bl_recovery_new (GError **error)
{
  g_autofree char *root = find_root ();
  g_autofree char *folder = g_build_filename (root, "XXXXXX", NULL);
  BlRecovery *recovery = NULL;

  if (g_mkdir_with_parents (root, PRIVATE_MODE) == 0 && g_mkdtemp (folder) != NULL)
    recovery = lock_folder (folder);
  if (recovery == NULL)
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno), _ ("Cannot write %s: %s"), root,
                 g_strerror (errno));
  return recovery;
}

BlRecovery *
bl_recovery_find_abandoned (void)
{
  g_autofree char *root = find_root ();
  g_autoptr (GDir) entries = g_dir_open (root, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *folder = g_build_filename (root, name, NULL);
      g_autoptr (BlRecovery) recovery = lock_folder (folder);

      if (recovery != NULL && g_file_test (recovery->project, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer (&recovery);
    }
  return NULL;
}

BlRecovery *
bl_recovery_ref (BlRecovery *recovery)
{
  return g_atomic_rc_box_acquire (recovery);
}

static void
clear_recovery (gpointer data)
{
  BlRecovery *recovery = data;

  if (recovery->is_discarded)
    bl_remove_folder (recovery->folder);
  g_close (recovery->lock, NULL);
  g_free (recovery->folder);
  g_free (recovery->project);
  g_free (recovery->origin);
}

void
bl_recovery_unref (BlRecovery *recovery)
{
  g_atomic_rc_box_release_full (recovery, clear_recovery);
}

void
bl_recovery_discard (BlRecovery *recovery)
{
  recovery->is_discarded = TRUE;
}

gboolean
bl_recovery_write (BlRecovery *recovery, const BlProject *project, const char *origin, gboolean is_own_file,
                   GError **error)
{
  g_autofree char *line = g_strconcat (is_own_file ? OWN_MARK : IMPORTED_MARK, origin, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (line, strlen (line));

  return bl_file_replace (recovery->origin, bytes, error)
         && bl_project_save (project, recovery->project, error);
}

BlProject *
bl_recovery_read (BlRecovery *recovery, BlTask *task, GError **error)
{
  return bl_project_load (recovery->project, task, error);
}

static gint64
find_time (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtime : 0;
}

char *
bl_recovery_dup_origin (BlRecovery *recovery, gboolean *is_own_file)
{
  g_autofree char *line = NULL;
  gsize length = 0;

  g_file_get_contents (recovery->origin, &line, &length, NULL);

  char *origin = length > 1 ? g_strdup (line + 1) : NULL;

  if (is_own_file != NULL)
    *is_own_file = origin != NULL && g_str_has_prefix (line, OWN_MARK)
                   && find_time (origin) <= find_time (recovery->project);
  return origin;
}

GDateTime *
bl_recovery_dup_time (BlRecovery *recovery)
{
  return g_date_time_new_from_unix_local (find_time (recovery->project));
}
