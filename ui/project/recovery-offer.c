/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/recovery-offer.h"

#include "ui/project/autosave.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

#define OFFERED_KEY "bl-offered-recoveries"

typedef struct
{
  BlRecovery *recovery;
  BlProject *project;
} Recovering;

static gboolean
read_copy (gpointer data, BlTask *task, GError **error)
{
  Recovering *recovering = data;

  recovering->project = bl_recovery_read (recovering->recovery, task, error);
  return recovering->project != NULL;
}

static void
show_copy (gpointer owner, gpointer data, BlJob *job)
{
  const Recovering *recovering = data;
  gboolean is_own_file;
  g_autofree char *origin = bl_recovery_dup_origin (recovering->recovery, &is_own_file);
  BlWindow *window = is_own_file ? bl_window_find_with_file (owner, origin) : NULL;

  if (recovering->project == NULL)
    return;
  if (window != NULL)
    bl_document_replace (bl_window_get_document (window), _ ("Recover"), recovering->project);
  else
    {
      window = bl_window_show_project (owner, recovering->project, origin, is_own_file);
      bl_document_mark_saved (bl_window_get_document (window), NULL);
    }
  bl_window_adopt_recovery (window, recovering->recovery);
}

static void
free_recovering (gpointer data)
{
  Recovering *recovering = data;

  bl_recovery_unref (recovering->recovery);
  bl_shared_unref (recovering->project);
  g_free (recovering);
}

/* Returns the copies that have been offered. Holding their locks keeps them from being offered again while
 * the window lasts. */
static GPtrArray *
get_offered (gpointer window)
{
  if (g_object_get_data (window, OFFERED_KEY) == NULL)
    g_object_set_data_full (window, OFFERED_KEY,
                            g_ptr_array_new_with_free_func ((GDestroyNotify) bl_recovery_unref),
                            (GDestroyNotify) g_ptr_array_unref);
  return g_object_get_data (window, OFFERED_KEY);
}

static void
answered (gpointer window, BlAnswer answer, gpointer recovery)
{
  static const BlJobKind kind = { read_copy, show_copy, free_recovering };

  if (answer == BL_ANSWER_DISCARD)
    bl_recovery_discard (recovery);
  else if (answer == BL_ANSWER_ACCEPT)
    bl_window_run_job (window, &kind,
                       g_memdup2 (&(Recovering){ bl_recovery_ref (recovery) }, sizeof (Recovering)),
                       _ ("Recovering…"), _ ("The changes could not be recovered"));
  if (answer == BL_ANSWER_CANCEL)
    return;
  g_ptr_array_remove (get_offered (window), recovery);
  bl_window_offer_recovery (window);
}

void
bl_window_offer_recovery (BlWindow *window)
{
  BlRecovery *recovery = bl_recovery_find_abandoned ();

  if (recovery == NULL)
    return;

  g_autofree char *origin = bl_recovery_dup_origin (recovery, NULL);
  g_autofree char *name = origin == NULL ? g_strdup (_ ("Untitled")) : g_filename_display_basename (origin);
  g_autoptr (GDateTime) time = bl_recovery_dup_time (recovery);
  g_autofree char *when = g_date_time_format (time, "%x %R");
  g_autofree char *heading = g_strdup_printf (_ ("Recover the unsaved changes to “%s”?"), name);
  g_autofree char *details = g_strdup_printf (
      _ ("Blitloom kept a copy at %s, before it ended unexpectedly. Cancel keeps it for next time."), when);

  g_ptr_array_add (get_offered (window), recovery);
  bl_dialog_ask (window, &(BlQuestion){ heading, details, _ ("_Recover"), _ ("_Discard") }, answered,
                 recovery);
}
