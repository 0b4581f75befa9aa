/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps each machine's analysis of the current level up to date on another thread, while the panel or one of
 * the overlays shows it. It emits "changed" with a machine's number. */
#pragma once

#include "ui/budget/budget-analysis.h"
#include "ui/shell/editor-state.h"

/* These options of the editor state say what is showing an analysis. */
#define BL_OPTION_BUDGET_PANEL "budget-panel"
#define BL_OPTION_UNIQUE_TILES "unique-tiles"
#define BL_OPTION_CROWDS "crowds"

#define BL_TYPE_BUDGET_WATCH (bl_budget_watch_get_type ())
G_DECLARE_FINAL_TYPE (BlBudgetWatch, bl_budget_watch, BL, BUDGET_WATCH, GObject)

/* Returns the state's own watch, which is made on first use. */
BlBudgetWatch *bl_budget_watch_get (BlEditorState *state);

/* Returns the current level's analysis, which may be some edits old, or NULL. It is valid until "changed". */
const BlBudgetAnalysis *bl_budget_watch_get_analysis (BlBudgetWatch *watch, BlMachine machine);

/* Returns whether no work is running or waiting. */
gboolean bl_budget_watch_is_settled (BlBudgetWatch *watch);
