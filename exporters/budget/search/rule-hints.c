/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/search/rule-hints.h"

/* Returns the clauses of the rule with that number, or NULL after the last. */
static const GArray *
find_clauses (const BlBake *bake, guint number)
{
  const BlRuleSource *source = bl_bake_find_rule (bake, number);
  const GArray *rules =
      source == NULL ? NULL
                     : bl_rule_survey_get_rules (bl_bake_get_display_plan (bake)->survey, &source->owner);

  for (guint i = 0; rules != NULL && i < rules->len; i++)
    if (g_array_index (rules, BlRule, i).line == source->line)
      return g_array_index (rules, BlRule, i).clauses;
  return NULL;
}

static char *
name_variable (const BlArgument *argument)
{
  BlActorKeyword whose;

  return (char *) bl_variable_split (argument->text, &whose);
}

static void
read_inputs (BlRuleHints *hints, GHashTable *tested, const BlClause *clause)
{
  if (bl_verb_info (clause->verb)->slots[0] == BL_SLOT_BUTTON)
    hints->buttons |=
        1 << bl_argument_keyword (clause->arguments, BL_SLOT_BUTTON) & (BL_KEY_FIRE | BL_KEY_FIRE2);
  for (int i = 0; clause->verb == BL_IF_COMPARE && i < BL_MAX_ARGUMENTS; i++)
    if (bl_verb_info (clause->verb)->slots[i] != BL_SLOT_COMPARISON)
      g_hash_table_add (tested, name_variable (&clause->arguments[i]));
}

static gboolean
may_unlock (GHashTable *tested, const BlClause *clause)
{
  BlVerb verb = clause->verb;

  for (int i = 0; i < BL_MAX_ARGUMENTS; i++)
    if (bl_verb_info (verb)->part == BL_PART_DO && bl_verb_info (verb)->slots[i] == BL_SLOT_VARIABLE)
      return g_hash_table_contains (tested, name_variable (&clause->arguments[i]));
  /* A rule that removes an object by its name can be far from it. */
  if (verb == BL_DO_REMOVE)
    return bl_argument_keyword (clause->arguments, BL_SLOT_ACTOR) == BL_NO_KEYWORD;
  return (verb >= BL_DO_SET_TILE && verb <= BL_DO_SEND) || verb == BL_DO_SCROLL;
}

/* What only time sets off is no progress, since every way through the level has it. */
static gboolean
opens_way (GHashTable *tested, const GArray *clauses)
{
  BlVerb event = g_array_index (clauses, BlClause, 0).verb;

  if ((event < BL_WHEN_TOUCHED || event > BL_WHEN_BEATEN) && event != BL_WHEN_PRESSED
      && event != BL_WHEN_HELD)
    return FALSE;
  for (guint i = 1; i < clauses->len; i++)
    if (may_unlock (tested, &g_array_index (clauses, BlClause, i)))
      return TRUE;
  return FALSE;
}

void
bl_rule_hints_init (BlRuleHints *hints, const BlBake *bake)
{
  static const char *const read_by_engine[] = { "solid", "one-way", "moving" };
  const GPtrArray *counters = bl_bake_get_counters (bake);
  g_autoptr (GHashTable) tested = g_hash_table_new (g_str_hash, g_str_equal);
  const GArray *clauses;

  *hints = (BlRuleHints){ .opens_way = g_array_new (FALSE, FALSE, sizeof (gboolean)) };
  for (guint i = 0; i < G_N_ELEMENTS (read_by_engine); i++)
    g_hash_table_add (tested, (char *) read_by_engine[i]);
  for (guint number = 0; (clauses = find_clauses (bake, number)) != NULL; number++)
    for (guint i = 0; i < clauses->len; i++)
      read_inputs (hints, tested, &g_array_index (clauses, BlClause, i));
  for (guint number = 0; (clauses = find_clauses (bake, number)) != NULL; number++)
    {
      gboolean opens = opens_way (tested, clauses);

      g_array_append_val (hints->opens_way, opens);
      hints->has_puzzles |= opens;
    }
  for (guint i = 0; i < counters->len; i++)
    hints->tested |= (guint64) g_hash_table_contains (tested, counters->pdata[i]) << i;
}

void
bl_rule_hints_clear (BlRuleHints *hints)
{
  g_clear_pointer (&hints->opens_way, g_array_unref);
}
