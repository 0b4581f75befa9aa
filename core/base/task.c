/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/task.h"

#define PROGRESS_STEPS 1000

struct BlTask
{
  GCancellable *cancellable;
  GPtrArray *warnings;
  GHashTable *seen; /* from a warning to its level's name, or to NULL */
  char *level;
  GArray *places; /* where each warning points to */
  BlTaskPlace next_place;
  GPtrArray *inputs;
  int progress;
  BlTask *whole; /* that it is a step of, or NULL */
  guint step;
  guint step_count;
};

BlTask *
bl_task_new (GCancellable *cancellable)
{
  BlTask *task = g_new0 (BlTask, 1);

  g_set_object (&task->cancellable, cancellable);
  task->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  task->seen = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  task->places = g_array_new (FALSE, FALSE, sizeof (BlTaskPlace));
  task->inputs = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return task;
}

BlTask *
bl_task_new_step (BlTask *whole, guint index, guint count)
{
  BlTask *task = bl_task_new (NULL);

  task->whole = whole;
  task->step = index;
  task->step_count = count;
  return task;
}

void
bl_task_free (BlTask *task)
{
  if (task == NULL)
    return;
  g_clear_object (&task->cancellable);
  g_hash_table_unref (task->seen);
  g_free (task->level);
  g_ptr_array_unref (task->warnings);
  g_array_unref (task->places);
  g_ptr_array_unref (task->inputs);
  g_free (task);
}

void
bl_task_warn (BlTask *task, const char *format, ...)
{
  va_list arguments;

  if (task == NULL)
    return;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  BlTaskPlace place = task->next_place;
  gpointer earlier, level;

  task->next_place = (BlTaskPlace){ NULL };
  bl_task_warn (task->whole, "%s", text);
  if (g_hash_table_lookup_extended (task->seen, text, &earlier, &level))
    {
      if (g_strcmp0 (level, task->level) != 0)
        g_hash_table_insert (task->seen, earlier, NULL);
      return;
    }
  g_array_append_val (task->places, place);
  g_hash_table_insert (task->seen, text, g_strdup (task->level));
  g_ptr_array_add (task->warnings, g_steal_pointer (&text));
}

const char *const *
bl_task_get_warnings (const BlTask *task)
{
  static const char *const none[] = { NULL };

  return task == NULL ? none : (const char *const *) task->warnings->pdata;
}

void
bl_task_set_level (BlTask *task, const char *name)
{
  if (task == NULL)
    return;
  bl_task_set_level (task->whole, name);
  g_free (task->level);
  task->level = g_strdup (name);
}

GStrv
bl_task_dup_level_warnings (const BlTask *task, const char *name)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (const char *const *warning = bl_task_get_warnings (task); *warning != NULL; warning++)
    {
      const char *level = g_hash_table_lookup (task->seen, *warning);

      if (level == NULL || g_str_equal (level, name))
        g_strv_builder_add (kept, *warning);
    }
  return g_strv_builder_end (kept);
}

void
bl_task_point_at (BlTask *task, BlTaskPlace place)
{
  if (task != NULL)
    task->next_place = place;
}

BlTaskPlace
bl_task_get_place (const BlTask *task, guint index)
{
  if (task == NULL)
    return (BlTaskPlace){ NULL };
  return index < task->places->len ? g_array_index (task->places, BlTaskPlace, index) : task->next_place;
}

void
bl_task_note_input (BlTask *task, const char *path)
{
  for (; task != NULL; task = task->whole)
    if (!g_ptr_array_find_with_equal_func (task->inputs, path, g_str_equal, NULL))
      g_ptr_array_add (task->inputs, g_strdup (path));
}

const char *const *
bl_task_get_inputs (const BlTask *task)
{
  return (const char *const *) task->inputs->pdata;
}

gboolean
bl_task_advance (BlTask *task, gsize done, gsize total, GError **error)
{
  if (task == NULL)
    return TRUE;
  g_atomic_int_set (&task->progress, (int) (done * PROGRESS_STEPS / MAX (total, 1)));
  if (task->whole != NULL)
    return bl_task_advance (task->whole, (gsize) task->step * PROGRESS_STEPS + task->progress,
                            (gsize) task->step_count * PROGRESS_STEPS, error);
  return !g_cancellable_set_error_if_cancelled (task->cancellable, error);
}

double
bl_task_get_progress (const BlTask *task)
{
  return task == NULL ? 0 : g_atomic_int_get (&task->progress) / (double) PROGRESS_STEPS;
}
