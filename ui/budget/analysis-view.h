/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One machine's part of the Budget panel. */
#pragma once

#include "ui/budget/budget-analysis.h"
#include "ui/shell/window.h"

/* `analysis` is NULL while it is being worked out. The widget keeps no pointer to it. */
GtkWidget *bl_analysis_view_new (BlWindow *window, BlMachine machine, const BlBudgetAnalysis *analysis);
