/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes and lists the keys of an import record, and keeps the ids that it has for them. */
#include "core/formats/reimport/merge.h"

GHashTable *
bl_merge_new_seen (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

char *
bl_merge_key (GHashTable *seen, const char *kind, const char *name)
{
  char *plain = g_strdup_printf ("%s %s", kind, name);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (seen, plain)) + 1;
  char *key = count == 1 ? g_strdup (plain) : g_strdup_printf ("%s#%u %s", kind, count, name);

  g_hash_table_insert (seen, plain, GUINT_TO_POINTER (count));
  return key;
}

char *
bl_merge_key_of (const char *what, const char *owner_key)
{
  return g_strconcat (what, " of ", owner_key, NULL);
}

void
bl_merge_record_id (BlReimport *merge, const char *key, guint id)
{
  g_autofree char *id_key = g_strconcat (BL_RECORD_ID, key, NULL);

  g_array_append_vals (bl_import_record_add (merge->record, id_key), &(guint32){ id }, 1);
}

static const guint32 *
find_id (const BlImportRecord *record, const char *key)
{
  g_autofree char *id_key = g_strconcat (BL_RECORD_ID, key, NULL);
  const GArray *numbers = bl_import_record_find (record, id_key);

  return numbers == NULL || numbers->len == 0 ? NULL : &g_array_index (numbers, guint32, 0);
}

guint
bl_merge_get_id (const BlImportRecord *record, const char *key)
{
  const guint32 *id = find_id (record, key);

  return id == NULL ? 0 : *id;
}

gboolean
bl_merge_has_id (const BlImportRecord *record, const char *key)
{
  return find_id (record, key) != NULL;
}

GPtrArray *
bl_merge_list_keys (const BlImportRecord *record, const char *kind)
{
  GPtrArray *keys = g_ptr_array_new ();

  for (GTreeNode *node = record == NULL ? NULL : g_tree_lower_bound (record->parts, kind);
       node != NULL && g_str_has_prefix (g_tree_node_key (node), kind); node = g_tree_node_next (node))
    g_ptr_array_add (keys, g_tree_node_key (node));
  return keys;
}

GPtrArray *
bl_merge_list_dropped (const BlReimport *merge, const char *kind)
{
  GPtrArray *keys = bl_merge_list_keys (merge->base, kind);

  for (guint i = keys->len; i-- > 0;)
    if (bl_import_record_find (merge->record, keys->pdata[i]) != NULL)
      g_ptr_array_remove_index (keys, i);
  return keys;
}
