/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The edits that the forms make to a rule. Each is one undo step, and leaves the keyboard at what it changed.
 */
#pragma once

#include "core/edit/rules/rule-text.h"
#include "ui/rules/rule-place.h"

/* A place as it is in one snapshot of the project. */
typedef struct
{
  BlEditorState *state;
  BlRulePlace place;
  BlRuleScope scope;
  GArray *rules;
  const BlRule *rule;     /* NULL for a new rule */
  const BlClause *clause; /* NULL too if the line is no rule */
} BlRuleSpot;

/* Returns NULL if the place no longer exists. */
BlRuleSpot *bl_rule_spot_new (BlEditorState *state, const BlRulePlace *place);
void bl_rule_spot_free (BlRuleSpot *spot);

/* Puts the clause in the place, or adds it if the place is one for adding. */
void bl_rule_spot_put (const BlRuleSpot *spot, const BlClause *clause);

/* Makes the argument that object of the current level, which gets a name if it needs one. */
void bl_rule_spot_put_object (const BlRuleSpot *spot, guint id);

/* These work on the clause or, at the event, on the whole rule. `step` is -1 for up and 1 for down. */
gboolean bl_rule_spot_can_move (const BlRuleSpot *spot, int step);
void bl_rule_spot_move (const BlRuleSpot *spot, int step);
gboolean bl_rule_spot_can_remove (const BlRuleSpot *spot);
void bl_rule_spot_remove (const BlRuleSpot *spot);

void bl_rule_spot_duplicate_rule (const BlRuleSpot *spot);
void bl_rule_spot_negate (const BlRuleSpot *spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlRuleSpot, bl_rule_spot_free)
