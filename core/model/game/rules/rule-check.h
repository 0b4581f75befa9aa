/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the mistakes in rules: lines that are no rules, names that mean nothing, and clauses that their owner
 * cannot have. */
#pragma once

#include "core/model/game/behaviour.h"
#include "core/model/game/rules/rule-owner.h"

typedef struct
{
  BlRuleOwner owner;
  int line;
  int column;
  char *message; /* without its place */
} BlRuleMistake;

/* Returns an empty array of BlRuleMistake, which frees their messages. */
GArray *bl_rule_mistakes_new (void);

/* Whether the owner can have that verb in a rule. */
gboolean bl_rule_owner_takes_verb (const BlRuleOwner *owner, BlVerb verb);

/* Returns why a clause's argument is wrong, or NULL. `event` is the verb of the rule's first clause, and
 * `counters` comes from bl_project_list_counters(). Without a level, any layer or object will do. */
char *bl_rule_check_argument (const BlRuleOwner *owner, const GPtrArray *counters, BlVerb event,
                              const BlClause *clause, int index);

/* Adds the first mistake of each of the owner's parsed rules that has one. */
void bl_rules_check (const BlRuleOwner *owner, const GArray *rules, const GPtrArray *counters,
                     GArray *mistakes);

/* Returns the mistakes of all of the project's rules, each once. */
GArray *bl_project_check_rules (const BlProject *project);

/* Returns the message with its place, such as: type “bat”, rule line 2, column 9: there is no …  */
char *bl_rule_mistake_describe (const BlRuleMistake *mistake);

/* Returns the parameter of a value such as "hero.platformer", which never changes, or BL_PARAMETER_COUNT. */
BlParameter bl_variable_find_hero_setting (const char *text);
