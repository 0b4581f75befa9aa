/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/budget/budget-analysis.h"

static void
clear_problem (gpointer problem)
{
  g_free (((BlProblem *) problem)->text);
}

BlBudgetAnalysis *
bl_budget_analysis_new (const BlProject *project, guint level_index, BlMachine machine)
{
  BlBudgetAnalysis *analysis = g_new (BlBudgetAnalysis, 1);

  *analysis = (BlBudgetAnalysis){ bl_shared_ref (project), level_index, machine,
                                  .problems = g_array_new (FALSE, FALSE, sizeof (BlProblem)) };
  g_array_set_clear_func (analysis->problems, clear_problem);
  return analysis;
}

void
bl_budget_analysis_free (BlBudgetAnalysis *analysis)
{
  if (analysis == NULL)
    return;
  bl_budget_report_free (analysis->report);
  g_array_unref (analysis->problems);
  g_clear_pointer (&analysis->unique_blocks, g_array_unref);
  g_clear_pointer (&analysis->crowds, g_array_unref);
  bl_shared_unref (analysis->project);
  g_free (analysis);
}

static void
add_problem (BlBudgetAnalysis *analysis, const char *text, gboolean is_error, BlTaskPlace place)
{
  guint index;
  gboolean has_level = g_ptr_array_find (analysis->project->levels, place.level, &index);
  BlProblem problem = { g_strdup (text), is_error, has_level ? (int) index : -1, place.layer_id,
                        place.pixels };

  g_array_append_val (analysis->problems, problem);
}

/* Returns the level of the first cost that is over its limit, which is the cost that the report's problem
 * names. */
static const BlLevel *
find_level_over_budget (const BlBudgetAnalysis *analysis)
{
  const BlCost *cost = bl_budget_find_excess (analysis->report->budget);
  int index =
      cost == NULL || cost->level == NULL ? -1 : bl_project_find_level (analysis->project, cost->level, NULL);

  return index < 0 ? NULL : bl_project_get_level (analysis->project, index);
}

static void
list_problems (BlBudgetAnalysis *analysis, const BlTask *task)
{
  const char *const *warnings = bl_task_get_warnings (task);
  guint count = g_strv_length ((GStrv) warnings);
  BlTaskPlace failure = bl_task_get_place (task, count);
  const BlLevelBudget *level = analysis->level;
  g_autofree char *costliest = level == NULL ? NULL : bl_level_budget_name_costliest (level);
  BlTaskPlace layer = { NULL };

  if (costliest != NULL)
    layer = (BlTaskPlace){ level->level, level->costliest.layer->id };
  if (costliest != NULL && analysis->unique_blocks->len > 0)
    layer.pixels =
        g_array_index (analysis->unique_blocks, BlHotSpot, analysis->unique_blocks->len / 2).pixels;
  if (failure.level == NULL)
    failure.level = find_level_over_budget (analysis);
  if (analysis->report->problem != NULL)
    add_problem (analysis, analysis->report->problem->message, TRUE,
                 costliest != NULL && failure.level == layer.level ? layer : failure);
  if (costliest != NULL)
    add_problem (analysis, costliest, TRUE, layer);
  for (guint i = 0; i < count; i++)
    add_problem (analysis, warnings[i], FALSE, bl_task_get_place (task, i));
}

void
bl_budget_analysis_run (BlBudgetAnalysis *analysis, BlTask *task)
{
  BlBudgetReport *report = analysis->report = bl_budget_report_new (
      bl_target_for_machine (analysis->machine), &(BlExport){ analysis->project, BL_ALL_LEVELS },
      (int) analysis->level_index, task);

  if (report->levels->len > 0)
    {
      BlLevelBudget *level = &g_array_index (report->levels, BlLevelBudget, 0);

      analysis->level = level;
      analysis->unique_blocks = bl_find_unique_blocks (level->bake);
      analysis->crowds = bl_find_crowds (bl_bake_get_pack (level->bake));
      level->bake = NULL;
    }
  /* The bakes are large, so they are freed here rather than on the main thread. */
  g_clear_pointer (&report->bakes, g_ptr_array_unref);
  list_problems (analysis, task);
}
