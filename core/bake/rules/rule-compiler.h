/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns rules into the bytecode of core/engine/pack/pack-rules.h. */
#pragma once

#include "core/bake/actors/actor-collector.h"
#include "core/bake/cells/cell-changes.h"
#include "core/bake/rules/rule-source.h"
#include "core/bake/sound/game-sounds.h"
#include "core/bake/text/text-bake.h"

/* What all the code of a level shares. */
typedef struct
{
  const BlDisplayPlan *plan;
  const BlRuleSurvey *survey;
  const BlGame *game;
  guint pack;
  BlActorCollector *collector;
  BlCellChanges *cells;
  BlTextBake *text;
  BlSoundUse *sounds;
  GHashTable *numbers;      /* from a named object to its actor's number plus 1 */
  BlByteStore *signals;     /* their names */
  BlByteStore *looks;       /* two words each: animations of the Bob store, facing right and facing left */
  GPtrArray *families;      /* BlActorType, from BL_FIRST_FAMILY; NULL stands for no type */
  BlByteStore *sources;     /* BlRuleSource, by the rules' numbers */
  gboolean needs_all_rules; /* some code does what only BL_FEATURE_RULES can */
} BlRuleCompiler;

/* One actor, tile or level whose rules are being compiled. */
typedef struct
{
  const BlLayer *layer;   /* NULL unless it is placed */
  const BlObject *object; /* NULL for a tile or the level */
  BlActorNeeds needs;
  gboolean is_shown;
  GPtrArray *values; /* the names of its values after its health */
  GArray *code;      /* guint16 */
  GArray *signals;   /* guint16: those that it has rules for */
} BlRuleTarget;

static inline const BlObject *
bl_rule_target_placed_object (const BlRuleTarget *target)
{
  return target->layer == NULL ? NULL : target->object;
}

guint bl_rule_compiler_find_family (BlRuleCompiler *compiler, const BlActorType *type);

/* Appends the code of all the owners' rules to the target's, and ends it. */
gboolean bl_rule_compiler_compile (BlRuleCompiler *compiler, BlRuleTarget *target, const BlRuleOwner *owners,
                                   guint count, GError **error);

/* Returns a speed in 65536ths of a pixel a step. */
gint32 bl_speed_per_step (double pixels_a_second);
