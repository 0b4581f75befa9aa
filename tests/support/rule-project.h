/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A small project that has one of everything that a rule can name. */
#pragma once

#include "core/model/game/actor-type.h"

typedef enum
{
  BL_ON_OBJECT,
  BL_ON_TYPE,
  BL_ON_TILE,
  BL_ON_LEVEL,
  BL_RULE_PLACES,
} BlRulePlace;

/* Its level "Cave" has the tile layers "Ground" and "Secret", and the object layer "Things". That holds
 * object 1, "Gate", of the type "bat", and the hero, who touches it and the tile "empty box". */
BlProject *bl_test_rule_project (void);

/* The place is that object, type, tile or level. */
BlProperties **bl_test_edit_place (BlProject *project, BlRulePlace place);
void bl_test_set_rules (BlProject *project, BlRulePlace place, const char *text);
