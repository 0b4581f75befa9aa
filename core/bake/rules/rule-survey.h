/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads all the rules that can run in a level, before anything is baked: it checks them, and finds what they
 * need of the actors, the tiles and the camera. */
#pragma once

#include "core/base/task.h"
#include "core/engine/pack/pack-rules.h"
#include "core/model/game/rules/rule-owner.h"

/* Whom some rules can be touched by. */
typedef struct
{
  gboolean any;
  gboolean enemies;
  GHashTable *types; /* BlActorType */
} BlSought;

typedef struct
{
  const BlProject *project; /* a reference, so that owners outlast updates of the bake */
  const BlLevel *level;
  BlMachine machine;
  const BlObject *hero; /* or NULL */
  BlObjectIndex *objects;
  GHashTable *parsed; /* from the text of rules to its BlRule array */
  GPtrArray *counters;
  GHashTable *named;        /* the objects that rules act on */
  GPtrArray *spawned;       /* BlActorType */
  GArray *tiles;            /* BlCell: those with rules that the level shows or can set */
  GPtrArray *shared_values; /* the names after "other." and "hero.", which every actor keeps in one place */
  BlSought by_actors;
  BlSought by_tiles;
  gboolean changes_others; /* a rule changes the other actor of a touch in a way that must be kept */
  gboolean hurries_camera; /* now and then, it moves the camera by more than the hero's tuning tells */
  BlPoint fastest_scroll;  /* of the level by itself, in pixels a second */
  gboolean shakes;
  int fastest_push; /* of any but the hero, in pixels a second */
} BlRuleSurvey;

/* What an actor's rules, and those of others, ask of it. */
typedef struct
{
  guint events; /* BlEvent */
  gboolean takes_part;
  gboolean is_remembered;
  gboolean can_turn;
  gboolean can_vanish;
  gboolean can_move; /* by itself or by a push */
} BlActorNeeds;

/* Fails at the first mistake, and points the task at it. A kit's game can spawn types too. */
gboolean bl_rule_survey_init (BlRuleSurvey *survey, const BlProject *project, const BlLevel *level,
                              BlMachine machine, gboolean is_kit, BlTask *task, GError **error);

/* It may be all zero. */
void bl_rule_survey_clear (BlRuleSurvey *survey);

/* Returns the owner's BlRule array. */
const GArray *bl_rule_survey_get_rules (const BlRuleSurvey *survey, const BlRuleOwner *owner);

/* Fills in the owners of all the rules that run on an object, and returns how many there are. An object
 * without a layer stands for its type, spawned. */
guint bl_rule_survey_list_owners (const BlRuleSurvey *survey, const BlLayer *layer, const BlObject *object,
                                  BlRuleOwner owners[2]);

/* Returns the BlEvent bits of a rule's first clause. */
guint bl_rule_survey_find_events (const BlRuleSurvey *survey, const BlRuleOwner *owner, const BlClause *when);

/* Returns the type that a "who" names, or NULL for the hero, any actor or an enemy. */
const BlActorType *bl_rule_survey_find_who (const BlRuleSurvey *survey, const BlRuleOwner *owner,
                                            const BlArgument *argument, BlWho *who);

BlActorNeeds bl_rule_survey_find_needs (const BlRuleSurvey *survey, const BlLayer *layer,
                                        const BlObject *object);

/* Whether the object does no more and no less than the built-in type of that name. */
gboolean bl_rule_survey_is_plain (const BlRuleSurvey *survey, const BlLayer *layer, const BlObject *object,
                                  const char *type);
