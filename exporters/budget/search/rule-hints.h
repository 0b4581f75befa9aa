/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads from a level's rules what a search of it should try, and what it should count as progress. */
#pragma once

#include "core/bake/bake.h"
#include "core/engine/game/keys.h"

typedef struct
{
  BlKeys buttons;       /* those of the two that some rule asks for */
  guint64 tested;       /* a bit for each counter that some rule compares */
  GArray *opens_way;    /* a gboolean for each rule's number: play sets it off, and it may unlock something */
  gboolean has_puzzles; /* some rule does */
} BlRuleHints;

void bl_rule_hints_init (BlRuleHints *hints, const BlBake *bake);
void bl_rule_hints_clear (BlRuleHints *hints);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlRuleHints, bl_rule_hints_clear)
