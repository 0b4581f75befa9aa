/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a form can offer for a rule. Each choice is a whole clause, and has no mistake that it brings itself.
 */
#pragma once

#include "core/model/game/rules/rule-check.h"

/* Where a clause is to stand. The owner needs a level even if it is a type or a tile: that level's layers and
 * objects are offered. `counters` comes from bl_project_list_counters(). */
typedef struct
{
  BlRuleOwner owner;
  const GPtrArray *counters;
  BlVerb event; /* of the rule */
} BlRuleScope;

/* Returns a BlClause for each verb of that part that the owner can have and that has something to work on.
 * They keep those arguments of `old` that fit; it may be NULL. */
GArray *bl_rule_offer_verbs (const BlRuleScope *scope, BlRulePart part, const BlClause *old);

/* Returns a copy of the clause for each keyword and name that the argument can be. A type to spawn may be a
 * stock one that the project still lacks: see bl_project_add_spawned_type(). */
GArray *bl_rule_offer_arguments (const BlRuleScope *scope, const BlClause *clause, int index);

/* Whether the user can type a number, or a name or words of their own, in such a slot. */
gboolean bl_slot_takes_number (BlSlot slot);
gboolean bl_slot_takes_new_name (BlSlot slot);

/* Appends a copy of the clause in which the argument is that name, number or text, and returns the copy. */
BlClause *bl_clauses_add_typed (GArray *clauses, const BlRuleScope *scope, const BlClause *clause, int index,
                                const char *text);

/* Appends a copy of the clause, and returns it. */
BlClause *bl_clauses_add_copy (GArray *clauses, const BlClause *clause);

/* Whether the argument has no mistake, or would have none with a stock type. */
gboolean bl_rule_argument_fits (const BlRuleScope *scope, const BlClause *clause, int index);

/* Gives the argument its usual value, or else the first that fits. Returns FALSE if none does. */
gboolean bl_rule_reset_argument (const BlRuleScope *scope, BlClause *clause, int index);
