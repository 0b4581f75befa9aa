/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/rules/rule-card.h"

#include "core/edit/rules/rule-text.h"
#include "ui/rules/rule-menus.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define CARD_KEY "bl-card"
#define ROW_SPACING 2
#define OPENER_CHARACTERS 4
#define PHRASE_CHARACTERS 20
#define MENU_COLUMN 3

/* What a card shows. */
typedef struct
{
  const BlRuleOwner *owner;
  BlRulePlace place;
  const BlRule *rule;
  const char *line;
  const char *comments;
  const BlRuleMistake *mistake; /* or NULL */
} Content;

typedef struct
{
  int line;
  char *summary; /* of all that it shows */
  GPtrArray *buttons;
} Card;

static void
free_card (gpointer card)
{
  g_free (((Card *) card)->summary);
  g_ptr_array_unref (((Card *) card)->buttons);
  g_free (card);
}

static Card *
get_card (gpointer widget)
{
  return g_object_get_data (widget, CARD_KEY);
}

static GtkWidget *
make_text (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
make_button (GtkGrid *card, BlRulePlace place, int argument, GtkWidget *child, const char *css_class)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", child, "valign", GTK_ALIGN_START, NULL);

  place.argument = argument;
  bl_rule_button_set_place (GTK_MENU_BUTTON (button), &place);
  gtk_widget_add_css_class (button, css_class);
  g_ptr_array_add (get_card (card)->buttons, button);
  return button;
}

static GtkWidget *
make_tool (GtkGrid *card, BlRulePlace place, int argument, const char *name)
{
  const char *icon = argument == BL_PLACE_MENU ? "view-more-symbolic" : "list-add-symbolic";
  GtkWidget *button = make_button (card, place, argument, gtk_image_new_from_icon_name (icon), "tool");

  bl_widget_describe (button, name);
  return button;
}

static GtkWidget *
make_phrase (GtkGrid *card, const Content *content, const BlClause *clause, const BlPhrase *phrase)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", phrase->text, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", PHRASE_CHARACTERS, NULL);

  if (phrase->argument == BL_PHRASE_PLAIN)
    return label;

  GtkWidget *button = make_button (card, content->place, phrase->argument, label, "phrase");
  gboolean is_verb = phrase->argument == BL_PHRASE_VERB;

  if (!is_verb)
    gtk_widget_set_tooltip_text (
        button, _ (bl_slot_info (bl_verb_info (clause->verb)->slots[phrase->argument])->label));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, phrase->text, -1);
  bl_widget_set_css_class (button, "argument", !is_verb);
  bl_widget_set_css_class (button, "wrong",
                           content->mistake != NULL && !is_verb
                               && content->mistake->column == clause->arguments[phrase->argument].column);
  return button;
}

static GtkWidget *
make_sentence (GtkGrid *card, const Content *content, const BlClause *clause)
{
  g_autoptr (GArray) phrases = bl_clause_phrases (content->owner, clause);

  if (content->place.is_inherited)
    {
      g_autofree char *text = bl_phrases_join (phrases);

      return make_text (text, "sentence");
    }

  GtkBox *sentence = bl_wrap_box_new ();

  for (guint i = 0; i < phrases->len; i++)
    gtk_box_append (sentence, make_phrase (card, content, clause, &g_array_index (phrases, BlPhrase, i)));
  gtk_widget_set_hexpand (GTK_WIDGET (sentence), TRUE);
  return GTK_WIDGET (sentence);
}

static void
add_clause (GtkGrid *card, const Content *content)
{
  static const char *const openers[][2] = {
    [BL_PART_WHEN] = { NC_ ("rule", "When") },
    [BL_PART_IF] = { NC_ ("rule", "If"), NC_ ("rule", "and") },
    [BL_PART_DO] = { NC_ ("rule", "Do"), NC_ ("rule", "then") },
  };
  static const char *const menus[] = { N_ ("Move or remove the rule"),
                                       N_ ("Move, negate or remove the condition"),
                                       N_ ("Move or remove the action") };
  guint index = content->place.clause, count = content->rule->clauses->len;
  const BlClause *clause = bl_rule_get_clause (content->rule, index);
  BlRulePart part = bl_verb_info (clause->verb)->part;
  gboolean can_add = (index == 0 || index + 1 == count) && count < BL_MAX_RULE_CLAUSES;
  const char *word =
      g_dpgettext2 (NULL, "rule", openers[part][bl_rule_can_move_clause (content->rule, index, -1)]);
  GtkWidget *opener = g_object_new (GTK_TYPE_LABEL, "label", word, "xalign", 0.0, "valign", GTK_ALIGN_START,
                                    "width-chars", OPENER_CHARACTERS, NULL);
  int row = (int) index + 1;

  gtk_widget_add_css_class (opener, "opener");
  gtk_grid_attach (card, opener, 0, row, 1, 1);
  gtk_grid_attach (card, make_sentence (card, content, clause), 1, row, can_add ? 1 : 2, 1);
  if (content->place.is_inherited)
    return;
  if (can_add)
    gtk_grid_attach (card,
                     make_tool (card, content->place,
                                index == 0 ? BL_PLACE_ADD_CONDITION : BL_PLACE_ADD_ACTION,
                                index == 0 ? _ ("Add a condition") : _ ("Add an action")),
                     2, row, 1, 1);
  gtk_grid_attach (card, make_tool (card, content->place, BL_PLACE_MENU, _ (menus[part])), MENU_COLUMN, row,
                   1, 1);
}

/* Takes the summary. */
static GtkWidget *
make_card (Content content, char *summary)
{
  GtkGrid *card = g_object_new (GTK_TYPE_GRID, "row-spacing", ROW_SPACING, NULL);
  int count = (int) content.rule->clauses->len;

  g_object_set_data_full (
      G_OBJECT (card), CARD_KEY,
      g_memdup2 (&(Card){ content.place.line, summary, g_ptr_array_new () }, sizeof (Card)), free_card);
  gtk_widget_add_css_class (GTK_WIDGET (card), "rule");
  bl_widget_set_css_class (card, "inherited", content.place.is_inherited);
  if (*content.comments != '\0')
    gtk_grid_attach (card, make_text (content.comments, "comment"), 0, 0, MENU_COLUMN + 1, 1);
  if (count == 0)
    gtk_grid_attach (card, make_text (content.line, "monospace"), 1, 1, 1, 1);
  if (count == 0 && !content.place.is_inherited)
    gtk_grid_attach (card, make_tool (card, content.place, BL_PLACE_MENU, _ ("Move or remove the rule")),
                     MENU_COLUMN, 1, 1, 1);
  for (; content.place.clause < (guint) count; content.place.clause++)
    add_clause (card, &content);
  if (content.mistake != NULL)
    gtk_grid_attach (card, make_text (content.mistake->message, "error"), 0, count + 2, MENU_COLUMN + 1, 1);
  return GTK_WIDGET (card);
}

static char *
summarise (const Content *content)
{
  GString *summary = g_string_new (NULL);
  BlOwner owner = content->place.owner;

  g_string_printf (summary, "%d %u %u %d\n%s\n%s\n%s", owner.kind, owner.index, owner.id, content->place.line,
                   content->comments, content->line,
                   content->mistake == NULL ? "" : content->mistake->message);
  for (guint i = 0; i < content->rule->clauses->len; i++)
    {
      g_autoptr (GArray) phrases = bl_clause_phrases (content->owner, bl_rule_get_clause (content->rule, i));
      g_autofree char *text = bl_phrases_join (phrases);

      g_string_append (summary, text);
    }
  return g_string_free (summary, FALSE);
}

/* Returns the comments after the line `after` and before the line `before`, without their marks. */
static char *
gather_comments (const GPtrArray *lines, int after, int before)
{
  GString *comments = g_string_new (NULL);

  for (int i = after; i < before - 1; i++)
    g_string_append_printf (comments, "%s\n", (char *) lines->pdata[i] + strspn (lines->pdata[i], " \t#"));
  return g_strstrip (g_string_free (comments, FALSE));
}

static const BlRuleMistake *
find_mistake (const GArray *mistakes, int line)
{
  for (guint i = 0; i < mistakes->len; i++)
    if (g_array_index (mistakes, BlRuleMistake, i).line == line)
      return &g_array_index (mistakes, BlRuleMistake, i);
  return NULL;
}

/* Returns the card that now stands after `previous`. */
static GtkWidget *
show_card (GtkBox *box, GtkWidget *previous, const Content *content)
{
  GtkWidget *old = previous == NULL ? gtk_widget_get_first_child (GTK_WIDGET (box))
                                    : gtk_widget_get_next_sibling (previous);
  g_autofree char *summary = summarise (content);

  if (old != NULL && g_str_equal (get_card (old)->summary, summary))
    return old;
  if (old != NULL)
    gtk_box_remove (box, old);

  GtkWidget *card = make_card (*content, g_steal_pointer (&summary));

  gtk_box_insert_child_after (box, card, previous);
  return card;
}

void
bl_rule_cards_show (GtkBox *box, const BlRuleOwner *owner, const BlRulePlace *whose,
                    const GPtrArray *counters)
{
  const char *text = owner == NULL ? "" : bl_rule_owner_text (owner);
  g_autoptr (GArray) rules = bl_rules_parse (text);
  g_autoptr (GPtrArray) lines = bl_rules_split (text);
  g_autoptr (GArray) mistakes = bl_rule_mistakes_new ();
  GtkWidget *last = NULL;

  if (counters != NULL)
    bl_rules_check (owner, rules, counters, mistakes);
  for (guint i = 0; i < rules->len; i++)
    {
      const BlRule *rule = &g_array_index (rules, BlRule, i);
      g_autofree char *comments = gather_comments (lines, i == 0 ? 0 : rule[-1].line, rule->line);
      Content content = { owner,    { whose->owner, whose->is_inherited, rule->line },
                          rule,     lines->pdata[rule->line - 1],
                          comments, find_mistake (mistakes, rule->line) };

      last = show_card (box, last, &content);
    }
  while (gtk_widget_get_last_child (GTK_WIDGET (box)) != last)
    gtk_box_remove (box, gtk_widget_get_last_child (GTK_WIDGET (box)));
}

GtkWidget *
bl_rule_cards_find (GtkBox *box, int line)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (box));

  while (card != NULL && get_card (card)->line < line && gtk_widget_get_next_sibling (card) != NULL)
    card = gtk_widget_get_next_sibling (card);
  return card;
}

GtkWidget *
bl_rule_card_find_button (GtkWidget *card, const BlRulePlace *place)
{
  const GPtrArray *buttons = get_card (card)->buttons;
  GtkWidget *best = NULL;

  for (guint i = 0; i < buttons->len; i++)
    {
      const BlRulePlace *own = bl_rule_button_get_place (buttons->pdata[i]);

      if (own->clause > place->clause)
        break;
      if (best == NULL || own->clause > bl_rule_button_get_place (best)->clause
          || own->argument == place->argument)
        best = buttons->pdata[i];
    }
  return best;
}
