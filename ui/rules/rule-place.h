/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Names a part of a rule in a way that outlasts edits, and takes the user there. */
#pragma once

#include "core/edit/rules/rule-edits.h"
#include "core/edit/rules/rule-labels.h"
#include "ui/shell/window.h"

/* These go on from the values of BlPhrase.argument. */
#define BL_PLACE_MENU (-3) /* the button that moves or removes a clause or, at the event, the rule */
#define BL_PLACE_ADD_CONDITION (-4)
#define BL_PLACE_ADD_ACTION (-5)
#define BL_PLACE_ADD_RULE (-6)
#define BL_PLACE_RULE (-7) /* the whole rule, to be pointed out */

typedef struct
{
  BlOwner owner;
  gboolean is_inherited; /* the rule is that of the object's type */
  int line;
  guint clause;
  int argument;
} BlRulePlace;

/* Asks the Rules panel to show the place, and give it the keyboard, after the next change of the state. */
void bl_editor_aim_at_rule (BlEditorState *state, const BlRulePlace *place);

/* Returns what was last aimed at, once, or NULL. */
BlRulePlace *bl_editor_take_rule_aim (BlEditorState *state);
gboolean bl_editor_aims_at_rule (BlEditorState *state);

/* Returns whose rule it is, in a few words. */
char *bl_rule_owner_label (const BlRuleOwner *owner);

/* Makes a list's row stand for a rule. It keeps the owner's project, which may be an earlier snapshot. */
void bl_row_set_rule (GtkListBoxRow *row, const BlRuleOwner *owner, int line);

/* Goes to the owner's level, selects it, scrolls it into view and shows the rule, unless it is gone. */
void bl_window_go_to_row (BlWindow *window, GtkListBoxRow *row);
