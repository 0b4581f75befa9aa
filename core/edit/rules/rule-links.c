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
  GHashTable *linked; /* the pairs of ids in `links` */
  GHashTable *parsed; /* from the text of rules to its BlRule array */
  GArray *sent;       /* Signal */
  GHashTable *heard;  /* from a signal's name to its listeners' ids */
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

/* A property that names no object, as a new switch's target, sends to all too. */
static gboolean
is_sent_to_all (const BlRuleOwner *owner, const BlArgument *receiver)
{
  int keyword = bl_argument_keyword (receiver, BL_SLOT_RECEIVER);
  double id = 0;

  if (keyword != BL_NO_KEYWORD)
    return keyword == BL_KEYWORD_ALL;
  return !receiver->is_quoted && bl_rule_owner_read_number (owner, receiver, &id) && id == 0;
}

static void
search_clause (Search *search, const BlRuleOwner *owner, const BlClause *clause)
{
  guint id = owner->object->id;

  if (clause->verb == BL_WHEN_SIGNAL)
    add_listener (search, bl_rule_owner_read_name (owner, clause->arguments), id);
  if (clause->verb == BL_DO_SEND && is_sent_to_all (owner, &clause->arguments[1]))
    g_array_append_vals (search->sent, &(Signal){ bl_rule_owner_read_name (owner, clause->arguments), id },
                         1);
  for (int i = 0; i < BL_MAX_ARGUMENTS && search->links->len < BL_MAX_LINKS; i++)
    {
      BlSlot slot = bl_verb_info (clause->verb)->slots[i];
      const BlLayer *layer;

      if (slot < BL_SLOT_ACTOR || slot > BL_SLOT_AREA
          || bl_argument_keyword (&clause->arguments[i], slot) != BL_NO_KEYWORD)
        continue;

      const BlObject *named = bl_rule_owner_read_object (owner, &clause->arguments[i], &layer);

      if (named != NULL)
        add_link (search, id, named->id);
    }
}

static void
search_owner (const BlRuleOwner *owner, gpointer data)
{
  Search *search = data;
  const char *text = bl_rule_owner_text (owner);

  if (!g_hash_table_contains (search->parsed, text))
    g_hash_table_insert (search->parsed, (gpointer) text, bl_rules_parse (text));

  const GArray *rules = g_hash_table_lookup (search->parsed, text);

  for (guint i = 0; owner->object != NULL && i < rules->len; i++)
    for (guint j = 0; j < g_array_index (rules, BlRule, i).clauses->len; j++)
      search_clause (search, owner, bl_rule_get_clause (&g_array_index (rules, BlRule, i), j));
}

GArray *
bl_level_list_links (const BlProject *project, const BlLevel *level)
{
  g_autoptr (GHashTable) linked = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GHashTable) parsed =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) heard =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GArray) sent = g_array_new (FALSE, FALSE, sizeof (Signal));
  Search search = { g_array_new (FALSE, FALSE, sizeof (BlLink)), linked, parsed, sent, heard };

  bl_level_foreach_rule_owner (project, level, search_owner, &search);
  for (guint i = 0; i < sent->len && search.links->len < BL_MAX_LINKS; i++)
    {
      const GArray *listeners = g_hash_table_lookup (heard, g_array_index (sent, Signal, i).name);

      for (guint j = 0; listeners != NULL && j < listeners->len; j++)
        add_link (&search, g_array_index (sent, Signal, i).object, g_array_index (listeners, guint, j));
    }
  return search.links;
}
