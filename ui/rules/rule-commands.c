/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/rules/rule-commands.h"

#include "core/edit/objects/object-types.h"

#include <glib/gi18n.h>

static const char *
get_text (const BlRuleSpot *spot)
{
  return bl_rule_owner_text (&spot->scope.owner);
}

static gboolean
find_clause (BlRuleSpot *spot)
{
  int index = bl_rules_find_line (spot->rules, spot->place.line);

  if (index < 0)
    return FALSE;
  spot->rule = &g_array_index (spot->rules, BlRule, index);
  if (spot->place.clause >= spot->rule->clauses->len)
    return spot->place.clause == 0 && spot->place.argument == BL_PLACE_MENU;
  spot->clause = bl_rule_get_clause (spot->rule, spot->place.clause);
  spot->scope.event = bl_rule_get_clause (spot->rule, 0)->verb;
  return spot->place.argument < 0 || spot->clause->arguments[spot->place.argument].text != NULL;
}

BlRuleSpot *
bl_rule_spot_new (BlEditorState *state, const BlRulePlace *place)
{
  const BlProject *project = bl_editor_state_get_project (state);
  BlRuleOwner owner;

  if (!bl_owner_to_rule_owner (place->owner, project, bl_editor_state_get_level_index (state), &owner))
    return NULL;

  g_autoptr (BlRuleSpot) spot = g_new (BlRuleSpot, 1);

  bl_shared_ref (project);
  *spot = (BlRuleSpot){
    state, *place, { owner, bl_project_list_counters (project) }, bl_rules_parse (bl_rule_owner_text (&owner))
  };
  return place->argument == BL_PLACE_ADD_RULE || find_clause (spot) ? g_steal_pointer (&spot) : NULL;
}

void
bl_rule_spot_free (BlRuleSpot *spot)
{
  bl_shared_unref (spot->scope.owner.project);
  g_ptr_array_unref ((GPtrArray *) spot->scope.counters);
  g_array_unref (spot->rules);
  g_free (spot);
}

static BlProject *
begin (const BlRuleSpot *spot, const char *label)
{
  return bl_document_begin (bl_editor_state_get_document (spot->state), label);
}

/* Ends the open command. Takes the text. */
static void
commit (const BlRuleSpot *spot, char *text, const BlRulePlace *aim)
{
  BlDocument *document = bl_editor_state_get_document (spot->state);

  bl_owner_set_rules (spot->place.owner, bl_document_edit (document), text);
  g_free (text);
  bl_editor_aim_at_rule (spot->state, aim);
  bl_document_commit (document);
}

static void
add_rule (const BlRuleSpot *spot, const BlClause *event)
{
  char *text = bl_rules_add_rule (&spot->scope, event);
  g_autoptr (GPtrArray) lines = bl_rules_split (text);

  begin (spot, _ ("Add Rule"));
  commit (spot, text, &(BlRulePlace){ spot->place.owner, FALSE, (int) lines->len, 1, BL_PHRASE_VERB });
}

void
bl_rule_spot_put (const BlRuleSpot *spot, const BlClause *clause)
{
  BlRulePlace aim = spot->place;
  gboolean is_added = aim.argument == BL_PLACE_ADD_CONDITION || aim.argument == BL_PLACE_ADD_ACTION;

  if (aim.argument == BL_PLACE_ADD_RULE)
    {
      add_rule (spot, clause);
      return;
    }

  char *text = is_added ? bl_rules_add_clause (get_text (spot), aim.line, clause, &aim.clause)
                        : bl_rules_set_clause (&spot->scope, aim.line, aim.clause, clause);

  if (g_str_equal (text, get_text (spot)))
    {
      g_free (text);
      return;
    }
  aim.argument = is_added ? 0 : aim.argument;
  begin (spot, _ ("Change Rule"));
  commit (spot, text, &aim);
}

void
bl_rule_spot_put_object (const BlRuleSpot *spot, guint id)
{
  BlProject *project = begin (spot, _ ("Change Rule"));
  guint level_index = bl_editor_state_get_level_index (spot->state);
  const char *name = bl_level_name_object (bl_project_edit_level (project, level_index), id);
  g_autoptr (GArray) clauses = bl_clauses_new ();
  BlRuleScope scope = spot->scope;

  bl_owner_to_rule_owner (spot->place.owner, project, level_index, &scope.owner);
  commit (
      spot,
      bl_rules_set_clause (&scope, spot->place.line, spot->place.clause,
                           bl_clauses_add_typed (clauses, &scope, spot->clause, spot->place.argument, name)),
      &spot->place);
}

gboolean
bl_rule_spot_can_move (const BlRuleSpot *spot, int step)
{
  if (spot->place.clause > 0)
    return bl_rule_can_move_clause (spot->rule, spot->place.clause, step);
  return (guint) (bl_rules_find_line (spot->rules, spot->place.line) + step) < spot->rules->len;
}

void
bl_rule_spot_move (const BlRuleSpot *spot, int step)
{
  BlRulePlace aim = spot->place;
  char *text = aim.clause > 0 ? bl_rules_move_clause (get_text (spot), aim.line, aim.clause, step)
                              : bl_rules_move_rule (get_text (spot), aim.line, step);
  g_autoptr (GArray) moved = bl_rules_parse (text);

  if (aim.clause > 0)
    aim.clause += step;
  else
    aim.line = g_array_index (moved, BlRule, bl_rules_find_line (spot->rules, aim.line) + step).line;
  begin (spot, aim.clause > 0 ? _ ("Change Rule") : _ ("Move Rule"));
  commit (spot, text, &aim);
}

gboolean
bl_rule_spot_can_remove (const BlRuleSpot *spot)
{
  return spot->place.clause == 0 || bl_rule_can_remove_clause (spot->rule, spot->place.clause);
}

void
bl_rule_spot_remove (const BlRuleSpot *spot)
{
  const BlRulePlace *place = &spot->place;

  begin (spot, place->clause > 0 ? _ ("Change Rule") : _ ("Remove Rule"));
  commit (spot,
          place->clause > 0 ? bl_rules_remove_clause (get_text (spot), place->line, place->clause)
                            : bl_rules_remove_rule (get_text (spot), place->line),
          place);
}

void
bl_rule_spot_duplicate_rule (const BlRuleSpot *spot)
{
  BlRulePlace aim = spot->place;

  aim.line++;
  begin (spot, _ ("Duplicate Rule"));
  commit (spot, bl_rules_duplicate_rule (get_text (spot), spot->place.line), &aim);
}

void
bl_rule_spot_negate (const BlRuleSpot *spot)
{
  BlClause clause = *spot->clause;

  clause.is_negated = !clause.is_negated;
  bl_rule_spot_put (spot, &clause);
}
