/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/budget/findings.h"

static void
clear_problem (gpointer problem)
{
  g_free (((BlProblem *) problem)->text);
}

BlFindings *
bl_findings_new (const BlProject *project, guint level_index, BlMachine machine)
{
  BlFindings *findings = g_new (BlFindings, 1);

  *findings = (BlFindings){ bl_shared_ref (project), level_index, machine,
                            .problems = g_array_new (FALSE, FALSE, sizeof (BlProblem)) };
  g_array_set_clear_func (findings->problems, clear_problem);
  return findings;
}

void
bl_findings_free (BlFindings *findings)
{
  if (findings == NULL)
    return;
  bl_budget_report_free (findings->report);
  g_array_unref (findings->problems);
  g_clear_pointer (&findings->unique_blocks, g_array_unref);
  g_clear_pointer (&findings->crowds, g_array_unref);
  bl_shared_unref (findings->project);
  g_free (findings);
}

static void
add_problem (BlFindings *findings, const char *text, gboolean is_error, BlTaskPlace place)
{
  guint index;
  gboolean has_level = g_ptr_array_find (findings->project->levels, place.level, &index);
  BlProblem problem = { g_strdup (text), is_error, has_level ? (int) index : -1, place.layer_id,
                        place.pixels };

  g_array_append_val (findings->problems, problem);
}

/* Of the first cost that is over its limit, which is the one that the review's problem names. */
static const BlLevel *
find_level_over_budget (const BlFindings *findings)
{
  const BlCost *cost = bl_budget_find_excess (findings->report->budget);
  int index =
      cost == NULL || cost->level == NULL ? -1 : bl_project_find_level (findings->project, cost->level, NULL);

  return index < 0 ? NULL : bl_project_get_level (findings->project, index);
}

static void
list_problems (BlFindings *findings, const BlTask *task)
{
  const char *const *warnings = bl_task_get_warnings (task);
  guint count = g_strv_length ((GStrv) warnings);
  BlTaskPlace failure = bl_task_get_place (task, count);
  const BlLevelBudget *level = findings->level;
  g_autofree char *costliest = level == NULL ? NULL : bl_level_budget_name_costliest (level);
  BlTaskPlace layer = { NULL };

  if (costliest != NULL)
    layer = (BlTaskPlace){ level->level, level->costliest.layer->id };
  if (costliest != NULL && findings->unique_blocks->len > 0)
    layer.pixels =
        g_array_index (findings->unique_blocks, BlHotSpot, findings->unique_blocks->len / 2).pixels;
  if (failure.level == NULL)
    failure.level = find_level_over_budget (findings);
  if (findings->report->problem != NULL)
    add_problem (findings, findings->report->problem->message, TRUE,
                 costliest != NULL && failure.level == layer.level ? layer : failure);
  if (costliest != NULL)
    add_problem (findings, costliest, TRUE, layer);
  for (guint i = 0; i < count; i++)
    add_problem (findings, warnings[i], FALSE, bl_task_get_place (task, i));
}

void
bl_findings_work_out (BlFindings *findings, BlTask *task)
{
  BlBudgetReport *report = findings->report = bl_budget_report_new (
      bl_target_for_machine (findings->machine), &(BlExport){ findings->project, BL_ALL_LEVELS },
      (int) findings->level_index, task);

  if (report->levels->len > 0)
    {
      BlLevelBudget *level = &g_array_index (report->levels, BlLevelBudget, 0);

      findings->level = level;
      findings->unique_blocks = bl_find_unique_blocks (level->bake);
      findings->crowds = bl_find_crowds (bl_bake_get_pack (level->bake));
      level->bake = NULL;
    }
  /* They are large, and the main thread has no time to free them. */
  g_clear_pointer (&report->bakes, g_ptr_array_unref);
  list_problems (findings, task);
}
