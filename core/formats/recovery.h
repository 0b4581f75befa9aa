/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A copy of unsaved work, in a folder of its own under the user's state folder. The process that looks after
 * it holds a lock on it, so one that is not locked was left by a crash. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

typedef struct BlRecovery BlRecovery;

BlRecovery *bl_recovery_new (GError **error);

/* Locks and returns a copy that no process looks after, or returns NULL. */
BlRecovery *bl_recovery_find_abandoned (void);

/* The last reference gives up the lock, and removes the copy if it was discarded. Any thread may hold one. */
BlRecovery *bl_recovery_ref (BlRecovery *recovery);
void bl_recovery_unref (BlRecovery *recovery);
void bl_recovery_discard (BlRecovery *recovery);

/* `origin` is where the project came from, or NULL. `is_own_file` says that Save may write there. */
gboolean bl_recovery_write (BlRecovery *recovery, const BlProject *project, const char *origin,
                            gboolean is_own_file, GError **error);
BlProject *bl_recovery_read (BlRecovery *recovery, BlTask *task, GError **error);

/* Returns the `origin` that was written. `is_own_file` may be NULL, and becomes FALSE if that file was saved
 * after the copy was made. */
char *bl_recovery_dup_origin (BlRecovery *recovery, gboolean *is_own_file);
GDateTime *bl_recovery_dup_time (BlRecovery *recovery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlRecovery, bl_recovery_unref)
