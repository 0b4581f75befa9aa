/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One machine's budget report on a snapshot of the project, with one level's problems and hot spots. */
#pragma once

#include "exporters/budget/report.h"

typedef struct
{
  char *text;
  gboolean is_error;
  int level; /* an index, or -1 for a problem that has no place */
  guint layer_id;
  BlRect pixels; /* empty for the level as a whole */
} BlProblem;

typedef struct
{
  BlProject *project;
  guint level_index;
  BlMachine machine;

  BlBudgetReport *report;     /* without its bakes */
  const BlLevelBudget *level; /* NULL if the project cannot be baked */
  GArray *problems;           /* BlProblem */
  GArray *unique_blocks;      /* BlHotSpot, as is `crowds`; both are NULL without `level` */
  GArray *crowds;
} BlBudgetAnalysis;

BlBudgetAnalysis *bl_budget_analysis_new (const BlProject *project, guint level_index, BlMachine machine);
void bl_budget_analysis_free (BlBudgetAnalysis *analysis);

/* Fills in the analysis. This is slow, and can run on any thread. */
void bl_budget_analysis_run (BlBudgetAnalysis *analysis, BlTask *task);
