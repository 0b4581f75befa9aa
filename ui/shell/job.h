/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Work on another thread. It sees only its data, which holds snapshots and never a widget or the document. */
#pragma once

#include "core/base/task.h"

#define BL_TYPE_JOB (bl_job_get_type ())
G_DECLARE_FINAL_TYPE (BlJob, bl_job, BL, JOB, GObject)

typedef struct
{
  /* This runs on the other thread. */
  gboolean (*work) (gpointer data, BlTask *task, GError **error);

  /* This runs on the main thread when the work has ended or failed, unless the owner has gone. It may be
   * NULL. */
  void (*finish) (gpointer owner, gpointer data, BlJob *job);

  void (*free) (gpointer data);
} BlJobKind;

/* Takes the data. `owner` is a GObject. The job emits "ended" just before its `finish`. */
BlJob *bl_job_new (const BlJobKind *kind, gpointer owner, gpointer data);

/* The job keeps itself, and the application, alive until it has ended. */
void bl_job_start (BlJob *job);
void bl_job_cancel (BlJob *job);

double bl_job_get_progress (BlJob *job);

/* Call these once the job has ended. The error is NULL if the work succeeded. */
const GError *bl_job_get_error (BlJob *job);
const char *const *bl_job_get_warnings (BlJob *job);
GStrv bl_job_dup_level_warnings (BlJob *job, const char *level_name);
gboolean bl_job_was_cancelled (BlJob *job);
