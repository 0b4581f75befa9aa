/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which objects of a level act on which others through their rules, such as a switch on its door. */
#pragma once

#include "core/model/game/rules/rule-owner.h"

/* More would only hide the level. */
#define BL_MAX_LINKS 2000

typedef struct
{
  guint from; /* these two are ids of objects */
  guint to;
} BlLink;

typedef void (*BlClauseFunc) (const BlRuleOwner *owner, const BlClause *clause, gpointer data);

/* Visits each clause of each owner that bl_level_foreach_rule_owner() does. A clause is valid only meanwhile.
 */
void bl_level_foreach_clause (const BlProject *project, const BlLevel *level, BlClauseFunc visit,
                              gpointer data);

/* Whether the clause sends a signal to all. So does one to a property that names no object, as a new switch's
 * target. */
gboolean bl_clause_sends_to_all (const BlRuleOwner *owner, const BlClause *clause);

/* Whether that argument of the clause stands for an object, by its name or by a property. */
gboolean bl_clause_names_object (const BlClause *clause, int index);

/* Returns a BlLink, once, from each object to those that its rules and its type's name, and to those that
 * listen for a signal that it sends to all. */
GArray *bl_level_list_links (const BlProject *project, const BlLevel *level);
