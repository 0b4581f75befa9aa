/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/actors/type-summary.h"

#include "core/edit/types/type-edits.h"
#include "core/model/game/rules/rule-owner.h"
#include "core/model/game/stock-types.h"

#include <glib/gi18n.h>

static const char *const summaries[][2] = {
  { "scenery", N_ ("Is only to be looked at") },
  { "hero", N_ ("Is played; a level has one") },
  { "patrol", N_ ("Goes to and fro, and harms nobody") },
  { "pickup", N_ ("Is collected and counted") },
  { "hazard", N_ ("Hurts the hero") },
  { "exit", N_ ("Leads to another level") },
  { "walker", N_ ("Walks and hurts; land on it to beat it") },
  { "chaser", N_ ("Chases the hero, and hurts") },
  { "turret", N_ ("Shoots at the hero when near") },
  { "moving-platform", N_ ("Carries the hero along a path") },
  { "spring", N_ ("Throws the hero up") },
  { "key", N_ ("Is collected, and opens one door") },
  { "door", N_ ("Blocks until a key or switch opens it") },
  { "switch", N_ ("Opens its target, or else all doors") },
  { "crate", N_ ("Blocks until it is broken") },
  { "checkpoint", N_ ("Is where the hero starts again") },
  { "sign", N_ ("Says its text when touched") },
  { "bullet", N_ ("Flies, and hurts the hero") },
  { "shot", N_ ("Flies, and hurts enemies") },
  { "camera-lock", N_ ("A region that holds the camera") },
};

static const char *
get_rules (const BlActorType *type)
{
  return bl_rule_owner_text (&(BlRuleOwner){ .type = type });
}

static int
get_movement (const BlActorType *type)
{
  return bl_properties_parameter (type->properties, BL_PARAMETER_MOVEMENT);
}

char *
bl_type_summary (const BlActorType *type)
{
  g_autofree char *stem = bl_type_name_stem (type->name);
  const BlActorType *stock = bl_stock_type_find (stem);
  gboolean acts_as_stock = stock != NULL && get_movement (stock) == get_movement (type)
                           && g_str_equal (get_rules (stock), get_rules (type));

  for (guint i = 0; acts_as_stock && i < G_N_ELEMENTS (summaries); i++)
    if (g_str_equal (summaries[i][0], stock->name))
      return g_strdup (_ (summaries[i][1]));

  g_autoptr (GArray) rules = bl_rules_parse (get_rules (type));

  /* Translators: a movement, such as "Walks and falls", and the number of rules. */
  return g_strdup_printf (ngettext ("%s; %u rule", "%s; %u rules", rules->len),
                          _ (bl_parameter_info (BL_PARAMETER_MOVEMENT)->choices[get_movement (type)].label),
                          rules->len);
}
