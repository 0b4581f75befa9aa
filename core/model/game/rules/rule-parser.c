/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns the text of rules into clauses, and back. */
#include "core/model/game/rules/rule.h"

#include <glib/gi18n.h>

#define OPERATOR_LETTERS "<>=!"

typedef struct
{
  GArray *tokens; /* BlArgument, and then one without text for the line's end */
  guint next;
  guint furthest; /* the token at which the best attempt failed */
  char *wanted;   /* what would have fitted there, or NULL */
} Parser;

static void
clear_argument (gpointer argument)
{
  g_free (((BlArgument *) argument)->text);
}

static void
clear_clause (gpointer clause)
{
  for (int i = 0; i < BL_MAX_ARGUMENTS; i++)
    clear_argument (&((BlClause *) clause)->arguments[i]);
}

GArray *
bl_clauses_new (void)
{
  GArray *clauses = g_array_new (FALSE, TRUE, sizeof (BlClause));

  g_array_set_clear_func (clauses, clear_clause);
  return clauses;
}

static void
clear_rule (gpointer item)
{
  BlRule *rule = item;

  g_array_unref (rule->clauses);
  g_free (rule->mistake);
}

/* A word processor turns quotes into curly ones, spaces into those that do not break, and may add a mark of
 * the byte order. */
static gboolean
is_quote (gunichar letter)
{
  return letter == '"' || letter == 0x201c || letter == 0x201d || letter == 0x201e;
}

static gboolean
is_space (gunichar letter)
{
  return g_unichar_isspace (letter) || letter == 0xfeff;
}

static gboolean
is_operator (gunichar letter)
{
  return letter != 0 && letter < 0x80 && strchr (OPERATOR_LETTERS, (int) letter) != NULL;
}

static gboolean
is_word_letter (gunichar letter)
{
  return letter != 0 && letter != ',' && letter != '#' && !is_space (letter) && !is_quote (letter)
         && !is_operator (letter);
}

/* Returns the letter after the closing quote, or NULL. Straight quotes can hold curly ones. */
static const gunichar *
read_quoted (const gunichar *at, GString *text)
{
  gboolean is_straight = *at++ == '"';

  for (; *at != '"' && (is_straight || !is_quote (*at)); at++)
    {
      gboolean is_escaped =
          *at == '\\' && at[1] != 0 && at[1] < 0x80 && strchr ("\\\"nf", (int) at[1]) != NULL;

      if (*at == 0)
        return NULL;
      at += is_escaped;
      g_string_append_unichar (text, is_escaped && *at == 'n' ? '\n' : is_escaped && *at == 'f' ? '\f' : *at);
    }
  return at + 1;
}

static const gunichar *
read_token (const gunichar *at, GString *text)
{
  gboolean (*belongs) (gunichar letter) = is_operator (*at) ? is_operator : is_word_letter;

  if (is_quote (*at))
    return read_quoted (at, text);
  do
    g_string_append_unichar (text, *at++);
  while (at[-1] != ',' && belongs (*at));
  return at;
}

/* Returns the column of a quote that is never closed, or 0. */
static int
split_line (const char *line, GArray *tokens)
{
  g_autofree gunichar *letters = g_utf8_to_ucs4_fast (line, -1, NULL);

  for (const gunichar *at = letters;;)
    {
      while (is_space (*at))
        at++;

      BlArgument token = { NULL, is_quote (*at), (int) (at - letters) + 1 };

      if (*at != 0 && *at != '#')
        {
          GString *text = g_string_new (NULL);

          at = read_token (at, text);
          token.text = g_string_free (text, FALSE);
        }
      g_array_append_val (tokens, token);
      if (at == NULL || token.text == NULL)
        return at == NULL ? token.column : 0;
    }
}

static const BlArgument *
peek (const Parser *parser)
{
  return &g_array_index (parser->tokens, BlArgument, parser->next);
}

static gboolean
is_at (const Parser *parser, const char *word)
{
  return peek (parser)->text != NULL && !peek (parser)->is_quoted
         && g_ascii_strcasecmp (peek (parser)->text, word) == 0;
}

static gboolean
take (Parser *parser, const char *word)
{
  gboolean is_there = is_at (parser, word);

  parser->next += is_there;
  return is_there;
}

static gboolean
is_at_end_of_clause (const Parser *parser)
{
  return peek (parser)->text == NULL || is_at (parser, ",") || is_at (parser, "if") || is_at (parser, "and")
         || is_at (parser, "do");
}

/* Notes what should have come next, unless another attempt got further. Takes `wanted`, and returns FALSE. */
static gboolean
miss (Parser *parser, char *wanted)
{
  if (parser->wanted != NULL && parser->next <= parser->furthest)
    {
      g_free (wanted);
      return FALSE;
    }
  g_free (parser->wanted);
  parser->wanted = wanted;
  parser->furthest = parser->next;
  return FALSE;
}

static gboolean
take_argument (Parser *parser, BlSlot slot, BlArgument *argument)
{
  const BlSlotInfo *info = bl_slot_info (slot);
  const BlArgument *token = peek (parser);

  if (slot <= BL_SLOT_DIRECTION
      && (token->text == NULL || bl_argument_keyword (token, slot) == BL_NO_KEYWORD))
    {
      g_autofree char *keywords = g_strjoinv (", ", (GStrv) info->keywords);

      return miss (parser, g_strdup_printf ("%s (%s)", _ (info->label), keywords));
    }
  if (is_at_end_of_clause (parser)
      || (slot != BL_SLOT_COMPARISON && !token->is_quoted && is_operator ((guchar) *token->text)))
    return miss (parser, g_strdup (_ (info->label)));
  *argument = (BlArgument){ g_strdup (token->text), token->is_quoted, token->column };
  parser->next++;
  return TRUE;
}

static gboolean
match_verb (Parser *parser, BlClause *clause)
{
  const BlVerbInfo *info = bl_verb_info (clause->verb);
  g_auto (GStrv) words = g_strsplit (info->pattern, " ", -1);
  int count = 0;

  for (GStrv word = words; *word != NULL; word++)
    if (**word == '|' && is_at_end_of_clause (parser))
      {
        clause->arguments[count].text = g_strdup (info->fallback);
        return TRUE;
      }
    else if (**word == '%')
      {
        if (!take_argument (parser, info->slots[count], &clause->arguments[count]))
          return FALSE;
        count++;
      }
    else if (**word != '|' && !take (parser, *word))
      return miss (parser, g_strdup_printf (_ ("“%s”"), *word));
  return is_at_end_of_clause (parser)
         || miss (parser,
                  g_strdup (info->part == BL_PART_DO ? _ ("a comma or the end of the line") : "“do”"));
}

static gboolean
parse_clause (Parser *parser, BlRulePart part, GArray *clauses)
{
  static const char *const parts[] = {
    [BL_PART_WHEN] = N_ ("an event, such as “touched by hero”,"),
    [BL_PART_IF] = N_ ("a condition, such as “keys > 0”,"),
    [BL_PART_DO] = N_ ("an action, such as “remove self”,"),
  };
  int column = peek (parser)->column;
  gboolean is_negated = part == BL_PART_IF && take (parser, "not");
  guint start = parser->next;

  g_clear_pointer (&parser->wanted, g_free);
  miss (parser, g_strdup (_ (parts[part])));
  for (int verb = 0; verb < BL_VERB_COUNT; verb++, parser->next = start)
    {
      BlClause clause = { verb, is_negated, column };

      if (bl_verb_info (verb)->part == part && match_verb (parser, &clause))
        {
          g_array_append_val (clauses, clause);
          g_clear_pointer (&parser->wanted, g_free);
          return TRUE;
        }
      clear_clause (&clause);
    }
  return FALSE;
}

static gboolean
parse_clauses (Parser *parser, GArray *clauses)
{
  if (!take (parser, "when"))
    return miss (parser, g_strdup ("“when”"));
  if (!parse_clause (parser, BL_PART_WHEN, clauses))
    return FALSE;
  for (gboolean has_more = take (parser, "if"); has_more; has_more = take (parser, "and"))
    if (!parse_clause (parser, BL_PART_IF, clauses))
      return FALSE;
  if (!take (parser, "do"))
    return miss (parser, g_strdup ("“do”"));
  do
    if (!parse_clause (parser, BL_PART_DO, clauses))
      return FALSE;
  while (take (parser, ",") || take (parser, "and"));
  return peek (parser)->text == NULL || miss (parser, g_strdup (_ ("a comma or the end of the line")));
}

/* Takes `mistake`. */
static void
refuse (BlRule *rule, int column, char *mistake)
{
  rule->column = column;
  rule->mistake = mistake;
  g_array_set_size (rule->clauses, 0);
}

/* Returns FALSE if the line is blank or a comment. */
static gboolean
parse_line (const char *line, BlRule *rule)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (BlArgument));
  Parser parser = { tokens };
  int open_quote = split_line (line, tokens);

  g_array_set_clear_func (tokens, clear_argument);
  if (peek (&parser)->text == NULL)
    return FALSE;
  if (strlen (line) > BL_MAX_RULE_BYTES)
    refuse (rule, 1, g_strdup_printf (_ ("the rule is longer than %d bytes"), BL_MAX_RULE_BYTES));
  else if (open_quote != 0)
    refuse (rule, open_quote, g_strdup (_ ("this quote is never closed")));
  else if (!parse_clauses (&parser, rule->clauses))
    {
      const BlArgument *found = &g_array_index (tokens, BlArgument, parser.furthest);

      refuse (rule, found->column,
              found->text == NULL
                  ? g_strdup_printf (_ ("%s is missing at the end"), parser.wanted)
                  : g_strdup_printf (_ ("%s should come in place of “%s”"), parser.wanted, found->text));
    }
  else if (rule->clauses->len > BL_MAX_RULE_CLAUSES)
    refuse (rule, bl_rule_get_clause (rule, BL_MAX_RULE_CLAUSES)->column,
            g_strdup_printf (_ ("the rule has more than %d parts"), BL_MAX_RULE_CLAUSES));
  g_free (parser.wanted);

  int end = g_array_index (tokens, BlArgument, tokens->len - 1).column;

  rule->comment_column = open_quote == 0 && end <= g_utf8_strlen (line, -1) ? end : 0;
  return TRUE;
}

static GArray *
add_mistake (GArray *rules, int line, char *mistake)
{
  return g_array_append_vals (rules, &(BlRule){ line, bl_clauses_new (), mistake, 1 }, 1);
}

GArray *
bl_rules_parse (const char *text)
{
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (BlRule));

  g_array_set_clear_func (rules, clear_rule);
  if (strnlen (text, BL_MAX_RULES_BYTES + 1) > BL_MAX_RULES_BYTES)
    return add_mistake (rules, 1,
                        g_strdup_printf (_ ("the rules are longer than %d bytes"), BL_MAX_RULES_BYTES));
  if (!g_utf8_validate (text, -1, NULL))
    return add_mistake (rules, 1, g_strdup (_ ("the rules are not UTF-8 text")));
  for (int number = 1; *text != '\0'; number++)
    {
      g_autofree char *line = g_strndup (text, strcspn (text, "\r\n"));
      BlRule rule = { number, bl_clauses_new () };

      text += strlen (line);
      text += g_str_has_prefix (text, "\r\n") ? 2 : *text != '\0';
      if (!parse_line (line, &rule))
        clear_rule (&rule);
      else if (g_array_append_val (rules, rule)->len > BL_MAX_RULES)
        return add_mistake (g_array_set_size (rules, BL_MAX_RULES), number,
                            g_strdup_printf (_ ("there are more than %d rules"), BL_MAX_RULES));
    }
  return rules;
}

static gboolean
is_plain_word (const char *text)
{
  static const char *const reserved[] = { "", "if", "and", "do", "not", NULL };
  g_autofree char *lower = g_ascii_strdown (text, -1);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (!is_word_letter (g_utf8_get_char (at)))
      return FALSE;
  return !g_strv_contains (reserved, lower);
}

static void
print_argument (GString *line, const BlArgument *argument, BlSlot slot)
{
  if (!argument->is_quoted && (slot == BL_SLOT_COMPARISON || is_plain_word (argument->text)))
    {
      g_string_append_printf (line, " %s", argument->text);
      return;
    }

  g_autoptr (GString) text = g_string_new (argument->text);

  g_string_replace (text, "\\", "\\\\", 0);
  g_string_replace (text, "\"", "\\\"", 0);
  g_string_replace (text, "\r", "", 0);
  g_string_replace (text, "\n", "\\n", 0);
  g_string_replace (text, "\f", "\\f", 0);
  g_string_append_printf (line, " \"%s\"", text->str);
}

static void
print_clause (GString *line, const BlClause *clause)
{
  const BlVerbInfo *info = bl_verb_info (clause->verb);
  g_auto (GStrv) words = g_strsplit (info->pattern, " ", -1);
  const BlArgument *argument = clause->arguments;

  if (clause->is_negated)
    g_string_append (line, " not");
  for (GStrv word = words; *word != NULL; word++)
    if (**word == '|' && !argument->is_quoted && g_str_equal (argument->text, info->fallback))
      return;
    else if (**word == '%')
      {
        print_argument (line, argument, info->slots[argument - clause->arguments]);
        argument++;
      }
    else if (**word != '|')
      g_string_append_printf (line, " %s", *word);
}

char *
bl_rule_print (const GArray *clauses)
{
  static const char *const openers[][2] = {
    [BL_PART_WHEN] = { "when", "when" },
    [BL_PART_IF] = { " if", " and" },
    [BL_PART_DO] = { " do", "," },
  };
  GString *line = g_string_new (NULL);
  BlRulePart last = BL_PART_WHEN;

  for (guint i = 0; i < clauses->len; i++)
    {
      const BlClause *clause = &g_array_index (clauses, BlClause, i);
      BlRulePart part = bl_verb_info (clause->verb)->part;

      g_string_append (line, openers[part][part == last]);
      print_clause (line, clause);
      last = part;
    }
  return g_string_free (line, FALSE);
}
