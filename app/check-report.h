/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `check` prints. A target is skipped if its machine has no such settings as the flags give. */
#pragma once

#include "exporters/budget/report.h"

#include <json-glib/json-glib.h>

void bl_budget_report_print (const BlBudgetReport *report, gboolean is_skipped);

JsonObject *bl_budget_report_to_json (const BlBudgetReport *report, gboolean is_skipped);
void bl_print_json_report (JsonArray *targets, const BlTask *task);
