/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The merge of one part, by its table of aspects. */
#include "core/base/error.h"
#include "core/formats/checksum.h"
#include "core/formats/reimport/merge.h"

#include <glib/gi18n.h>

guint64
bl_sum_text (guint64 seed, const char *text)
{
  return bl_checksum (seed, text, strlen (text));
}

guint64
bl_sum_array (guint64 seed, const GArray *array)
{
  if (array == NULL || array->len == 0)
    return seed;
  return bl_checksum (seed, array->data, (gsize) array->len * g_array_get_element_size ((GArray *) array));
}

static guint64
sum_properties (guint64 sum, const BlProperties *properties)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);

      sum = bl_sum_text (bl_sum_text (sum + property->type, property->name), property->value);
    }
  return sum;
}

static guint64
sum_member (guint64 sum, const BlMember *member, gconstpointer part)
{
  gconstpointer place = (const char *) part + member->offset;

  switch (member->kind)
    {
    case BL_MEMBER_TEXT:
      return bl_sum_text (sum, *(char *const *) place);
    case BL_MEMBER_ARRAY:
      return bl_sum_array (sum, *(GArray *const *) place);
    case BL_MEMBER_PROPERTIES:
      return sum_properties (sum, *(BlProperties *const *) place);
    default:
      return bl_checksum (sum, place, member->size);
    }
}

static void
take_array (GArray **ours, GArray *theirs)
{
  g_clear_pointer (ours, g_array_unref);
  *ours = theirs == NULL ? NULL : g_array_copy (theirs);
}

static void
take_member (const BlMember *member, gpointer our_part, gconstpointer their_part)
{
  gpointer ours = (char *) our_part + member->offset;
  gconstpointer theirs = (const char *) their_part + member->offset;

  switch (member->kind)
    {
    case BL_MEMBER_TEXT:
      bl_set_string (ours, *(char *const *) theirs);
      break;
    case BL_MEMBER_ARRAY:
      take_array (ours, *(GArray *const *) theirs);
      break;
    case BL_MEMBER_PROPERTIES:
      bl_shared_set (ours, *(BlProperties *const *) theirs);
      break;
    default:
      memcpy (ours, theirs, member->size);
    }
}

GArray *
bl_merge_sum (const BlMerge *merge, const BlAspect *aspects, gconstpointer part)
{
  GArray *sums = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (const BlAspect *aspect = aspects; aspect->label != NULL; aspect++)
    {
      guint64 sum = aspect->sum == NULL ? 0 : aspect->sum (merge, part);

      for (int i = 0; i < BL_MAX_MEMBERS && aspect->members[i].size > 0; i++)
        sum = sum_member (sum, &aspect->members[i], part);
      g_array_append_vals (sums, &(guint32){ sum ^ sum >> 32 }, 1);
    }
  return sums;
}

GArray *
bl_merge_record (BlMerge *merge, const BlAspect *aspects, const char *key, gconstpointer theirs)
{
  g_autoptr (GArray) sums = bl_merge_sum (merge, aspects, theirs);

  return bl_import_record_put (merge->record, key, sums);
}

void
bl_merge_keep_record (BlMerge *merge, const char *key)
{
  const GArray *sums = bl_import_record_find (merge->base, key);

  if (sums != NULL)
    bl_import_record_put (merge->record, key, sums);
}

gboolean
bl_sums_agree (const GArray *sums, const GArray *other, guint aspect)
{
  return other != NULL && aspect < MIN (sums->len, other->len)
         && g_array_index (sums, guint32, aspect) == g_array_index (other, guint32, aspect);
}

void
bl_merge_part (BlMerge *merge, const BlAspect *aspects, const char *name, const GArray *base,
               const GArray *sums_of_theirs, gpointer ours, gconstpointer theirs)
{
  g_autoptr (GArray) sums = bl_merge_sum (merge, aspects, ours);

  for (guint i = 0; i < sums->len; i++)
    {
      if (bl_sums_agree (sums, sums_of_theirs, i) || bl_sums_agree (sums_of_theirs, base, i))
        continue;
      if (!bl_sums_agree (sums, base, i))
        {
          bl_merge_fail (merge,
                         base == NULL ? _ ("%s differs from the source in its %s")
                                      : _ ("%s has had its %s changed both in the project and in the source"),
                         name, _ (aspects[i].label));
          continue;
        }
      for (int member = 0; member < BL_MAX_MEMBERS && aspects[i].members[member].size > 0; member++)
        take_member (&aspects[i].members[member], ours, theirs);
      if (aspects[i].take != NULL)
        aspects[i].take (merge, ours, theirs);
    }
}

gboolean
bl_merge_is_untouched (const BlMerge *merge, const BlAspect *aspects, const GArray *base, gconstpointer ours)
{
  g_autoptr (GArray) sums = bl_merge_sum (merge, aspects, ours);

  for (guint i = 0; i < sums->len; i++)
    if (!bl_sums_agree (sums, base, i))
      return FALSE;
  return TRUE;
}

void
bl_merge_fail (BlMerge *merge, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (merge->conflict == NULL)
    merge->conflict = g_error_new_valist (BL_ERROR, BL_ERROR_SETTING, format, arguments);
  va_end (arguments);
}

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
bl_merge_record_id (BlMerge *merge, const char *key, guint id)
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
bl_merge_list_dropped (const BlMerge *merge, const char *kind)
{
  GPtrArray *keys = bl_merge_list_keys (merge->base, kind);

  for (guint i = keys->len; i-- > 0;)
    if (bl_import_record_find (merge->record, keys->pdata[i]) != NULL)
      g_ptr_array_remove_index (keys, i);
  return keys;
}
