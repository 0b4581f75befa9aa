/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/budget/budget-watch.h"

#include "ui/shell/job.h"

#define KEY "bl-budget-watch"

/* The pause between two analyses. An edit does not cancel one, or the numbers would never change during a
 * long stroke. */
#define REST_MILLISECONDS 200

struct _BlBudgetWatch
{
  GObject parent;
  BlEditorState *state;
  BlProject *project; /* NULL while nothing shows an analysis */
  BlBudgetAnalysis *analysis[BL_MACHINE_COUNT];
  BlMachine next;
  BlJob *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE (BlBudgetWatch, bl_budget_watch, G_TYPE_OBJECT)

static void schedule (BlBudgetWatch *watch);

static void
set_analysis (BlBudgetWatch *watch, BlMachine machine, BlBudgetAnalysis *analysis)
{
  bl_budget_analysis_free (watch->analysis[machine]);
  watch->analysis[machine] = analysis;
  g_signal_emit_by_name (watch, "changed", machine);
}

static gboolean
work (gpointer box, BlTask *task, GError **error)
{
  bl_budget_analysis_run (*(BlBudgetAnalysis **) box, task);
  return TRUE;
}

static void
finish (gpointer owner, gpointer box, BlJob *job)
{
  BlBudgetWatch *watch = owner;

  if (job != watch->job)
    return;

  BlBudgetAnalysis *analysis = g_steal_pointer ((BlBudgetAnalysis **) box);

  g_clear_object (&watch->job);
  watch->next = (analysis->machine + 1) % BL_MACHINE_COUNT;
  set_analysis (watch, analysis->machine, analysis);
  schedule (watch);
}

static void
free_box (gpointer box)
{
  bl_budget_analysis_free (*(BlBudgetAnalysis **) box);
  g_free (box);
}

/* Returns a machine whose analysis is out of date, or -1. */
static int
find_stale_machine (const BlBudgetWatch *watch)
{
  for (int i = 0; watch->project != NULL && i < BL_MACHINE_COUNT; i++)
    {
      int machine = (int) (watch->next + i) % BL_MACHINE_COUNT;

      if (watch->analysis[machine] == NULL || watch->analysis[machine]->project != watch->project)
        return machine;
    }
  return -1;
}

static void
start (gpointer data)
{
  static const BlJobKind kind = { work, finish, free_box };
  BlBudgetWatch *watch = data;
  int machine = find_stale_machine (watch);

  watch->timer = 0;
  if (machine < 0)
    return;

  BlBudgetAnalysis **box = g_new (BlBudgetAnalysis *, 1);

  *box = bl_budget_analysis_new (watch->project, bl_editor_state_get_level_index (watch->state), machine);
  watch->job = bl_job_new (&kind, watch, box);
  bl_job_start (watch->job);
}

static void
schedule (BlBudgetWatch *watch)
{
  int machine = find_stale_machine (watch);

  if (machine < 0)
    watch->next = bl_editor_state_get_machine (watch->state);
  else if (bl_budget_watch_is_settled (watch))
    watch->timer =
        g_timeout_add_once (watch->analysis[machine] == NULL ? 0 : REST_MILLISECONDS, start, watch);
}

static void
stop (BlBudgetWatch *watch)
{
  g_clear_handle_id (&watch->timer, g_source_remove);
  if (watch->job != NULL)
    bl_job_cancel (watch->job);
  g_clear_object (&watch->job);
}

static void
state_changed (BlBudgetWatch *watch, BlChange what)
{
  BlEditorState *state = watch->state;
  gboolean is_shown = !bl_editor_state_is_blank (state)
                      && (bl_editor_state_get_option (state, BL_OPTION_BUDGET_PANEL)
                          || bl_editor_state_get_option (state, BL_OPTION_UNIQUE_TILES)
                          || bl_editor_state_get_option (state, BL_OPTION_CROWDS));

  if (!is_shown || what & BL_CHANGED_LEVEL)
    stop (watch);
  for (int i = 0; what & BL_CHANGED_LEVEL && i < BL_MACHINE_COUNT; i++)
    set_analysis (watch, i, NULL);
  if (!is_shown || watch->project == NULL || what & BL_CHANGED_PROJECT)
    bl_shared_set (&watch->project, is_shown ? bl_editor_state_get_project (state) : NULL);
  schedule (watch);
}

static void
bl_budget_watch_finalize (GObject *object)
{
  BlBudgetWatch *watch = BL_BUDGET_WATCH (object);

  stop (watch);
  for (int i = 0; i < BL_MACHINE_COUNT; i++)
    bl_budget_analysis_free (watch->analysis[i]);
  bl_shared_unref (watch->project);
  G_OBJECT_CLASS (bl_budget_watch_parent_class)->finalize (object);
}

static void
bl_budget_watch_class_init (BlBudgetWatchClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_budget_watch_finalize;
  g_signal_new ("changed", BL_TYPE_BUDGET_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
}

static void
bl_budget_watch_init (BlBudgetWatch *watch)
{
}

BlBudgetWatch *
bl_budget_watch_get (BlEditorState *state)
{
  BlBudgetWatch *watch = g_object_get_data (G_OBJECT (state), KEY);

  if (watch != NULL)
    return watch;
  watch = g_object_new (BL_TYPE_BUDGET_WATCH, NULL);
  watch->state = state;
  g_object_set_data_full (G_OBJECT (state), KEY, watch, g_object_unref);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), watch);
  return watch;
}

const BlBudgetAnalysis *
bl_budget_watch_get_analysis (BlBudgetWatch *watch, BlMachine machine)
{
  return watch->analysis[machine];
}

gboolean
bl_budget_watch_is_settled (BlBudgetWatch *watch)
{
  return watch->timer == 0 && watch->job == NULL;
}
