/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps rules right when something that they name is renamed. Only the lines that name it are rewritten.
 * Where a rule takes the name from a property, that property changes instead. */
#pragma once

#include "core/model/game/rules/rule-owner.h"

/* These rename a layer or an object, which must exist, and the rules follow. Rules of types and tiles run in
 * every level, so they follow only if no other level has the old name. None follow to a name that is taken,
 * which could mean the other one. */
void bl_project_rename_layer (BlProject *project, guint level_index, guint id, const char *name);
void bl_project_rename_object (BlProject *project, guint level_index, guint id, const char *name);

/* Prefabs find their layers by name, so call this once a level's layer has a new one. */
void bl_project_rename_prefab_layers (BlProject *project, BlLayerKind kind, const char *from, const char *to);

/* These change only the rules. */
void bl_project_rename_type_in_rules (BlProject *project, const char *from, const char *to);
void bl_project_rename_level_in_rules (BlProject *project, const char *from, const char *to);
void bl_project_rename_tile_in_rules (BlProject *project, const char *from, const char *to);
void bl_project_rename_sound_in_rules (BlProject *project, BlSoundKind kind, const char *from,
                                       const char *to);

/* Rules follow the new names of an edited sprite's animations, and texts that show it follow its own. */
void bl_project_follow_sprite_names (BlProject *project, const BlSprite *before, const BlSprite *after);

/* These do the same in one list of properties, of something that is in no project yet. */
void bl_properties_rename_type (BlProperties **properties, const char *from, const char *to);
void bl_properties_rename_object (BlProperties **properties, const char *from, const char *to);
void bl_properties_rename_signal (BlProperties **properties, const char *from, const char *to);

/* Returns whether a rule that can run in the level shows or hides a layer of that name. */
gboolean bl_project_rules_name_layer (const BlProject *project, const BlLevel *level, const char *name);

/* These add a copy of each name of a type, an object, a level or a sound that the owner's rules use and
 * `names` lacks.
 */
void bl_rule_owner_list_types (const BlRuleOwner *owner, GPtrArray *names);
void bl_rule_owner_list_objects (const BlRuleOwner *owner, GPtrArray *names);
void bl_rule_owner_list_levels (const BlRuleOwner *owner, GPtrArray *names);
void bl_rule_owner_list_sounds (const BlRuleOwner *owner, BlSoundKind kind, GPtrArray *names);
