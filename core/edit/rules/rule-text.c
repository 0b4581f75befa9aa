/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/rules/rule-text.h"

#define SPACES " \t"

GPtrArray *
bl_rules_split (const char *text)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  while (*text != '\0')
    {
      gsize length = strcspn (text, "\r\n");

      g_ptr_array_add (lines, g_strndup (text, length));
      text += length;
      text += g_str_has_prefix (text, "\r\n") ? 2 : *text != '\0';
    }
  return lines;
}

static char *
join (GPtrArray *lines)
{
  g_ptr_array_add (lines, NULL);
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}

int
bl_rules_find_line (const GArray *rules, int line)
{
  for (guint i = 0; i < rules->len; i++)
    if (g_array_index (rules, BlRule, i).line == line)
      return (int) i;
  return -1;
}

char *
bl_rules_add_rule (const BlRuleScope *scope, const BlClause *event)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (bl_rule_owner_text (&scope->owner));
  g_autoptr (GArray) clauses = bl_clauses_new ();

  bl_clauses_add_copy (clauses, event);
  bl_rule_reset_argument (scope, bl_clauses_add_copy (clauses, &(BlClause){ BL_DO_SAY }), 0);
  g_ptr_array_add (lines, bl_rule_print (clauses));
  return join (lines);
}

char *
bl_rules_duplicate_rule (const char *text, int line)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (text);

  g_ptr_array_insert (lines, line, g_strdup (lines->pdata[line - 1]));
  return join (lines);
}

char *
bl_rules_remove_rule (const char *text, int line)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (text);

  g_ptr_array_remove_index (lines, line - 1);
  return join (lines);
}

/* Returns the first line of the comments just above that one. */
static int
find_start (const GPtrArray *lines, int line)
{
  for (; line > 1; line--)
    {
      const char *above = lines->pdata[line - 2];

      if (above[strspn (above, SPACES)] != '#')
        break;
    }
  return line;
}

static void
copy_lines (GPtrArray *to, const GPtrArray *lines, int first, int last)
{
  for (int line = first; line <= last; line++)
    g_ptr_array_add (to, lines->pdata[line - 1]);
}

char *
bl_rules_move_rule (const char *text, int line, int step)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (text);
  g_autoptr (GPtrArray) moved = g_ptr_array_new ();
  g_autoptr (GArray) rules = bl_rules_parse (text);
  int index = bl_rules_find_line (rules, line) + MIN (step, 0);
  int upper = g_array_index (rules, BlRule, index).line;
  int lower = g_array_index (rules, BlRule, index + 1).line;

  copy_lines (moved, lines, 1, find_start (lines, upper) - 1);
  copy_lines (moved, lines, find_start (lines, lower), lower);
  copy_lines (moved, lines, upper + 1, find_start (lines, lower) - 1);
  copy_lines (moved, lines, find_start (lines, upper), upper);
  copy_lines (moved, lines, lower + 1, (int) lines->len);
  return join (moved);
}

/* Returns the line's clauses, of which there are none if it is no rule. */
static GArray *
parse_line (const char *line)
{
  g_autoptr (GArray) rules = bl_rules_parse (line);

  return rules->len == 0 ? bl_clauses_new () : g_array_ref (g_array_index (rules, BlRule, 0).clauses);
}

/* Returns the comment at the line's end, with the spaces before it. A # inside quotes cuts no whole rule off.
 */
static const char *
find_comment (const char *line)
{
  for (const char *mark = strchr (line, '#'); mark != NULL; mark = strchr (mark + 1, '#'))
    {
      g_autofree char *before = g_strndup (line, mark - line);
      g_autoptr (GArray) clauses = parse_line (before);

      if (clauses->len > 0)
        return line + strlen (g_strchomp (before));
    }
  return "";
}

static char *
rewrite (GPtrArray *lines, int line, const GArray *clauses)
{
  g_autofree char *old = lines->pdata[line - 1];
  g_autofree char *rule = bl_rule_print (clauses);

  lines->pdata[line - 1] =
      g_strdup_printf ("%.*s%s%s", (int) strspn (old, SPACES), old, rule, find_comment (old));
  return join (lines);
}

/* `before` is the clause as it was, in the rule as that was. */
static void
mend_clause (const BlRuleScope *scope, BlClause *clause, const BlRuleScope *old_scope, const BlClause *before)
{
  for (int i = 0; i < BL_MAX_ARGUMENTS && clause->verb == before->verb; i++)
    if (!bl_rule_argument_fits (scope, clause, i) && bl_rule_argument_fits (old_scope, before, i))
      bl_rule_reset_argument (scope, clause, i);
}

char *
bl_rules_set_clause (const BlRuleScope *scope, int line, guint index, const BlClause *clause)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (bl_rule_owner_text (&scope->owner));
  g_autoptr (GArray) old = parse_line (lines->pdata[line - 1]);
  g_autoptr (GArray) clauses = bl_clauses_new ();
  BlRuleScope old_scope = { scope->owner, scope->counters, g_array_index (old, BlClause, 0).verb };
  BlRuleScope new_scope = { scope->owner, scope->counters, index == 0 ? clause->verb : old_scope.event };

  for (guint i = 0; i < old->len; i++)
    {
      const BlClause *before = &g_array_index (old, BlClause, i);

      mend_clause (&new_scope, bl_clauses_add_copy (clauses, i == index ? clause : before), &old_scope,
                   before);
    }
  return rewrite (lines, line, clauses);
}

static BlRulePart
get_part (const GArray *clauses, guint index)
{
  return bl_verb_info (g_array_index (clauses, BlClause, index).verb)->part;
}

static void
swap_clauses (GArray *clauses, guint first, guint second)
{
  BlClause held = g_array_index (clauses, BlClause, first);

  g_array_index (clauses, BlClause, first) = g_array_index (clauses, BlClause, second);
  g_array_index (clauses, BlClause, second) = held;
}

char *
bl_rules_add_clause (const char *text, int line, const BlClause *clause, guint *index)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (text);
  g_autoptr (GArray) clauses = parse_line (lines->pdata[line - 1]);

  bl_clauses_add_copy (clauses, clause);
  for (*index = clauses->len - 1; get_part (clauses, *index - 1) > get_part (clauses, *index); --*index)
    swap_clauses (clauses, *index - 1, *index);
  return rewrite (lines, line, clauses);
}

char *
bl_rules_remove_clause (const char *text, int line, guint index)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (text);
  g_autoptr (GArray) clauses = parse_line (lines->pdata[line - 1]);

  return rewrite (lines, line, g_array_remove_index (clauses, index));
}

char *
bl_rules_move_clause (const char *text, int line, guint index, int step)
{
  g_autoptr (GPtrArray) lines = bl_rules_split (text);
  g_autoptr (GArray) clauses = parse_line (lines->pdata[line - 1]);

  swap_clauses (clauses, index, index + step);
  return rewrite (lines, line, clauses);
}

gboolean
bl_rule_can_move_clause (const BlRule *rule, guint index, int step)
{
  return index + step < rule->clauses->len
         && get_part (rule->clauses, index + step) == get_part (rule->clauses, index);
}

gboolean
bl_rule_can_remove_clause (const BlRule *rule, guint index)
{
  return get_part (rule->clauses, index) == BL_PART_IF || bl_rule_can_move_clause (rule, index, -1)
         || bl_rule_can_move_clause (rule, index, 1);
}
