/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/rules/mistake-watch.h"

#include "ui/shell/job.h"

#define WATCH_KEY "bl-mistake-watch"
#define PAUSE_MILLISECONDS 250

typedef struct
{
  BlProject *project; /* which the mistakes point into */
  GArray *mistakes;
  GPtrArray *counters;
} Search;

struct _BlMistakeWatch
{
  GObject parent;
  BlProject *next; /* what is still to be searched, or NULL */
  guint pause_timer;
  gboolean is_searching;
  Search found;
};

G_DEFINE_FINAL_TYPE (BlMistakeWatch, bl_mistake_watch, G_TYPE_OBJECT)

static guint checked_signal;

static void
clear_search (Search *search)
{
  bl_shared_set (&search->project, NULL);
  g_clear_pointer (&search->mistakes, g_array_unref);
  g_clear_pointer (&search->counters, g_ptr_array_unref);
}

static void
free_search (gpointer search)
{
  clear_search (search);
  g_free (search);
}

static gboolean
look (gpointer data, BlTask *task, GError **error)
{
  Search *search = data;

  search->mistakes = bl_project_check_rules (search->project);
  search->counters = bl_project_list_counters (search->project);
  return TRUE;
}

static void
take_search (gpointer owner, gpointer data, BlJob *job)
{
  BlMistakeWatch *watch = owner;
  Search earlier = watch->found;

  watch->is_searching = FALSE;
  watch->found = *(Search *) data;
  *(Search *) data = earlier;
  g_signal_emit (watch, checked_signal, 0);
}

static gboolean
start_search (gpointer data)
{
  static const BlJobKind kind = { look, take_search, free_search };
  BlMistakeWatch *watch = data;

  if (watch->is_searching)
    return G_SOURCE_CONTINUE;

  g_autoptr (BlJob) job =
      bl_job_new (&kind, watch, g_memdup2 (&(Search){ g_steal_pointer (&watch->next) }, sizeof (Search)));

  watch->pause_timer = 0;
  watch->is_searching = TRUE;
  bl_job_start (job);
  return G_SOURCE_REMOVE;
}

static void
state_changed (BlMistakeWatch *watch, BlChange what, BlEditorState *state)
{
  if (!(what & BL_CHANGED_PROJECT) || bl_document_is_editing (bl_editor_state_get_document (state)))
    return;
  bl_shared_set (&watch->next, bl_editor_state_get_project (state));
  g_clear_handle_id (&watch->pause_timer, g_source_remove);
  watch->pause_timer = g_timeout_add (PAUSE_MILLISECONDS, start_search, watch);
}

static void
bl_mistake_watch_finalize (GObject *object)
{
  BlMistakeWatch *watch = BL_MISTAKE_WATCH (object);

  g_clear_handle_id (&watch->pause_timer, g_source_remove);
  bl_shared_unref (watch->next);
  clear_search (&watch->found);
  G_OBJECT_CLASS (bl_mistake_watch_parent_class)->finalize (object);
}

static void
bl_mistake_watch_class_init (BlMistakeWatchClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_mistake_watch_finalize;
  checked_signal =
      g_signal_new ("checked", BL_TYPE_MISTAKE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_mistake_watch_init (BlMistakeWatch *watch)
{
}

BlMistakeWatch *
bl_editor_get_mistake_watch (BlEditorState *state)
{
  BlMistakeWatch *watch = g_object_get_data (G_OBJECT (state), WATCH_KEY);

  if (watch == NULL)
    {
      watch = g_object_new (BL_TYPE_MISTAKE_WATCH, NULL);
      g_object_set_data_full (G_OBJECT (state), WATCH_KEY, watch, g_object_unref);
      g_signal_connect_object (state, "changed", G_CALLBACK (state_changed), watch, G_CONNECT_SWAPPED);
      state_changed (watch, BL_CHANGED_PROJECT, state);
    }
  return watch;
}

const GArray *
bl_mistake_watch_get_mistakes (BlMistakeWatch *watch)
{
  return watch->found.mistakes;
}

const GPtrArray *
bl_mistake_watch_get_counters (BlMistakeWatch *watch)
{
  return watch->found.counters;
}
