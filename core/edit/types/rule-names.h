/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps rules right when something that they name is renamed. Only the lines that name it are rewritten.
 * Where a rule takes the name from a property, that property changes instead. */
#pragma once

#include "core/model/game/rules/rule-owner.h"

/* These rename a layer or an object, which must exist, and the rules follow. Rules of types and tiles run in
 * every level, so they follow only if no other level has the old name. */
void bl_project_rename_layer (BlProject *project, guint level_index, guint id, const char *name);
void bl_project_rename_object (BlProject *project, guint level_index, guint id, const char *name);

/* These change only the rules. */
void bl_project_rename_type_in_rules (BlProject *project, const char *from, const char *to);
void bl_project_rename_level_in_rules (BlProject *project, const char *from, const char *to);

/* Does the same in one list of properties, of something that is in no project yet. */
void bl_properties_rename_type (BlProperties **properties, const char *from, const char *to);

/* These add a copy of each name of a type, or of an object, that the owner's rules use and `names` lacks. */
void bl_rule_owner_list_types (const BlRuleOwner *owner, GPtrArray *names);
void bl_rule_owner_list_objects (const BlRuleOwner *owner, GPtrArray *names);
