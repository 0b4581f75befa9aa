/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds and changes the rules of a thing that the editor names. */
#pragma once

#include "core/edit/properties/property-owner.h"
#include "core/model/game/rules/rule-owner.h"

/* Gives the owner as the rules know it, running in that level. Returns FALSE if it does not exist, or is of a
 * kind that has no rules. */
gboolean bl_owner_to_rule_owner (BlOwner owner, const BlProject *project, guint level_index,
                                 BlRuleOwner *rule_owner);

/* The other way. A type's rules on an object give the object. */
BlOwner bl_owner_from_rule_owner (const BlRuleOwner *owner);

/* Empty text removes the property. The stock types that the rules name join the project. */
void bl_owner_set_rules (BlOwner owner, BlProject *project, const char *text);
