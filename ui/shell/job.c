/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/job.h"

struct _BlJob
{
  GObject parent;
  const BlJobKind *kind;
  GWeakRef owner;
  gpointer data;
  GCancellable *cancellable;
  BlTask *task;
  GError *error;
  GApplication *held;
};

G_DEFINE_FINAL_TYPE (BlJob, bl_job, G_TYPE_OBJECT)

static guint ended_signal;

static void
bl_job_finalize (GObject *object)
{
  BlJob *job = BL_JOB (object);

  g_clear_pointer (&job->data, job->kind->free);
  g_weak_ref_clear (&job->owner);
  bl_task_free (job->task);
  g_object_unref (job->cancellable);
  g_clear_error (&job->error);
  G_OBJECT_CLASS (bl_job_parent_class)->finalize (object);
}

static void
bl_job_class_init (BlJobClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_job_finalize;
  ended_signal = g_signal_new ("ended", BL_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_job_init (BlJob *job)
{
  job->cancellable = g_cancellable_new ();
  job->task = bl_task_new (job->cancellable);
}

BlJob *
bl_job_new (const BlJobKind *kind, gpointer owner, gpointer data)
{
  BlJob *job = g_object_new (BL_TYPE_JOB, NULL);

  job->kind = kind;
  job->data = data;
  g_weak_ref_init (&job->owner, owner);
  return job;
}

static void
work (GTask *thread, gpointer source, gpointer unused, GCancellable *cancellable)
{
  BlJob *job = source;

  g_task_return_boolean (thread, job->kind->work (job->data, job->task, &job->error));
}

static void
end (GObject *source, GAsyncResult *result, gpointer unused)
{
  BlJob *job = BL_JOB (source);
  g_autoptr (GObject) owner = g_weak_ref_get (&job->owner);
  g_autoptr (GApplication) held = g_steal_pointer (&job->held);

  g_signal_emit (job, ended_signal, 0);
  if (owner != NULL && job->kind->finish != NULL)
    job->kind->finish (owner, job->data, job);
  g_clear_pointer (&job->data, job->kind->free);
  if (held != NULL)
    g_application_release (held);
}

void
bl_job_start (BlJob *job)
{
  g_autoptr (GTask) thread = g_task_new (job, NULL, end, NULL);

  if (g_set_object (&job->held, g_application_get_default ()))
    g_application_hold (job->held);
  g_task_run_in_thread (thread, work);
}

void
bl_job_cancel (BlJob *job)
{
  g_cancellable_cancel (job->cancellable);
}

double
bl_job_get_progress (BlJob *job)
{
  return bl_task_get_progress (job->task);
}

const GError *
bl_job_get_error (BlJob *job)
{
  return job->error;
}

const char *const *
bl_job_get_warnings (BlJob *job)
{
  return bl_task_get_warnings (job->task);
}

GStrv
bl_job_dup_level_warnings (BlJob *job, const char *level_name)
{
  return bl_task_dup_level_warnings (job->task, level_name);
}

gboolean
bl_job_was_cancelled (BlJob *job)
{
  return g_cancellable_is_cancelled (job->cancellable);
}
