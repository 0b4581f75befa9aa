/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that `check` and the Budget panel say of an export: whether it fits, and what each level costs. */
#pragma once

#include "exporters/budget/hot-spots.h"
#include "exporters/budget/memory-parts.h"
#include "exporters/budget/search/worst-frame.h"
#include "exporters/target.h"

typedef struct
{
  int used;
  int limit; /* beyond this, the closest colours are merged */
} BlColourCount;

typedef struct
{
  const BlLevel *level;
  const BlBake *bake;
  int bank_count; /* dual playfield has two, back to front */
  BlColourCount colours[2];
  BlColourCount sprite_colours; /* of the actors that are hardware sprites, which are never merged */
  guint tiles;
  BlMemoryPart memory[BL_MEMORY_PARTS];
  BlMemoryPart display_memory[BL_DISPLAY_PARTS];
  BlSoundLoad sound;
  BlWorstFrame worst;
  GArray *notes; /* BlTechniqueNote */

  /* These three are set only for a level that is over budget, or is the largest of an export that is. */
  BlLayerCost costliest;
  guint offset_cells;  /* the costliest layer's cells that could become scenery actors */
  BlBitmapCost bitmap; /* if that layer is costliest for its playfield's picture, and not for its tiles */
} BlLevelBudget;

typedef struct
{
  const BlTarget *target;
  BlBudget *budget;
  GError *problem; /* NULL if it fits */
  GArray *levels;  /* BlLevelBudget; none for a target without a player, or if a level cannot be baked */
  GPtrArray *bakes;
} BlBudgetReport;

/* `level` is the index in the project of the only one to look at closely, or BL_ALL_LEVELS. A frame that
 * is dropped is one of the task's warnings. The project must outlive the report. */
BlBudgetReport *bl_budget_report_new (const BlTarget *target, const BlExport *export, int level,
                                      BlTask *task);
void bl_budget_report_free (BlBudgetReport *report);

/* Returns the cell in the middle of the screen in the worst frame. */
BlPoint bl_level_budget_worst_cell (const BlLevelBudget *report);

/* The same for the frame that play did not reach. */
BlPoint bl_level_budget_unreached_cell (const BlLevelBudget *report);

/* Returns a sentence about that frame, or NULL if there is none. */
char *bl_level_budget_describe_unreached (const BlLevelBudget *report);

/* Returns a sentence that explains why a worst frame that is too long is not dropped, or NULL. */
const char *bl_level_budget_excuse (const BlLevelBudget *report);

/* Returns a sentence that names the costliest layer, or NULL if the level is not over budget. */
char *bl_level_budget_name_costliest (const BlLevelBudget *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlBudgetReport, bl_budget_report_free)
