/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps each machine's findings on the current level up to date, on another thread, for as long as the panel
 * or one of the overlays shows them. It emits "changed" with a machine's number. */
#pragma once

#include "ui/budget/budget-analysis.h"
#include "ui/shell/editor-state.h"

/* Options of the editor state. */
#define BL_OPTION_BUDGET_PANEL "budget-panel"
#define BL_OPTION_UNIQUE_TILES "unique-tiles"
#define BL_OPTION_CROWDS "crowds"

#define BL_TYPE_BUDGET_WATCH (bl_budget_watch_get_type ())
G_DECLARE_FINAL_TYPE (BlBudgetWatch, bl_budget_watch, BL, BUDGET_WATCH, GObject)

/* The state owns it. */
BlBudgetWatch *bl_budget_watch_get (BlEditorState *state);

/* Of the current level, perhaps some edits ago; or NULL. Valid until "changed". */
const BlBudgetAnalysis *bl_budget_watch_get_analysis (BlBudgetWatch *watch, BlMachine machine);

/* Whether no work is going on or waiting. */
gboolean bl_budget_watch_is_settled (BlBudgetWatch *watch);
