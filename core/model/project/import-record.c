/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/project/import-record.h"

#include <string.h>

static void
clear_record (gpointer part)
{
  BlImportRecord *record = part;

  g_free (record->source);
  g_ptr_array_unref (record->inputs);
  g_tree_unref (record->parts);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

BlImportRecord *
bl_import_record_new (const char *source)
{
  static const BlSharedClass class = { sizeof (BlImportRecord), NULL, clear_record };
  BlImportRecord *record = bl_shared_new (&class);

  record->source = g_strdup (source);
  record->inputs = g_ptr_array_new_with_free_func (g_free);
  record->parts = g_tree_new_full (compare_names, NULL, g_free, (GDestroyNotify) g_array_unref);
  return record;
}

BlImportRecord *
bl_import_record_new_like (const BlImportRecord *other)
{
  BlImportRecord *record = bl_import_record_new (other->source);

  for (guint i = 0; i < other->inputs->len; i++)
    g_ptr_array_add (record->inputs, g_strdup (other->inputs->pdata[i]));
  return record;
}

BlImportRecord *
bl_import_record_copy (const BlImportRecord *other)
{
  BlImportRecord *record = bl_import_record_new_like (other);

  for (GTreeNode *node = g_tree_node_first (other->parts); node != NULL; node = g_tree_node_next (node))
    bl_import_record_put (record, g_tree_node_key (node), g_tree_node_value (node));
  return record;
}

void
bl_import_record_add_inputs (BlImportRecord *record, const char *const *paths)
{
  for (; paths != NULL && *paths != NULL; paths++)
    {
      g_autofree char *absolute = g_canonicalize_filename (*paths, NULL);

      if (!g_str_equal (absolute, record->source))
        g_ptr_array_add (record->inputs, g_steal_pointer (&absolute));
    }
}

GArray *
bl_import_record_add (BlImportRecord *record, const char *part)
{
  GArray *checksums = g_array_new (FALSE, FALSE, sizeof (guint32));

  g_tree_replace (record->parts, g_strdup (part), checksums);
  return checksums;
}

GArray *
bl_import_record_put (BlImportRecord *record, const char *part, const GArray *checksums)
{
  return g_array_append_vals (bl_import_record_add (record, part), checksums->data, checksums->len);
}

const GArray *
bl_import_record_find (const BlImportRecord *record, const char *part)
{
  return record == NULL ? NULL : g_tree_lookup (record->parts, part);
}

BlImportRecord *
bl_import_record_without_tileset (const BlImportRecord *record, guint id)
{
  BlImportRecord *copy = bl_import_record_copy (record);

  for (GTreeNode *node = g_tree_node_first (copy->parts); node != NULL; node = g_tree_node_next (node))
    {
      GArray *numbers = g_tree_node_value (node);

      if (g_str_has_prefix (g_tree_node_key (node), BL_RECORD_ID BL_RECORD_TILESET) && numbers->len > 0
          && g_array_index (numbers, guint32, 0) == id)
        g_array_index (numbers, guint32, 0) = 0;
    }
  return copy;
}
