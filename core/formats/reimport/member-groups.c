/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The three-way merge of one part, by the checksums of its groups of members. */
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

      if (!property->is_implied)
        sum = bl_sum_text (bl_sum_text (sum + property->type, property->name), property->value);
    }
  return sum;
}

static guint64
sum_inert_names (guint64 sum, const BlProperties *properties)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    if (bl_properties_get (properties, i)->is_inert)
      sum = bl_sum_text (sum, bl_properties_get (properties, i)->name);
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
    case BL_MEMBER_INERT:
      return sum_inert_names (sum, *(BlProperties *const *) place);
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

/* Where both lists have a property with the same value, it becomes inert if it is so in `from`. */
static void
pass_on_inert (BlProperties **to, const BlProperties *from, gboolean can_activate)
{
  for (guint i = 0; i < bl_properties_count (from); i++)
    {
      const BlProperty *property = bl_properties_get (from, i);
      const BlProperty *own = bl_properties_find (*to, property->name);

      if (own == NULL || own->is_inert == property->is_inert || !g_str_equal (own->value, property->value))
        continue;
      if (property->is_inert)
        bl_properties_make_inert (to, property->name);
      else if (can_activate)
        bl_properties_set (to, property->name, own->type, property->value);
    }
}

static void
take_properties (BlProperties **ours, const BlProperties *theirs)
{
  g_autoptr (BlProperties) before = g_steal_pointer (ours);

  *ours = bl_shared_ref (theirs);
  pass_on_inert (ours, before, TRUE);
  for (guint i = 0; i < bl_properties_count (before); i++)
    {
      const BlProperty *property = bl_properties_get (before, i);

      if (property->is_implied)
        bl_properties_imply (ours, property->name, property->type, property->value);
    }
}

static gboolean
is_of_inert (const BlMemberGroup *group)
{
  return group->members[0].kind == BL_MEMBER_INERT;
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
      take_properties (ours, *(BlProperties *const *) theirs);
      break;
    default:
      memcpy (ours, theirs, member->size);
    }
}

GArray *
bl_merge_sum (const BlReimport *merge, const BlMemberGroup *groups, gconstpointer part)
{
  GArray *sums = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (const BlMemberGroup *group = groups; group->label != NULL; group++)
    {
      guint64 sum = group->sum == NULL ? 0 : group->sum (merge, part);

      for (int i = 0; i < BL_MAX_MEMBERS && group->members[i].size > 0; i++)
        sum = sum_member (sum, &group->members[i], part);
      g_array_append_vals (sums, &(guint32){ sum ^ sum >> 32 }, 1);
    }
  return sums;
}

GArray *
bl_merge_record (BlReimport *merge, const BlMemberGroup *groups, const char *key, gconstpointer theirs)
{
  g_autoptr (GArray) sums = bl_merge_sum (merge, groups, theirs);

  return bl_import_record_put (merge->record, key, sums);
}

void
bl_merge_keep_record (BlReimport *merge, const char *key)
{
  const GArray *sums = bl_import_record_find (merge->base, key);

  if (sums != NULL)
    bl_import_record_put (merge->record, key, sums);
}

gboolean
bl_sums_agree (const GArray *sums, const GArray *other, guint group)
{
  return other != NULL && group < MIN (sums->len, other->len)
         && g_array_index (sums, guint32, group) == g_array_index (other, guint32, group);
}

void
bl_merge_part (BlReimport *merge, const BlMemberGroup *groups, const char *name, const GArray *base,
               const GArray *sums_of_theirs, gpointer ours, gconstpointer theirs)
{
  g_autoptr (GArray) sums = bl_merge_sum (merge, groups, ours);

  for (guint i = 0; i < sums->len; i++)
    {
      if (bl_sums_agree (sums_of_theirs, base, i))
        continue;
      /* A project without a record has inert properties from its age, which the source cannot know. */
      if (is_of_inert (&groups[i]))
        pass_on_inert (G_STRUCT_MEMBER_P (ours, groups[i].members[0].offset),
                       G_STRUCT_MEMBER (BlProperties *, theirs, groups[i].members[0].offset), base != NULL);
      if (is_of_inert (&groups[i]) || bl_sums_agree (sums, sums_of_theirs, i))
        continue;
      if (!bl_sums_agree (sums, base, i))
        {
          bl_merge_fail (merge,
                         base == NULL ? _ ("%s differs from the source in its %s")
                                      : _ ("%s has had its %s changed both in the project and in the source"),
                         name, _ (groups[i].label));
          continue;
        }
      for (int member = 0; member < BL_MAX_MEMBERS && groups[i].members[member].size > 0; member++)
        take_member (&groups[i].members[member], ours, theirs);
      if (groups[i].take != NULL)
        groups[i].take (merge, ours, theirs);
    }
}

gboolean
bl_merge_is_untouched (const BlReimport *merge, const BlMemberGroup *groups, const GArray *base,
                       gconstpointer ours)
{
  g_autoptr (GArray) sums = bl_merge_sum (merge, groups, ours);

  for (guint i = 0; i < sums->len; i++)
    if (!is_of_inert (&groups[i]) && !bl_sums_agree (sums, base, i))
      return FALSE;
  return TRUE;
}

void
bl_merge_fail (BlReimport *merge, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (merge->conflict == NULL)
    merge->conflict = g_error_new_valist (BL_ERROR, BL_ERROR_SETTING, format, arguments);
  va_end (arguments);
}
