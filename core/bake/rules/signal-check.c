/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/rules/signal-check.h"

#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

typedef struct
{
  BlRuleOwner owner;
  const BlClause *clause;
} Sender;

struct BlSignalCheck
{
  GArray *senders; /* Sender */
  GHashTable
      *listeners; /* from a signal's name to the set of objects that hear it, with NULL for any other */
};

BlSignalCheck *
bl_signal_check_new (void)
{
  BlSignalCheck *check = g_new (BlSignalCheck, 1);

  check->senders = g_array_new (FALSE, FALSE, sizeof (Sender));
  check->listeners =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_hash_table_unref);
  return check;
}

void
bl_signal_check_free (BlSignalCheck *check)
{
  g_array_unref (check->senders);
  g_hash_table_unref (check->listeners);
  g_free (check);
}

void
bl_signal_check_add (BlSignalCheck *check, const BlRuleOwner *owner, const BlClause *clause)
{
  if (clause->verb == BL_DO_SEND)
    g_array_append_vals (check->senders, &(Sender){ *owner, clause }, 1);
  if (clause->verb != BL_WHEN_SIGNAL)
    return;

  const char *name = bl_rule_owner_read_name (owner, clause->arguments);

  if (!g_hash_table_contains (check->listeners, name))
    g_hash_table_insert (check->listeners, (gpointer) name, g_hash_table_new (NULL, NULL));
  g_hash_table_add (g_hash_table_lookup (check->listeners, name), (gpointer) owner->object);
}

/* Returns why the signal is not heard, or NULL. */
static const char *
find_problem (const Sender *sender, GHashTable *listeners, gboolean is_kit)
{
  const BlArgument *receiver = &sender->clause->arguments[1];
  const BlLayer *layer;
  double id = 0;

  if (listeners == NULL && !is_kit)
    return _ ("no rule of the level hears it");
  if (bl_argument_keyword (receiver, BL_SLOT_RECEIVER) != BL_NO_KEYWORD)
    return NULL;

  const BlObject *object = bl_rule_owner_read_object (&sender->owner, receiver, &layer);

  if (object != NULL)
    return is_kit || g_hash_table_contains (listeners, object) ? NULL : _ ("its receiver has no rule for it");
  bl_rule_owner_read_number (&sender->owner, receiver, &id);
  return id == 0 ? NULL : _ ("its receiver is not in the level");
}

void
bl_task_point_at_owner (BlTask *task, const BlRuleOwner *owner)
{
  if (owner->object == NULL)
    return;

  BlPoint foot = bl_object_foot (owner->layer, owner->object);

  bl_task_point_at (task, (BlTaskPlace){ owner->level, owner->layer->id, { foot.x, foot.y - 1, 1, 1 } });
}

void
bl_signal_check_warn (const BlSignalCheck *check, gboolean is_kit, BlTask *task)
{
  g_autoptr (GHashTable) warned = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < check->senders->len && task != NULL; i++)
    {
      const Sender *sender = &g_array_index (check->senders, Sender, i);
      const char *name = bl_rule_owner_read_name (&sender->owner, sender->clause->arguments);
      const char *problem = find_problem (sender, g_hash_table_lookup (check->listeners, name), is_kit);

      if (problem == NULL || !g_hash_table_add (warned, (gpointer) name))
        continue;

      g_autofree char *owner = bl_rule_owner_name (&sender->owner);

      bl_task_point_at_owner (task, &sender->owner);
      bl_task_warn (task, _ ("Level “%s”: %s sends the signal “%s”, but %s"), sender->owner.level->name,
                    owner, name, problem);
    }
}
