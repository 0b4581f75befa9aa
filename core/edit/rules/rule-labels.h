/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rule in the user's language, as the forms show it. */
#pragma once

#include "core/model/game/rules/rule-owner.h"

#define BL_PHRASE_PLAIN (-2)
#define BL_PHRASE_VERB (-1)

/* A phrase is a part of a clause's sentence: its verb, an argument, or the words between them. */
typedef struct
{
  char *text;
  int argument; /* its index, or one of the two above */
} BlPhrase;

/* Returns the clause's BlPhrase records, in the order of reading. */
GArray *bl_clause_phrases (const BlRuleOwner *owner, const BlClause *clause);

/* Returns the whole sentence. */
char *bl_phrases_join (const GArray *phrases);

char *bl_argument_label (const BlRuleOwner *owner, const BlClause *clause, int index);
