/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pop-ups that change a rule. Each is made when it opens, from the project as it is then. */
#pragma once

#include "ui/rules/rule-place.h"

/* Makes the button open the choices for that place. It may be called again with another. */
void bl_rule_button_set_place (GtkMenuButton *button, const BlRulePlace *place);

/* Returns NULL for any other widget. */
const BlRulePlace *bl_rule_button_get_place (GtkWidget *widget);
