/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds each object of the last import again. Tiled's ids are stable, but an object that import makes of a
 * cell is numbered as it is met, so its id shifts whenever the map gains or loses another. */
#include "core/formats/checksum.h"
#include "core/formats/reimport/merge.h"

#define BY_NAME (1 << BL_OBJECT_NAME)
#define BY_TYPE (1 << BL_OBJECT_TYPE)
#define BY_PLACE (1 << BL_OBJECT_PLACE)
#define BY_ID (BY_PLACE << 1)

/* A group holds the objects of both imports that are alike. */
typedef struct
{
  guint64 likeness;
  GQueue free_old;
  guint old_count;
  guint new_count;
} Group;

static void
free_group (gpointer group)
{
  g_queue_clear (&((Group *) group)->free_old);
  g_free (group);
}

static Group *
provide_group (GHashTable *groups, const BlRecordedObject *object, guint traits)
{
  guint64 likeness = traits & BY_ID ? object->id : 0;

  for (guint i = 0; i <= BL_OBJECT_PLACE && i < object->sums->len; i++)
    if (traits & 1 << i)
      likeness = bl_checksum (likeness, &g_array_index (object->sums, guint32, i), sizeof (guint32));

  Group *group = g_hash_table_lookup (groups, &likeness);

  if (group == NULL)
    {
      group = g_memdup2 (&(Group){ likeness }, sizeof (Group));
      g_hash_table_add (groups, group);
    }
  return group;
}

/* Pairs the free objects that agree in `traits`. Without its id or its place, an object is known only if it
 * is the one of its kind. Returns whether any has changed its id. */
static gboolean
pair_by (GArray *old, GArray *new, guint traits)
{
  g_autoptr (GHashTable) groups = g_hash_table_new_full (g_int64_hash, g_int64_equal, free_group, NULL);
  gboolean has_shifted = FALSE;

  for (guint i = 0; i < old->len; i++)
    {
      BlRecordedObject *object = &g_array_index (old, BlRecordedObject, i);
      Group *group = provide_group (groups, object, traits);

      group->old_count++;
      if (object->twin == NULL)
        g_queue_push_tail (&group->free_old, object);
    }
  for (guint i = 0; i < new->len; i++)
    provide_group (groups, &g_array_index (new, BlRecordedObject, i), traits)->new_count++;
  for (guint i = 0; i < new->len; i++)
    {
      BlRecordedObject *object = &g_array_index (new, BlRecordedObject, i);
      Group *group = object->twin != NULL ? NULL : provide_group (groups, object, traits);

      if (group == NULL || g_queue_is_empty (&group->free_old)
          || (!(traits & (BY_ID | BY_PLACE)) && MAX (group->old_count, group->new_count) > 1))
        continue;

      BlRecordedObject *twin = g_queue_pop_head (&group->free_old);

      twin->twin = object;
      object->twin = twin;
      has_shifted |= twin->id != object->id;
    }
  return has_shifted;
}

void
bl_merge_pair_objects (GArray *old, GArray *new)
{
  static const guint surest_first[] = {
    BY_NAME | BY_TYPE | BY_PLACE | BY_ID,
    BY_NAME | BY_TYPE | BY_PLACE,
    BY_NAME | BY_TYPE | BY_ID,
    BY_NAME | BY_TYPE,
    BY_PLACE | BY_ID,
  };
  gboolean has_shifted = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (surest_first) && old->len > 0; i++)
    has_shifted |= pair_by (old, new, surest_first[i]);
  if (!has_shifted && old->len > 0)
    pair_by (old, new, BY_ID);
}
