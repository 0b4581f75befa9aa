/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What long work (an import, a bake, an export) shares with whoever started it, possibly on another thread:
 * warnings and progress one way, cancellation the other. Every function accepts NULL for the task. */
#pragma once

#include "core/base/rect.h"

#include <gio/gio.h>

typedef struct BlTask BlTask;

/* `cancellable` may be NULL. */
BlTask *bl_task_new (GCancellable *cancellable);

/* Returns a task for step `index` of the `count` steps of `whole`, which must outlive it. It passes on its
 * warnings, its inputs and its progress, and is cancelled with the whole. */
BlTask *bl_task_new_step (BlTask *whole, guint index, guint count);
void bl_task_free (BlTask *task);

/* A warning names its file, level, layer and cell in its text. The same text is kept once. */
void bl_task_warn (BlTask *task, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns a NULL-terminated array. Read it only once the work has ended. */
const char *const *bl_task_get_warnings (const BlTask *task);

/* The warnings that follow belong to the level of that name, or for NULL to the whole project. So does one
 * that several levels give. */
void bl_task_set_level (BlTask *task, const char *name);

/* Returns the warnings of that level and those of the whole project. */
GStrv bl_task_dup_level_warnings (const BlTask *task, const char *name);

/* What a warning or an error is about, so that the editor can go there. */
typedef struct
{
  gconstpointer level; /* a BlLevel of the project that is worked on; NULL for nowhere */
  guint layer_id;      /* or 0 */
  BlRect pixels;
} BlTaskPlace;

/* Gives a place to the warning, or the failure, that comes next. */
void bl_task_point_at (BlTask *task, BlTaskPlace place);

/* Returns the place of the warning at `index`. The index after the last warning gives the failure's place. */
BlTaskPlace bl_task_get_place (const BlTask *task, guint index);

/* Notes a file that the work read, for a build tool's list of what an export depends on. */
void bl_task_note_input (BlTask *task, const char *path);

/* Returns a NULL-terminated array, which has each file once. */
const char *const *bl_task_get_inputs (const BlTask *task);

/* Notes that `done` of the present stage's `total` steps are done. Fails if the work was cancelled. */
gboolean bl_task_advance (BlTask *task, gsize done, gsize total, GError **error);

/* Returns a fraction from 0 to 1. */
double bl_task_get_progress (const BlTask *task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTask, bl_task_free)
