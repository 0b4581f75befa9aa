/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges objects. Those of the source take its ids and its order. */
#include "core/edit/objects/object-edits.h"
#include "core/formats/reimport/merge.h"

#include <glib/gi18n.h>

/* This is one of our objects, and where it will go. */
typedef struct
{
  BlObject *object;
  guint layer; /* the id of the one that it belongs on, or 0 if it is to go */
  gboolean is_theirs;
} Placed;

/* A sprite counts by its name in the source, so that the user can rename it. */
static guint64
sum_picture (const BlReimport *merge, gconstpointer part)
{
  const BlObject *object = part;
  guint64 sum = bl_merge_sum_cell (merge, object->tile);

  for (guint i = 0; i < merge->theirs->sprites->len; i++)
    if (merge->sprite_ids[i] == object->sprite)
      return bl_sum_text (sum, bl_project_get_sprite (merge->theirs, i)->name);

  const BlSprite *own = merge->ours == NULL ? NULL : bl_project_find_sprite (merge->ours, object->sprite);

  return own == NULL ? sum : bl_sum_text (sum, own->name);
}

static void
take_picture (BlReimport *merge, gpointer part, gconstpointer theirs)
{
  BlObject *ours = part;

  ours->tile = ((const BlObject *) theirs)->tile;
  ours->sprite = ((const BlObject *) theirs)->sprite;
}

static const BlMemberGroup groups[] = {
  [BL_OBJECT_NAME] = { N_ ("name"), { BL_MEMBER (TEXT, BlObject, name) } },
  [BL_OBJECT_TYPE] = { N_ ("type"), { BL_MEMBER (TEXT, BlObject, type) } },
  [BL_OBJECT_PLACE] = { N_ ("place"), { BL_MEMBER (PLAIN, BlObject, x), BL_MEMBER (PLAIN, BlObject, y) } },
  { N_ ("shape"),
    { BL_MEMBER (PLAIN, BlObject, shape), BL_MEMBER (PLAIN, BlObject, width),
      BL_MEMBER (PLAIN, BlObject, height), BL_MEMBER (ARRAY, BlObject, points) } },
  { N_ ("picture"),
    { BL_MEMBER (PLAIN, BlObject, animation), BL_MEMBER (PLAIN, BlObject, visible) },
    sum_picture,
    take_picture },
  { N_ ("properties"), { BL_MEMBER (PROPERTIES, BlObject, properties) } },
  { N_ ("properties"), { BL_MEMBER (INERT, BlObject, properties) } },
  { 0 },
};

/* In the record, the id of the object's layer follows its checksums. */
#define LAYER_PLACE (G_N_ELEMENTS (groups) - 1)

static guint
get_layer_id (const GArray *sums)
{
  return sums != NULL && sums->len > LAYER_PLACE ? g_array_index (sums, guint32, LAYER_PLACE) : 0;
}

static char *
make_key (guint id)
{
  return g_strdup_printf (BL_PART_OBJECT "%u", id);
}

guint
bl_merge_get_object_id (const char *key)
{
  return g_ascii_strtoull (key + strlen (BL_PART_OBJECT), NULL, 10);
}

guint
bl_merge_get_layer_of_object (const BlImportRecord *record, guint id)
{
  g_autofree char *key = make_key (id);

  return get_layer_id (bl_import_record_find (record, key));
}

/* Returns a table from each object's id to its Placed. */
static GHashTable *
index_objects (BlLevel *level)
{
  GHashTable *index = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < level->layers->len; i++)
    for (guint j = 0;
         bl_level_get_layer (level, i)->objects != NULL && j < bl_level_get_layer (level, i)->objects->len;
         j++)
      {
        BlLayer *layer = bl_level_edit_layer (level, i);
        Placed placed = { bl_layer_edit_object (layer, j), layer->id };

        g_hash_table_insert (index, GUINT_TO_POINTER (placed.object->id), g_memdup2 (&placed, sizeof placed));
      }
  return index;
}

static void
follow_new_ids (BlProperties **properties, GHashTable *new_ids)
{
  for (guint i = 0; i < bl_properties_count (*properties); i++)
    {
      const BlProperty *property = bl_properties_get (*properties, i);
      gpointer id =
          g_hash_table_lookup (new_ids, GUINT_TO_POINTER (g_ascii_strtoull (property->value, NULL, 10)));

      if (property->type != BL_PROPERTY_OBJECT || id == NULL)
        continue;

      g_autofree char *value = g_strdup_printf ("%u", GPOINTER_TO_UINT (id));

      bl_properties_set_value (properties, i, value);
    }
}

/* Both sides number new objects upwards from the same id. The user's give way, since the source cannot. */
static void
take_their_ids (BlLevel *ours, const BlLevel *theirs, GHashTable *index, const GArray *new)
{
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);
  guint next = MAX (bl_level_next_object_id (ours), bl_level_next_object_id (theirs));
  GHashTableIter all;
  Placed *placed;

  for (guint i = 0; i < new->len; i++)
    {
      const BlRecordedObject *object = &g_array_index (new, BlRecordedObject, i);

      placed = g_hash_table_lookup (index, GUINT_TO_POINTER (object->id));
      if (placed != NULL && !placed->is_theirs && placed->layer != 0)
        g_hash_table_insert (new_ids, GUINT_TO_POINTER (object->id), GUINT_TO_POINTER (next++));
      if (object->twin != NULL && object->twin->id != object->id)
        g_hash_table_insert (new_ids, GUINT_TO_POINTER (object->twin->id), GUINT_TO_POINTER (object->id));
    }
  for (g_hash_table_iter_init (&all, index); g_hash_table_iter_next (&all, NULL, (gpointer *) &placed);)
    {
      gpointer id = g_hash_table_lookup (new_ids, GUINT_TO_POINTER (placed->object->id));

      if (id != NULL)
        placed->object->id = GPOINTER_TO_UINT (id);
      follow_new_ids (&placed->object->properties, new_ids);
    }
  for (guint i = 0; i < ours->layers->len; i++)
    follow_new_ids (&bl_level_edit_layer (ours, i)->properties, new_ids);
  follow_new_ids (&ours->properties, new_ids);
}

static BlObject *
translate_object (const BlReimport *merge, const BlObject *theirs)
{
  BlObject *object = bl_shared_copy (theirs);
  int sprite = bl_project_sprite_index (merge->theirs, theirs->sprite);

  object->tile = bl_merge_translate_cell (merge, object->tile);
  object->sprite = sprite < 0 ? 0 : merge->sprite_ids[sprite];
  return object;
}

/* Adds each to `objects`, with our tiles and sprites, and returns its BlRecordedObject. */
static GArray *
record_objects (BlReimport *merge, const BlLevel *theirs, const guint *layer_ids, GPtrArray *objects)
{
  GArray *new = g_array_new (FALSE, FALSE, sizeof (BlRecordedObject));

  for (guint i = 0; i < theirs->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (theirs, i);

      for (guint j = 0; layer->objects != NULL && j < layer->objects->len; j++)
        {
          BlObject *object = translate_object (merge, bl_layer_get_object (layer, j));
          g_autofree char *key = make_key (object->id);
          BlRecordedObject recorded = {
            object->id, g_array_append_vals (bl_merge_record (merge, groups, key, object), &layer_ids[i], 1)
          };

          g_ptr_array_add (objects, object);
          g_array_append_val (new, recorded);
        }
    }
  return new;
}

static GArray *
list_old_objects (const BlImportRecord *base)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (base, BL_PART_OBJECT);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  GArray *old = g_array_new (FALSE, FALSE, sizeof (BlRecordedObject));

  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = keys->pdata[i];
      BlRecordedObject object = { bl_merge_get_object_id (key), bl_import_record_find (base, key) };

      if (g_hash_table_add (ids, GUINT_TO_POINTER (object.id)))
        g_array_append_val (old, object);
    }
  return old;
}

/* Returns our object for one of theirs, or NULL. Without a record, only the id can tell. */
static Placed *
find_placed (const BlReimport *merge, GHashTable *index, const BlRecordedObject *theirs)
{
  const BlRecordedObject *old = merge->base == NULL ? theirs : theirs->twin;

  return old == NULL ? NULL : g_hash_table_lookup (index, GUINT_TO_POINTER (old->id));
}

static void
mark_dropped (BlReimport *merge, GHashTable *index, const GArray *old)
{
  for (guint i = 0; i < old->len; i++)
    {
      const BlRecordedObject *object = &g_array_index (old, BlRecordedObject, i);
      Placed *placed = g_hash_table_lookup (index, GUINT_TO_POINTER (object->id));

      if (placed == NULL || object->twin != NULL)
        continue;
      if (!bl_merge_is_untouched (merge, groups, object->sums, placed->object))
        bl_merge_fail (merge, _ ("object %u has been changed in the project, but removed from the source"),
                       object->id);
      placed->layer = 0;
    }
}

/* Without a record, only the ids tell where an object came from: the user's own have the highest. */
static void
check_unrecorded (BlReimport *merge, GHashTable *index)
{
  guint last_of_theirs = 0;
  guint first_other = G_MAXUINT;
  GHashTableIter all;
  Placed *placed;

  for (g_hash_table_iter_init (&all, index); g_hash_table_iter_next (&all, NULL, (gpointer *) &placed);)
    if (placed->is_theirs)
      last_of_theirs = MAX (last_of_theirs, placed->object->id);
    else
      first_other = MIN (first_other, placed->object->id);
  if (first_other < last_of_theirs)
    bl_merge_fail (merge, _ ("object %u is not in the source"), first_other);
}

/* Scenery that a mapping has now made an actor. */
static void
activate_as_theirs (BlObject *ours, const BlObject *theirs)
{
  for (guint i = 0; i < bl_properties_count (theirs->properties); i++)
    {
      const BlProperty *property = bl_properties_get (theirs->properties, i);
      const BlProperty *own = bl_properties_find (ours->properties, property->name);

      if (own != NULL && own->is_inert && !property->is_inert && g_str_equal (own->value, property->value))
        bl_properties_set (&ours->properties, property->name, property->type, property->value);
    }
}

static void
merge_object (BlReimport *merge, Placed *placed, const BlRecordedObject *recorded, const BlObject *theirs)
{
  g_autofree char *name = g_strdup_printf (_ ("object %u"), theirs->id);
  const BlRecordedObject *old = recorded->twin;

  bl_merge_part (merge, groups, name, old == NULL ? NULL : old->sums, recorded->sums, placed->object, theirs);
  if (bl_project_type_index (merge->theirs, theirs->type) >= 0
      && g_str_equal (placed->object->type, theirs->type))
    activate_as_theirs (placed->object, theirs);
  if (old != NULL && get_layer_id (old->sums) == placed->layer && get_layer_id (recorded->sums) != 0)
    placed->layer = get_layer_id (recorded->sums);
}

/* Their objects take the places that any of theirs had on the layer, and then follow the user's. */
static void
refill_layer (BlLayer *layer, GHashTable *users_own, const GArray *arrivals)
{
  g_autoptr (GPtrArray) before = g_steal_pointer (&layer->objects);
  guint next = 0;

  layer->objects = bl_shared_list_new ();
  for (guint i = 0; i < before->len || next < arrivals->len; i++)
    {
      if (i < before->len && g_hash_table_contains (users_own, before->pdata[i]))
        {
          g_ptr_array_add (layer->objects, bl_shared_ref (before->pdata[i]));
          continue;
        }
      while (next < arrivals->len && g_array_index (arrivals, Placed, next).layer != layer->id)
        next++;
      if (next < arrivals->len)
        g_ptr_array_add (layer->objects, bl_shared_ref (g_array_index (arrivals, Placed, next++).object));
    }
}

static void
refill_layers (BlLevel *level, GHashTable *index, const GArray *arrivals)
{
  g_autoptr (GHashTable) users_own = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) kept_alive = bl_shared_list_new ();
  GHashTableIter all;
  Placed *placed;

  for (g_hash_table_iter_init (&all, index); g_hash_table_iter_next (&all, NULL, (gpointer *) &placed);)
    {
      g_ptr_array_add (kept_alive, bl_shared_ref (placed->object));
      if (!placed->is_theirs && placed->layer != 0)
        g_hash_table_add (users_own, placed->object);
    }
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->objects != NULL)
      refill_layer (bl_level_edit_layer (level, i), users_own, arrivals);
}

/* An object that the user has removed does not come back. */
void
bl_merge_objects (BlReimport *merge, BlLevel *ours, const BlLevel *theirs, const guint *layer_ids)
{
  g_autoptr (GPtrArray) objects = bl_shared_list_new ();
  g_autoptr (GArray) new = record_objects (merge, theirs, layer_ids, objects);

  if (ours == NULL)
    return;

  g_autoptr (GArray) old = list_old_objects (merge->base);
  g_autoptr (GHashTable) index = index_objects (ours);
  g_autoptr (GArray) arrivals = g_array_new (FALSE, FALSE, sizeof (Placed));

  bl_merge_pair_objects (old, new);
  mark_dropped (merge, index, old);
  for (guint i = 0; i < new->len; i++)
    {
      Placed *placed = find_placed (merge, index, &g_array_index (new, BlRecordedObject, i));

      if (placed != NULL)
        placed->is_theirs = TRUE;
    }
  if (merge->base == NULL)
    check_unrecorded (merge, index);
  take_their_ids (ours, theirs, index, new);
  for (guint i = 0; i < new->len; i++)
    {
      const BlRecordedObject *recorded = &g_array_index (new, BlRecordedObject, i);
      Placed *placed = find_placed (merge, index, recorded);
      Placed arrival = { objects->pdata[i], recorded->twin == NULL ? get_layer_id (recorded->sums) : 0 };

      if (placed != NULL)
        {
          merge_object (merge, placed, recorded, objects->pdata[i]);
          arrival = *placed;
        }
      if (bl_project_find_sprite (merge->ours, arrival.object->sprite) == NULL)
        arrival.object->sprite = 0;
      g_array_append_val (arrivals, arrival);
    }
  refill_layers (ours, index, arrivals);
}
