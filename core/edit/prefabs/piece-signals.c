/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An object's own rules are rewritten. Its type's rules are shared, so there a property of text with the
 * signal's name takes that name's place. */
#include "core/edit/prefabs/piece-signals.h"

#include "core/edit/objects/object-iterator.h"
#include "core/edit/prefabs/piece-links.h"
#include "core/edit/rules/rule-links.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/types/type-edits.h"

typedef enum
{
  USE_SENT_TO_ALL = 1 << 0,
  USE_HEARD = 1 << 1,
  USE_BY_LEVEL = 1 << 2,
} Use;

typedef struct
{
  const char *from;
  const char *to;
  BlLevel *piece;
  BlIds *heard_by_type; /* these two have the objects whose types' rules spell the name out */
  BlIds *sent_by_type;
  BlIds *unredirectable; /* those for which a property of that name would not do, or would do harm */
} Renaming;

/* Returns NULL for a clause that is not about a signal. */
static const char *
read_signal (const BlRuleOwner *owner, const BlClause *clause)
{
  return bl_verb_info (clause->verb)->slots[0] == BL_SLOT_SIGNAL
             ? bl_rule_owner_read_name (owner, clause->arguments)
             : NULL;
}

typedef struct
{
  const char *signal;
  BlLevel *level;
  guint listener; /* the id of an object, or 0 */
  gboolean has_other_listeners;
} Aiming;

static void
note_listener (const BlRuleOwner *owner, const BlClause *clause, gpointer data)
{
  Aiming *aiming = data;

  if (clause->verb != BL_WHEN_SIGNAL || !g_str_equal (read_signal (owner, clause), aiming->signal))
    return;
  if (owner->object == NULL || (aiming->listener != 0 && aiming->listener != owner->object->id))
    aiming->has_other_listeners = TRUE;
  else
    aiming->listener = owner->object->id;
}

static void
aim_sender (const BlRuleOwner *owner, const BlClause *clause, gpointer data)
{
  const Aiming *aiming = data;

  if (owner->object != NULL && !owner->layer->locked && bl_clause_sends_to_all (owner, clause)
      && bl_clause_names_object (clause, 1) && g_str_equal (read_signal (owner, clause), aiming->signal))
    bl_level_link_object (aiming->level, owner->object->id, clause->arguments[1].text, aiming->listener);
}

/* If just one object listens for the signal, it becomes the target of each sender that has none. */
static void
aim_at_only_listener (const BlProject *project, BlLevel *level, const char *signal)
{
  g_autoptr (BlLevel) before = bl_shared_copy (level);
  Aiming aiming = { signal, level };

  bl_level_foreach_clause (project, before, note_listener, &aiming);
  if (aiming.listener != 0 && !aiming.has_other_listeners)
    bl_level_foreach_clause (project, before, aim_sender, &aiming);
}

static guint
get_uses (GHashTable *signals, const char *signal)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (signals, signal));
}

static void
note_use (const BlRuleOwner *owner, const BlClause *clause, gpointer uses)
{
  const char *signal = read_signal (owner, clause);

  if (signal == NULL)
    return;

  guint use = get_uses (uses, signal);

  use |= owner->object == NULL ? USE_BY_LEVEL : 0;
  use |= clause->verb == BL_WHEN_SIGNAL ? USE_HEARD : 0;
  use |= bl_clause_sends_to_all (owner, clause) ? USE_SENT_TO_ALL : 0;
  g_hash_table_insert (uses, g_strdup (signal), GUINT_TO_POINTER (use));
}

/* Returns a table from each signal's name to its Use bits. */
static GHashTable *
list_signals (const BlProject *project, const BlLevel *level)
{
  GHashTable *uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  bl_level_foreach_clause (project, level, note_use, uses);
  return uses;
}

static void
survey_clause (const BlRuleOwner *owner, const BlClause *clause, gpointer data)
{
  const Renaming *renaming = data;
  const char *signal = read_signal (owner, clause);

  if (owner->object == NULL)
    return;

  guint id = owner->object->id;

  /* The word may also be an animation or an effect, as in "when signal open do animate open". */
  for (int i = signal == NULL ? 0 : 1; i < BL_MAX_ARGUMENTS; i++)
    if (g_strcmp0 (clause->arguments[i].text, renaming->from) == 0 && !clause->arguments[i].is_quoted)
      bl_ids_add (renaming->unredirectable, id);
  if (g_strcmp0 (signal, renaming->from) != 0)
    return;
  if (signal != clause->arguments->text)
    bl_properties_set (&bl_level_edit_object (renaming->piece, id)->properties, clause->arguments->text,
                       BL_PROPERTY_STRING, renaming->to);
  else if (owner->type != NULL)
    {
      bl_ids_add (clause->verb == BL_WHEN_SIGNAL ? renaming->heard_by_type : renaming->sent_by_type, id);
      if (clause->arguments->is_quoted || bl_rule_owner_property (owner, signal) != NULL)
        bl_ids_add (renaming->unredirectable, id);
    }
}

/* Gives the object a rule that passes the new signal on to itself under the old name. */
static void
add_relay (const Renaming *renaming, BlObject *object)
{
  g_autoptr (GArray) rules = bl_rules_parse ("when signal \"new\" do send \"old\" to self");
  GArray *clauses = g_array_index (rules, BlRule, 0).clauses;
  const BlProperty *own = bl_properties_find_active (object->properties, BL_RULES_PROPERTY);

  bl_set_string (&g_array_index (clauses, BlClause, 0).arguments->text, renaming->to);
  bl_set_string (&g_array_index (clauses, BlClause, 1).arguments->text, renaming->from);

  g_autofree char *line = bl_rule_print (clauses);
  g_autofree char *text = own == NULL ? g_strdup (line) : g_strjoin ("\n", own->value, line, NULL);

  bl_properties_set (&object->properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING, text);
}

/* It changes nothing if some sender cannot be made to send the new name. */
static void
rename_signal (const BlProject *project, BlLevel *piece, const char *from, const char *to)
{
  g_autoptr (BlLevel) renamed = bl_shared_copy (piece);
  g_autoptr (BlIds) heard = bl_ids_new (0);
  g_autoptr (BlIds) sent = bl_ids_new (0);
  g_autoptr (BlIds) unredirectable = bl_ids_new (0);
  Renaming renaming = { from, to, renamed, heard, sent, unredirectable };

  bl_level_foreach_clause (project, piece, survey_clause, &renaming);
  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (renamed, &at); at.index++)
    {
      BlObject *object = bl_object_iterator_edit (renamed, at);

      bl_properties_rename_signal (&object->properties, from, to);
      if (!bl_ids_has (sent, object->id) && !bl_ids_has (heard, object->id))
        continue;
      if (!bl_ids_has (unredirectable, object->id))
        bl_properties_set (&object->properties, from, BL_PROPERTY_STRING, to);
      else if (!bl_ids_has (sent, object->id))
        add_relay (&renaming, object);
      else
        return;
    }
  for (guint i = 0; i < piece->layers->len; i++)
    bl_shared_set (&piece->layers->pdata[i], bl_level_get_layer (renamed, i));
}

/* Returns a name such as "open-2". */
static char *
find_free_name (const char *signal, GHashTable *in_piece, GHashTable *in_level)
{
  g_autofree char *stem = bl_type_name_stem (signal);

  for (guint number = 2;; number++)
    {
      char *name = bl_type_numbered_name (stem, number);

      if (!g_hash_table_contains (in_piece, name) && !g_hash_table_contains (in_level, name))
        return name;
      g_free (name);
    }
}

static void
separate_signal (const BlProject *project, BlLevel *piece, BlLevel *level, const char *signal)
{
  aim_at_only_listener (project, piece, signal);
  aim_at_only_listener (project, level, signal);

  g_autoptr (GHashTable) in_piece = list_signals (project, piece);
  g_autoptr (GHashTable) in_level = list_signals (project, level);
  guint uses = get_uses (in_piece, signal) | get_uses (in_level, signal);
  g_autofree char *name = find_free_name (signal, in_piece, in_level);

  if ((uses & USE_SENT_TO_ALL) && !(uses & USE_BY_LEVEL))
    rename_signal (project, piece, signal, name);
}

void
bl_piece_separate_signals (const BlProject *project, BlLevel *piece, BlLevel *level)
{
  g_autoptr (GHashTable) signals = list_signals (project, piece);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (signals), (GCompareFunc) strcmp);

  for (const GList *name = names; name != NULL; name = name->next)
    if (get_uses (signals, name->data) == (USE_SENT_TO_ALL | USE_HEARD))
      separate_signal (project, piece, level, name->data);
}
