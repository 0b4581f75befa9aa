/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges one level, and its layers. */
#include "core/edit/capacity.h"
#include "core/edit/objects/object-edits.h"
#include "core/edit/types/rule-names.h"
#include "core/formats/checksum.h"
#include "core/formats/reimport/merge.h"

#include <glib/gi18n.h>

#define LEVEL_KEY "level"
#define ORDER_KEY "order of layers"
#define TILE_LAYER BL_PART_LAYER "tiles"
#define OBJECT_LAYER BL_PART_LAYER "objects"

typedef struct
{
  BlReimport *merge;
  const BlLevel *theirs;
  BlLevel *ours;                       /* or NULL */
  GPtrArray *layers;                   /* their layers, translated to our tiles */
  GPtrArray *keys;                     /* the name in the record of each of their layers */
  const char *old_keys[BL_MAX_LAYERS]; /* each layer's key in the last import, or NULL */
  guint ids[BL_MAX_LAYERS];            /* our layer's id for each of theirs; 0 for none */
} LevelMerge;

static guint64
sum_cells (const BlReimport *merge, gconstpointer layer)
{
  const BlGrid *grid = ((const BlLayer *) layer)->grid;

  return grid == NULL ? 0 : bl_merge_sum_grid (merge, grid);
}

static void
take_cells (BlReimport *merge, gpointer part, gconstpointer theirs)
{
  BlLayer *ours = part;

  bl_merge_pass_on_flags (merge, ours->grid, ((const BlLayer *) theirs)->grid);
  bl_shared_set (&ours->grid, ((const BlLayer *) theirs)->grid);
}

static void
take_visibility (BlReimport *merge, gpointer ours, gconstpointer theirs)
{
  ((BlLayer *) ours)->visible = ((const BlLayer *) theirs)->visible;
}

static const BlMemberGroup layer_groups[] = {
  [BL_LAYER_CELLS] = { N_ ("cells"), .sum = sum_cells, .take = take_cells },
  { N_ ("flags"), { BL_MEMBER (PLAIN, BlLayer, flags) } },
  { N_ ("marker setting"), { BL_MEMBER (PLAIN, BlLayer, is_marker) }, .take = take_visibility },
  { N_ ("machines"), { BL_MEMBER (PLAIN, BlLayer, left_out) } },
  { N_ ("offset"), { BL_MEMBER (PLAIN, BlLayer, offset_x), BL_MEMBER (PLAIN, BlLayer, offset_y) } },
  { N_ ("properties"), { BL_MEMBER (PROPERTIES, BlLayer, properties) } },
  { N_ ("properties"), { BL_MEMBER (INERT, BlLayer, properties) } },
  { 0 },
};

/* Bands depend on the repeat, and so merge with it. Without any, the sum is that of the repeat alone. */
static guint64
sum_bands (const BlReimport *merge, gconstpointer playfield)
{
  const BlScrollBands *bands = &((const BlPlayfield *) playfield)->bands;

  return bands->count == 0 ? 0 : bl_checksum (0, bands->bands, bands->count * sizeof (BlScrollBand));
}

static void
take_bands (BlReimport *merge, gpointer ours, gconstpointer theirs)
{
  ((BlPlayfield *) ours)->bands = ((const BlPlayfield *) theirs)->bands;
}

static const BlMemberGroup playfield_groups[] = {
  { N_ ("parallax"),
    { BL_MEMBER (PLAIN, BlPlayfield, parallax_x), BL_MEMBER (PLAIN, BlPlayfield, parallax_y) } },
  { N_ ("repeat or scroll bands"),
    { BL_MEMBER (PLAIN, BlPlayfield, repeat_width), BL_MEMBER (PLAIN, BlPlayfield, repeat_height) },
    sum_bands,
    take_bands },
  { 0 },
};

static const BlMemberGroup level_groups[] = {
  { N_ ("size"), { BL_MEMBER (PLAIN, BlLevel, width), BL_MEMBER (PLAIN, BlLevel, height) } },
  { N_ ("cell size"), { BL_MEMBER (PLAIN, BlLevel, cell_width), BL_MEMBER (PLAIN, BlLevel, cell_height) } },
  { N_ ("backdrop"), { BL_MEMBER (PLAIN, BlLevel, backdrop) } },
  { N_ ("properties"), { BL_MEMBER (PROPERTIES, BlLevel, properties) } },
  { N_ ("properties"), { BL_MEMBER (INERT, BlLevel, properties) } },
  { 0 },
};

static GPtrArray *
list_keys (const BlLevel *level)
{
  g_autoptr (GHashTable) seen = bl_merge_new_seen ();
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      g_ptr_array_add (
          keys, bl_merge_key (seen, layer->kind == BL_LAYER_TILES ? TILE_LAYER : OBJECT_LAYER, layer->name));
    }
  return keys;
}

static BlLayerKind
get_kind (const char *key)
{
  return g_str_has_prefix (key, TILE_LAYER) ? BL_LAYER_TILES : BL_LAYER_OBJECTS;
}

/* A layer is known by its id, so that the user can rename it. Returns its index in our level, or -1. */
static int
find_recorded_layer (const BlReimport *merge, const BlLevel *ours, const char *key)
{
  int index = key == NULL ? -1 : bl_level_find_layer (ours, bl_merge_get_id (merge->base, key));

  return index >= 0 && bl_level_get_layer (ours, index)->kind == get_kind (key) ? index : -1;
}

static int
find_layer (const LevelMerge *work, guint their_index)
{
  if (work->merge->base != NULL)
    return find_recorded_layer (work->merge, work->ours, work->old_keys[their_index]);

  g_autoptr (GPtrArray) keys = list_keys (work->ours);
  guint index;

  return g_ptr_array_find_with_equal_func (keys, work->keys->pdata[their_index], g_str_equal, &index)
             ? (int) index
             : -1;
}

/* Whether their layer, which has these checksums, holds what the layer of that key held. */
static gboolean
has_same_content (const BlReimport *merge, const BlLayer *theirs, const GArray *sums, const char *old_key)
{
  if (theirs->kind != get_kind (old_key))
    return FALSE;
  if (theirs->kind == BL_LAYER_TILES)
    return g_array_index (sums, guint32, BL_LAYER_CELLS) != 0
           && bl_sums_agree (sums, bl_import_record_find (merge->base, old_key), BL_LAYER_CELLS);
  return theirs->objects->len > 0 && bl_merge_get_id (merge->base, old_key) != 0
         && bl_merge_get_layer_of_object (merge->base, bl_layer_get_object (theirs, 0)->id)
                == bl_merge_get_id (merge->base, old_key);
}

static gboolean
has_key (const GPtrArray *keys, const char *key)
{
  return g_ptr_array_find_with_equal_func ((GPtrArray *) keys, key, g_str_equal, NULL);
}

typedef enum
{
  PAIR_UNCHANGED,
  PAIR_RENAMED, /* or renumbered, among layers of one name */
  PAIR_CHANGED,
  PAIR_PASSES,
} PairPass;

static gboolean
is_pair (const LevelMerge *work, guint their_index, const char *old_key, PairPass pass)
{
  const char *key = work->keys->pdata[their_index];

  if (pass == PAIR_RENAMED ? has_key (work->keys, old_key) : !g_str_equal (key, old_key))
    return FALSE;
  return pass == PAIR_CHANGED
         || has_same_content (work->merge, work->layers->pdata[their_index],
                              bl_import_record_find (work->merge->record, key), old_key);
}

/* Finds the key that each of their layers had. Returns those that none has any more. */
static GPtrArray *
pair_layers (LevelMerge *work)
{
  GPtrArray *left = bl_merge_list_keys (work->merge->base, BL_PART_LAYER);

  for (int pass = 0; pass < PAIR_PASSES; pass++)
    for (guint i = 0; i < work->keys->len; i++)
      for (guint old = 0; old < left->len && work->old_keys[i] == NULL; old++)
        if (is_pair (work, i, left->pdata[old], pass))
          work->old_keys[i] = g_ptr_array_steal_index (left, old);
  return left;
}

/* The layer gets a playfield of its own, until regroup_playfields(). */
static void
set_playfield (BlLevel *level, BlLayer *layer, BlPlayfield playfield)
{
  layer->playfield = level->playfields->len;
  g_array_append_val (level->playfields, playfield);
}

/* A new layer goes above the one that it follows in the source. Its objects are added with all the others. */
static guint
add_layer (LevelMerge *work, guint their_index, const BlLayer *theirs, BlPlayfield playfield)
{
  BlLayer *layer = bl_shared_copy (theirs);
  int below = -1;

  for (guint i = their_index; i-- > 0 && below < 0;)
    below = bl_level_find_layer (work->ours, work->ids[i]);
  if (layer->objects != NULL)
    g_ptr_array_set_size (layer->objects, 0);
  set_playfield (work->ours, layer, playfield);
  return bl_level_insert_layer (work->ours, below + 1, layer)->id;
}

static void
record_layers (LevelMerge *work)
{
  for (guint i = 0; i < work->keys->len; i++)
    {
      BlLayer *layer = bl_shared_copy (bl_level_get_layer (work->theirs, i));
      g_autoptr (BlGrid) grid =
          layer->grid == NULL ? NULL : bl_merge_translate_grid (work->merge, layer->grid);
      g_autofree char *playfield_key = bl_merge_key_of ("playfield", work->keys->pdata[i]);

      bl_shared_set (&layer->grid, grid);
      g_ptr_array_add (work->layers, layer);
      bl_merge_record (work->merge, layer_groups, work->keys->pdata[i], layer);
      bl_merge_record (work->merge, playfield_groups, playfield_key,
                       bl_level_get_playfield (work->theirs, layer->playfield));
    }
}

static const GArray *
find_playfield_sums (const BlImportRecord *record, const char *layer_key)
{
  g_autofree char *key = bl_merge_key_of ("playfield", layer_key);

  return bl_import_record_find (record, key);
}

/* Returns the layer's name from its key, which starts with the kind and perhaps a number. */
static const char *
get_name (const char *key)
{
  const char *space = strchr (key + strlen (BL_PART_LAYER), ' ');

  return space == NULL ? "" : space + 1;
}

/* A layer that the user has removed does not come back. */
static void
merge_layer (LevelMerge *work, guint their_index)
{
  BlReimport *merge = work->merge;
  const char *key = work->keys->pdata[their_index];
  const char *old_key = work->old_keys[their_index] == NULL ? key : work->old_keys[their_index];
  const BlLayer *theirs = work->layers->pdata[their_index];
  const BlPlayfield *playfield = bl_level_get_playfield (work->theirs, theirs->playfield);
  int index = bl_level_find_layer (work->ours, work->ids[their_index]);

  if (index < 0)
    {
      if (work->old_keys[their_index] == NULL)
        work->ids[their_index] = add_layer (work, their_index, theirs, *playfield);
      else if (!bl_sums_agree (bl_import_record_find (merge->record, key),
                               bl_import_record_find (merge->base, old_key), BL_LAYER_CELLS))
        bl_task_warn (merge->task,
                      _ ("layer “%s” has changed in the source, but the project has merged or removed it"),
                      theirs->name);
      return;
    }

  BlLayer *ours = bl_level_edit_layer (work->ours, index);
  BlPlayfield own = *bl_level_get_playfield (work->ours, ours->playfield);
  BlPlayfield merged = own;
  g_autofree char *name = g_strdup_printf (_ ("layer “%s”"), ours->name);

  bl_merge_part (merge, layer_groups, name, bl_import_record_find (merge->base, old_key),
                 bl_import_record_find (merge->record, key), ours, theirs);
  bl_merge_part (merge, playfield_groups, name, find_playfield_sums (merge->base, old_key),
                 find_playfield_sums (merge->record, key), &merged, playfield);
  if (!bl_playfield_equal (&merged, &own))
    set_playfield (work->ours, ours, merged);
  if (g_str_equal (ours->name, get_name (old_key)))
    {
      bl_set_string (&ours->name, theirs->name);
      bl_project_rename_prefab_layers (merge->ours, ours->kind, get_name (old_key), ours->name);
    }
}

/* A layer that the source has dropped stays only for objects of the user's own. */
static void
remove_dropped_layers (LevelMerge *work, const BlLevel *before, const GPtrArray *keys)
{
  for (guint i = 0; i < keys->len; i++)
    {
      int old = find_recorded_layer (work->merge, before, keys->pdata[i]);
      int index = old < 0 ? -1 : bl_level_find_layer (work->ours, bl_level_get_layer (before, old)->id);
      const BlLayer *layer = index < 0 ? NULL : bl_level_get_layer (work->ours, index);

      if (layer == NULL || (layer->objects != NULL && layer->objects->len > 0))
        continue;
      if (bl_merge_is_untouched (work->merge, layer_groups,
                                 bl_import_record_find (work->merge->base, keys->pdata[i]), layer))
        g_ptr_array_remove_index (work->ours->layers, index);
      else
        bl_merge_fail (work->merge,
                       _ ("layer “%s” has been changed in the project, but removed from the source"),
                       layer->name);
    }
}

/* Without a record, only the ids tell where a layer came from: the user's own have the highest. */
static void
check_unrecorded (const LevelMerge *work)
{
  guint last_of_theirs = 0;

  for (guint i = 0; i < work->keys->len; i++)
    last_of_theirs = MAX (last_of_theirs, work->ids[i]);
  for (guint i = 0; i < work->ours->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (work->ours, i);
      gboolean is_theirs = FALSE;

      for (guint j = 0; j < work->keys->len; j++)
        is_theirs |= work->ids[j] == layer->id;
      if (!is_theirs && layer->id < last_of_theirs)
        bl_merge_fail (work->merge, _ ("layer “%s” is not in the source"), layer->name);
    }
}

/* The layers take the source's order, in the places that they have, unless the user has moved one. */
static void
follow_order (LevelMerge *work, const BlLevel *before)
{
  const GArray *old_order = bl_import_record_find (work->merge->base, ORDER_KEY);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();
  GPtrArray *layers = work->ours->layers;
  int last = -1;

  for (guint i = 0; old_order != NULL && i < old_order->len; i++)
    {
      int index = bl_level_find_layer (before, g_array_index (old_order, guint32, i));

      if (index >= 0 && index < last)
        return;
      last = MAX (last, index);
    }
  for (guint i = 0; old_order != NULL && i < work->keys->len; i++)
    {
      int index = bl_level_find_layer (work->ours, work->ids[i]);

      /* A damaged record can give two layers one id. */
      if (index >= 0 && !g_ptr_array_find (wanted, layers->pdata[index], NULL))
        g_ptr_array_add (wanted, layers->pdata[index]);
    }
  for (guint i = 0, next = 0; i < layers->len && next < wanted->len; i++)
    if (g_ptr_array_find (wanted, layers->pdata[i], NULL))
      layers->pdata[i] = wanted->pdata[next++];
}

/* Neighbours that scroll alike share a playfield, as after any import, unless the user has parted them. The
 * playfields from `own_count` on are those that set_playfield() added. */
static void
regroup_playfields (BlLevel *level, guint own_count)
{
  g_autoptr (GArray) old = g_array_copy (level->playfields);
  int last_own = -1; /* among the layers of the newest playfield */

  g_array_set_size (level->playfields, level->layers->len == 0);
  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);
      const BlPlayfield *playfield = &g_array_index (old, BlPlayfield, layer->playfield);
      int own = layer->playfield < own_count ? (int) layer->playfield : -1;

      if (i == 0 || (MIN (own, last_own) >= 0 && ABS (own - last_own) == 1)
          || !bl_playfield_equal (playfield, bl_level_get_playfield (level, level->playfields->len - 1)))
        {
          g_array_append_vals (level->playfields, playfield, 1);
          last_own = -1;
        }
      last_own = own < 0 ? last_own : own;
      layer->playfield = level->playfields->len - 1;
    }
}

static void
settle_level (LevelMerge *work, const BlLevel *before)
{
  BlLevel *level = work->ours;
  gboolean is_grouped =
      level->playfields->len == before->playfields->len && level->layers->len == before->layers->len;

  for (guint i = 0; i < level->layers->len; i++)
    {
      bl_merge_fit_grid (work->merge, level, i);
      is_grouped &=
          i == 0 || bl_level_get_layer (level, i)->playfield >= bl_level_get_layer (level, i - 1)->playfield;
    }
  if (!is_grouped)
    regroup_playfields (level, before->playfields->len);
  bl_level_reserve_ids (level, work->merge->record);
  if (level->layers->len > BL_MAX_LAYERS || level->last_imported_layer > G_MAXINT
      || bl_level_next_object_id (level) - 1 > G_MAXINT
      || !bl_project_has_capacity_for_cells (work->merge->ours, 0, NULL))
    bl_merge_fail (work->merge, _ ("level “%s” has no room for the source’s layers"), level->name);
}

gboolean
bl_level_is_blank (const BlLevel *level)
{
  return level->layers->len == 1 && bl_level_get_layer (level, 0)->kind == BL_LAYER_TILES
         && sum_cells (&(BlReimport){ 0 }, bl_level_get_layer (level, 0)) == 0;
}

void
bl_level_reserve_ids (BlLevel *level, const BlImportRecord *record)
{
  g_autoptr (GPtrArray) layers = bl_merge_list_keys (record, BL_PART_LAYER);
  g_autoptr (GPtrArray) objects = bl_merge_list_keys (record, BL_PART_OBJECT);

  level->last_imported_layer = MAX (level->last_imported_layer, 1);
  for (guint i = 0; i < layers->len; i++)
    level->last_imported_layer = MAX (level->last_imported_layer, bl_merge_get_id (record, layers->pdata[i]));
  for (guint i = 0; i < objects->len; i++)
    level->last_imported_object =
        MAX (level->last_imported_object, bl_merge_get_object_id (objects->pdata[i]));
}

static void
record_ids (const LevelMerge *work)
{
  g_array_append_vals (bl_import_record_add (work->merge->record, ORDER_KEY), work->ids, work->keys->len);
  for (guint i = 0; i < work->keys->len; i++)
    bl_merge_record_id (work->merge, work->keys->pdata[i], work->ids[i]);
}

/* Without a record, a source that now states an implied property would seem to differ by it. */
static void
state_implied (BlLevel *ours, const BlLevel *theirs)
{
  for (guint i = 0; i < bl_properties_count (theirs->properties); i++)
    {
      const BlProperty *property = bl_properties_get (theirs->properties, i);
      const BlProperty *own = bl_properties_find (ours->properties, property->name);

      if (own != NULL && own->is_implied)
        bl_properties_set (&ours->properties, property->name, property->type, property->value);
    }
}

void
bl_merge_level (BlReimport *merge, BlLevel *ours, const BlLevel *theirs)
{
  g_autoptr (GPtrArray) keys = list_keys (theirs);
  g_autoptr (GPtrArray) layers = bl_shared_list_new ();
  LevelMerge work = { merge, theirs, ours, layers, keys };
  const GArray *sums = bl_merge_record (merge, level_groups, LEVEL_KEY, theirs);

  record_layers (&work);

  g_autoptr (GPtrArray) dropped = pair_layers (&work);
  g_autoptr (BlLevel) before = ours == NULL ? NULL : bl_shared_copy (ours);

  for (guint i = 0; i < keys->len; i++)
    {
      int index = ours == NULL ? (int) i : find_layer (&work, i);

      work.ids[i] = index < 0 ? 0 : bl_level_get_layer (ours == NULL ? theirs : ours, index)->id;
    }
  if (ours != NULL && merge->base == NULL)
    check_unrecorded (&work);
  for (guint i = 0; ours != NULL && i < keys->len; i++)
    merge_layer (&work, i);
  record_ids (&work);
  bl_merge_objects (merge, ours, theirs, work.ids);
  if (ours == NULL)
    return;

  g_autofree char *name = g_strdup_printf (_ ("level “%s”"), ours->name);

  if (merge->base == NULL)
    state_implied (ours, theirs);
  bl_merge_part (merge, level_groups, name, bl_import_record_find (merge->base, LEVEL_KEY), sums, ours,
                 theirs);
  follow_order (&work, before);
  remove_dropped_layers (&work, before, dropped);
  settle_level (&work, before);
}
