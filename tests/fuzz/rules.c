/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/fuzz/rules.h"

#include "core/bake/bake.h"
#include "core/base/error.h"
#include "core/model/game/rules/rule-check.h"
#include "core/preview/simulator.h"
#include "tests/support/rule-project.h"

#define STEPS 50

static gboolean
are_same (const BlClause *a, const BlClause *b)
{
  for (int i = 0; i < BL_MAX_ARGUMENTS && a->arguments[i].text != NULL; i++)
    if (g_strcmp0 (a->arguments[i].text, b->arguments[i].text) != 0
        || a->arguments[i].is_quoted != b->arguments[i].is_quoted)
      return FALSE;
  return a->verb == b->verb && a->is_negated == b->is_negated;
}

static void
check_printing (const BlRule *rule)
{
  g_autofree char *line = bl_rule_print (rule->clauses);
  g_autoptr (GArray) rules = bl_rules_parse (line);
  const BlRule *again = &g_array_index (rules, BlRule, 0);

  /* Spaces and escapes can take a rule past the limit. */
  if (strlen (line) > BL_MAX_RULE_BYTES)
    return;
  if (rules->len != 1 || again->clauses->len != rule->clauses->len)
    g_error ("“%s” is printed, but does not parse", line);
  for (guint i = 0; i < rule->clauses->len; i++)
    if (!are_same (bl_rule_get_clause (rule, i), bl_rule_get_clause (again, i)))
      g_error ("“%s” parses to other clauses than were printed", line);
}

/* The bake may refuse what is past a limit of the engine. */
static void
play (const BlProject *project, GRand *random)
{
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BlBake) bake = bl_bake_new (project, 0, BL_MACHINE_AMIGA, NULL, task, &error);

  if ((bake == NULL) != (error != NULL))
    g_error ("the bake and its error disagree");
  if (bake == NULL)
    return;

  g_autoptr (BlSimulator) simulator = bl_simulator_new_without_display (bl_bake_get_pack (bake));

  for (int i = 0; i < STEPS; i++)
    bl_simulator_step (simulator, g_rand_int (random) % BL_KEY_PAUSE);
}

gboolean
bl_fuzz_rules (const BlFuzzTarget *target, GBytes *input, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  g_autofree char *text = g_strndup (size == 0 ? "" : data, size);
  g_autoptr (GArray) rules = bl_rules_parse (text);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *first_mistake = NULL;
  gboolean has_passed = FALSE;

  for (guint i = 0; i < rules->len; i++)
    if (g_array_index (rules, BlRule, i).mistake == NULL)
      check_printing (&g_array_index (rules, BlRule, i));
  for (int place = 0; place < BL_RULE_PLACES; place++)
    {
      g_autoptr (BlProject) project = bl_test_rule_project ();

      bl_test_set_rules (project, place, text);

      g_autoptr (GArray) mistakes = bl_project_check_rules (project);

      has_passed |= mistakes->len == 0;
      if (mistakes->len == 0)
        play (project, random);
      else if (first_mistake == NULL)
        first_mistake = bl_rule_mistake_describe (&g_array_index (mistakes, BlRuleMistake, 0));
    }
  return has_passed || bl_fail (error, BL_ERROR_DAMAGED, "%s", first_mistake);
}
