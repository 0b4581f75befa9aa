/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes and lists the keys of an import record, and keeps the ids that it has for them. */
#include "core/formats/reimport/merge.h"

#define LEVEL_KIND "level "
#define LEVEL_PREFIX "in level "
#define FIRST_LEVEL_ID 1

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
bl_merge_put_id (BlImportRecord *record, const char *key, guint id)
{
  g_autofree char *id_key = g_strconcat (BL_RECORD_ID, key, NULL);

  g_array_append_vals (bl_import_record_add (record, id_key), &(guint32){ id }, 1);
}

void
bl_merge_record_id (BlReimport *merge, const char *key, guint id)
{
  bl_merge_put_id (merge->record, key, id);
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

GPtrArray *
bl_merge_list_keys_with_ids (const BlImportRecord *record, const char *kind)
{
  g_autofree char *id_kind = g_strconcat (BL_RECORD_ID, kind, NULL);
  GPtrArray *keys = bl_merge_list_keys (record, id_kind);

  for (guint i = 0; i < keys->len; i++)
    keys->pdata[i] = (char *) keys->pdata[i] + strlen (BL_RECORD_ID);
  return keys;
}

const char *
bl_merge_find_key (const BlImportRecord *record, const char *kind, guint id)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys_with_ids (record, kind);

  for (guint i = 0; i < keys->len; i++)
    if (bl_merge_get_id (record, keys->pdata[i]) == id)
      return keys->pdata[i];
  return NULL;
}

/* The keys of the first level have no prefix, which keeps the record of a single map short. */
static char *
make_level_prefix (guint import_id)
{
  return import_id == FIRST_LEVEL_ID ? g_strdup ("") : g_strdup_printf (LEVEL_PREFIX "%u: ", import_id);
}

const char *
bl_merge_skip_level_prefix (const char *key)
{
  const char *end = g_str_has_prefix (key, LEVEL_PREFIX) ? strstr (key, ": ") : NULL;

  return end == NULL ? key : end + strlen (": ");
}

BlImportRecord *
bl_merge_get_level_record (const BlImportRecord *record, guint import_id)
{
  g_autofree char *prefix = make_level_prefix (import_id);

  if (*prefix == '\0')
    return bl_shared_ref (record);

  g_autoptr (GPtrArray) keys = bl_merge_list_keys (record, prefix);
  BlImportRecord *level = bl_import_record_new (record->source);

  for (guint i = 0; i < keys->len; i++)
    bl_import_record_put (level, (const char *) keys->pdata[i] + strlen (prefix),
                          bl_import_record_find (record, keys->pdata[i]));
  return level;
}

void
bl_merge_put_level_record (BlImportRecord *record, guint import_id, const BlImportRecord *level)
{
  g_autofree char *prefix = make_level_prefix (import_id);

  for (GTreeNode *node = g_tree_node_first (level->parts); node != NULL; node = g_tree_node_next (node))
    {
      g_autofree char *key = g_strconcat (prefix, g_tree_node_key (node), NULL);

      bl_import_record_put (record, key, g_tree_node_value (node));
    }
}

void
bl_merge_record_level (BlImportRecord *record, const char *name, guint import_id)
{
  g_autofree char *key = g_strdup_printf (BL_RECORD_ID LEVEL_KIND "%s", name);
  GArray *ids = (GArray *) bl_import_record_find (record, key);

  /* Levels can share a name. */
  g_array_append_vals (ids != NULL ? ids : bl_import_record_add (record, key), &(guint32){ import_id }, 1);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (int) ((const BlRecordedLevel *) a)->id - (int) ((const BlRecordedLevel *) b)->id;
}

GArray *
bl_merge_list_levels (const BlImportRecord *record)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (record, BL_RECORD_ID LEVEL_KIND);
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (BlRecordedLevel));

  for (guint i = 0; i < keys->len; i++)
    {
      const GArray *ids = bl_import_record_find (record, keys->pdata[i]);

      for (guint j = 0; j < ids->len; j++)
        {
          BlRecordedLevel level = { (const char *) keys->pdata[i] + strlen (BL_RECORD_ID LEVEL_KIND),
                                    g_array_index (ids, guint32, j) & BL_MAX_ID };

          g_array_append_val (levels, level);
        }
    }
  if (record != NULL && keys->len == 0)
    g_array_append_vals (levels, &(BlRecordedLevel){ "", FIRST_LEVEL_ID }, 1);
  g_array_sort (levels, compare_ids);
  return levels;
}

int
bl_project_find_imported_level (const BlProject *project, guint import_id)
{
  for (guint i = 0; import_id != 0 && i < project->levels->len; i++)
    if (bl_project_get_level (project, i)->import_id == import_id)
      return (int) i;
  return -1;
}

GArray *
bl_merge_find_levels (const BlProject *project, const BlImportRecord *record)
{
  g_autoptr (GArray) levels = bl_merge_list_levels (record);
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < levels->len; i++)
    {
      int index = bl_project_find_imported_level (project, g_array_index (levels, BlRecordedLevel, i).id);

      if (index >= 0)
        g_array_append_val (indices, index);
    }
  return indices;
}

guint
bl_project_next_import_id (const BlProject *project)
{
  guint last = 0;

  for (guint i = 0; i < project->levels->len; i++)
    last = MAX (last, bl_project_get_level (project, i)->import_id);
  for (guint i = 0; i < project->imports->len; i++)
    {
      g_autoptr (GArray) levels = bl_merge_list_levels (project->imports->pdata[i]);

      if (levels->len > 0)
        last = MAX (last, g_array_index (levels, BlRecordedLevel, levels->len - 1).id);
    }
  return last + 1;
}
