/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The forms of an owner's rules: a card for each, on which a clause is a sentence whose words are buttons. */
#pragma once

#include "ui/rules/rule-place.h"

/* Makes `box` hold a card for each rule of `owner`, or none if that is NULL. Cards that would look the same
 * are kept. `whose` says who that is, and whether the rules are inherited, and so only to be read. Names are
 * checked only if there are `counters`. */
void bl_rule_cards_show (GtkBox *box, const BlRuleOwner *owner, const BlRulePlace *whose,
                         const GPtrArray *counters);

/* Returns the card of that line, or else the nearest, or NULL if there is none. */
GtkWidget *bl_rule_cards_find (GtkBox *box, int line);

/* Returns the card's button for that place, or else the nearest, or NULL if it has none. */
GtkWidget *bl_rule_card_find_button (GtkWidget *card, const BlRulePlace *place);
