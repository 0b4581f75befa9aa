/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives each actor, each tile with rules and the level a kind: its code, its movement and its animations. */
#pragma once

#include "core/bake/rules/rule-compiler.h"

typedef struct
{
  BlRuleCompiler compiler;
  BlPackRules record; /* all but its offsets */
  GArray *kinds;      /* BlPackKind, whose animations are numbers in the Bob store plus 1 */
  GArray *code;       /* guint16 */
  GArray *listeners;  /* BlPackListener */
  guint memory_count;
  BlByteStore *programs; /* each different code */
  GArray *starts;        /* guint: where each of those is in `code` */
  BlByteStore *placed;   /* each different kind of a placed actor */
  guint first_placed;    /* the index of the first of those */
  GHashTable *values; /* for a kit: from a BlObject, or a spawned BlActorType, to the names of its values */
} BlActorKinds;

/* `compiler` has its members down to `text`. This fills in the kinds and memories of the collected actors. */
gboolean bl_actor_kinds_init (BlActorKinds *kinds, BlRuleCompiler compiler, GError **error);

/* It may be all zero. */
void bl_actor_kinds_clear (BlActorKinds *kinds);

/* Whether the level needs BL_FEATURE_RULES. */
gboolean bl_actor_kinds_need_all_rules (const BlActorKinds *kinds);

/* Whether the level needs a BlPackRules. */
static inline gboolean
bl_actor_kinds_are_needed (const BlActorKinds *kinds)
{
  return kinds->kinds->len > 0 || kinds->record.scroll_x != 0 || kinds->record.scroll_y != 0;
}
