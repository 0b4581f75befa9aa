/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/rules/rule-links.h"

typedef struct
{
  const char *name;
  guint object;
} Signal;

typedef struct
{
  GArray *links;
  GHashTable *linked;  /* the pairs of ids in `links` */
  GStringChunk *names; /* of the signals */
  GArray *sent;        /* Signal */
  GHashTable *heard;   /* from a signal's name to its listeners' ids */
} Search;

static void
add_link (Search *search, guint from, guint to)
{
  gint64 pair = (gint64) ((guint64) from << 32 | to);

  if (from != to && search->links->len < BL_MAX_LINKS
      && g_hash_table_add (search->linked, g_memdup2 (&pair, sizeof pair)))
    g_array_append_vals (search->links, &(BlLink){ from, to }, 1);
}

static void
add_listener (Search *search, const char *signal, guint id)
{
  if (!g_hash_table_contains (search->heard, signal))
    g_hash_table_insert (search->heard, (gpointer) signal, g_array_new (FALSE, FALSE, sizeof id));
  g_array_append_vals (g_hash_table_lookup (search->heard, signal), &id, 1);
}

gboolean
bl_clause_sends_to_all (const BlRuleOwner *owner, const BlClause *clause)
{
  if (clause->verb != BL_DO_SEND)
    return FALSE;

  const BlArgument *receiver = &clause->arguments[1];
  int keyword = bl_argument_keyword (receiver, BL_SLOT_RECEIVER);
  double id = 0;

  if (keyword != BL_NO_KEYWORD)
    return keyword == BL_KEYWORD_ALL;
  return !receiver->is_quoted && bl_rule_owner_read_number (owner, receiver, &id) && id == 0;
}

gboolean
bl_clause_names_object (const BlClause *clause, int index)
{
  BlSlot slot = bl_verb_info (clause->verb)->slots[index];

  return slot >= BL_SLOT_ACTOR && slot <= BL_SLOT_AREA
         && bl_argument_keyword (&clause->arguments[index], slot) == BL_NO_KEYWORD;
}

static const char *
keep_signal_name (Search *search, const BlRuleOwner *owner, const BlClause *clause)
{
  return g_string_chunk_insert_const (search->names, bl_rule_owner_read_name (owner, clause->arguments));
}

static void
search_clause (const BlRuleOwner *owner, const BlClause *clause, gpointer data)
{
  Search *search = data;

  if (owner->object == NULL)
    return;

  guint id = owner->object->id;

  if (clause->verb == BL_WHEN_SIGNAL)
    add_listener (search, keep_signal_name (search, owner, clause), id);
  if (bl_clause_sends_to_all (owner, clause))
    g_array_append_vals (search->sent, &(Signal){ keep_signal_name (search, owner, clause), id }, 1);
  for (int i = 0; i < BL_MAX_ARGUMENTS && search->links->len < BL_MAX_LINKS; i++)
    {
      const BlLayer *layer;
      const BlObject *named = bl_clause_names_object (clause, i)
                                  ? bl_rule_owner_read_object (owner, &clause->arguments[i], &layer)
                                  : NULL;

      if (named != NULL)
        add_link (search, id, named->id);
    }
}

typedef struct
{
  GHashTable *parsed; /* from the text of rules to its BlRule array */
  BlClauseFunc visit;
  gpointer data;
} ClauseWalk;

static void
visit_clauses (const BlRuleOwner *owner, gpointer data)
{
  const ClauseWalk *walk = data;
  const char *text = bl_rule_owner_text (owner);

  if (!g_hash_table_contains (walk->parsed, text))
    g_hash_table_insert (walk->parsed, (gpointer) text, bl_rules_parse (text));

  const GArray *rules = g_hash_table_lookup (walk->parsed, text);

  for (guint i = 0; i < rules->len; i++)
    for (guint j = 0; j < g_array_index (rules, BlRule, i).clauses->len; j++)
      walk->visit (owner, bl_rule_get_clause (&g_array_index (rules, BlRule, i), j), walk->data);
}

void
bl_level_foreach_clause (const BlProject *project, const BlLevel *level, BlClauseFunc visit, gpointer data)
{
  g_autoptr (GHashTable) parsed =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);

  bl_level_foreach_rule_owner (project, level, visit_clauses, &(ClauseWalk){ parsed, visit, data });
}

GArray *
bl_level_list_links (const BlProject *project, const BlLevel *level)
{
  g_autoptr (GHashTable) linked = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GStringChunk) names = g_string_chunk_new (BL_MAX_RULE_BYTES);
  g_autoptr (GHashTable) heard =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GArray) sent = g_array_new (FALSE, FALSE, sizeof (Signal));
  Search search = { g_array_new (FALSE, FALSE, sizeof (BlLink)), linked, names, sent, heard };

  bl_level_foreach_clause (project, level, search_clause, &search);
  for (guint i = 0; i < sent->len && search.links->len < BL_MAX_LINKS; i++)
    {
      const GArray *listeners = g_hash_table_lookup (heard, g_array_index (sent, Signal, i).name);

      for (guint j = 0; listeners != NULL && j < listeners->len; j++)
        add_link (&search, g_array_index (sent, Signal, i).object, g_array_index (listeners, guint, j));
    }
  return search.links;
}
