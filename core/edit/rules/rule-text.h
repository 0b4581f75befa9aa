/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Edits to the text of an owner's rules. Each returns the new text, in which every other line is as it was.
 * Lines count from 1, and clauses from the event, which is 0. */
#pragma once

#include "core/edit/rules/rule-choices.h"

/* Adds a last rule with that event and a first action. */
char *bl_rules_add_rule (const BlRuleScope *scope, const BlClause *event);

char *bl_rules_duplicate_rule (const char *text, int line);
char *bl_rules_remove_rule (const char *text, int line);

/* Swaps the rule with the one before it (-1) or after it (1). The comments just above each go with it. */
char *bl_rules_move_rule (const char *text, int line, int step);

/* The rest need a line that parses. They keep its indent, and a comment at its end. */

/* Replaces a clause. Arguments that this would turn into mistakes, such as "other" in a rule that is no
 * longer about a touch, get their usual values. */
char *bl_rules_set_clause (const BlRuleScope *scope, int line, guint index, const BlClause *clause);

/* Adds a last condition or action, and gives its index. */
char *bl_rules_add_clause (const char *text, int line, const BlClause *clause, guint *index);

char *bl_rules_remove_clause (const char *text, int line, guint index);
char *bl_rules_move_clause (const char *text, int line, guint index, int step);

/* A rule keeps its event and one action, and a clause stays among those of its part. */
gboolean bl_rule_can_remove_clause (const BlRule *rule, guint index);
gboolean bl_rule_can_move_clause (const BlRule *rule, guint index, int step);

/* Returns the index of the rule on that line, or -1. */
int bl_rules_find_line (const GArray *rules, int line);

/* Returns the text's lines without their ends. */
GPtrArray *bl_rules_split (const char *text);
