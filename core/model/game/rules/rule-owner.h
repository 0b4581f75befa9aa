/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What rules can be on, and what the names in them mean there. */
#pragma once

#include "core/model/game/actor-type.h"
#include "core/model/game/object-index.h"
#include "core/model/game/rules/rule.h"

/* The counters that every game has, in the engine's order, and how many it can have. */
#define BL_BUILT_IN_COUNTERS "lives", "pickups", "health"
#define BL_BEST_SCORE_COUNTER "best" /* follows those, in a game that keeps a best score */
#define BL_MAX_PROJECT_COUNTERS 64

/* The properties that every actor has, and that rules can change, in the engine's order. */
#define BL_BUILT_IN_VARIABLES "health", "solid", "one-way", "moving", "locks-camera"

/* The owner is the object if that is set, or else the type, or else the tile, or else the level. An owner
 * with both an object and a type stands for the type's rules as they run on that object. */
typedef struct
{
  const BlProject *project;
  const BlLevel *level; /* in which the rules run; NULL for a type or a tile on its own */
  const BlLayer *layer; /* the object's */
  const BlObject *object;
  const BlActorType *type;
  BlCell tile;
  BlObjectIndex *objects; /* or NULL. It is for callers that go through many rules */
} BlRuleOwner;

typedef void (*BlRuleOwnerFunc) (const BlRuleOwner *owner, gpointer data);

/* Returns the text of the owner's rules, which is empty if it has none. */
const char *bl_rule_owner_text (const BlRuleOwner *owner);

/* Returns the start of a message, such as: object 7 “Gate”. */
char *bl_rule_owner_name (const BlRuleOwner *owner);

/* Returns the owner's property, or its type's, or NULL. */
const BlProperty *bl_rule_owner_property (const BlRuleOwner *owner, const char *name);

/* Returns the place of a name among BL_BUILT_IN_VARIABLES, or -1. */
int bl_built_in_variable_find (const char *name);

/* Returns whether a variable's name is an actor's property, and not a counter. */
gboolean bl_rule_owner_has_variable (const BlRuleOwner *owner, const char *name);

/* Returns the name that an argument stands for: the text in the property that it names, or else itself. */
const char *bl_rule_owner_read_name (const BlRuleOwner *owner, const BlArgument *argument);

/* Gives the number that an argument is, or that the property which it names starts with. */
gboolean bl_rule_owner_read_number (const BlRuleOwner *owner, const BlArgument *argument, double *number);

/* Returns the object that an argument names, or that the property which it names holds, and gives its layer.
 * Returns NULL if there is none. */
const BlObject *bl_rule_owner_read_object (const BlRuleOwner *owner, const BlArgument *argument,
                                           const BlLayer **layer);

/* Splits "other.NAME" or "hero.NAME". Returns the name, and gives whose it is, or BL_NO_KEYWORD without
 * either. */
const char *bl_variable_split (const char *text, BlActorKeyword *whose);

/* Visits each owner of the project that has rules, once: its types, built-in ones too, its tiles, and each
 * level with its objects. */
void bl_project_foreach_rule_owner (const BlProject *project, BlRuleOwnerFunc visit, gpointer data);

/* Visits the level and its objects, if they have rules. An object comes with its type and then without. */
void bl_level_foreach_rule_owner (const BlProject *project, const BlLevel *level, BlRuleOwnerFunc visit,
                                  gpointer data);

/* Returns the names of the game's counters, by number: the built-in ones, and then each name that a rule
 * changes and that is no property of its owner, and then those that levels list for a kit's game. */
GPtrArray *bl_project_list_counters (const BlProject *project);

/* Returns the names of the signals that any rule sends or hears. None is empty. */
GPtrArray *bl_project_list_signals (const BlProject *project);

/* NULL or an empty name keeps no best score. */
void bl_project_set_best_score_counter (BlProject *project, const char *name);

/* Returns the number of the counter that the best score follows, or -1 if the game has no such counter. */
int bl_project_find_score_counter (const BlProject *project);

/* These return the first with that name, or else a tile without a tileset, or -1. */
BlCell bl_project_find_tile_named (const BlProject *project, const char *name);
int bl_level_find_tile_layer_named (const BlLevel *level, const char *name);
