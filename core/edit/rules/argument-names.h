/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The names in a project that an argument of a rule could be, each once. Some may still be mistakes there. */
#pragma once

#include "core/model/game/rules/rule-owner.h"

/* Returns the names of the owner's properties that hold what the slot takes. */
GPtrArray *bl_rule_list_properties (const BlRuleOwner *owner, BlSlot slot);

/* Returns the names of types, objects, counters, signals and so on. */
GPtrArray *bl_rule_list_names (const BlRuleOwner *owner, const GPtrArray *counters, const BlClause *clause,
                               int index);

/* Returns the names of the objects in the level of that name, or for an empty name in the one after `from`.
 */
GPtrArray *bl_project_list_entrances (const BlProject *project, const BlLevel *from, const char *level_name);
