/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where a compiled rule is written. */
#pragma once

#include "core/model/game/rules/rule-owner.h"

typedef struct
{
  BlRuleOwner owner; /* a type's rule has no object */
  int line;
} BlRuleSource;
