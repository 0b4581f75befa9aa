/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges the flags of terrains, apart from their marks: a source seldom has any, and may change the marks. */
#include "core/formats/checksum.h"
#include "core/formats/reimport/merge.h"

#include <glib/gi18n.h>

static BlWangTerrain *
get_terrain (const BlWangSet *set, guint index)
{
  return &g_array_index (set->terrains, BlWangTerrain, index);
}

static guint64
sum_flags (const BlReimport *merge, gconstpointer part)
{
  const GPtrArray *sets = ((const BlTileset *) part)->wang_sets;
  guint64 sum = 0;

  for (guint i = 0; sets != NULL && i < sets->len; i++)
    for (guint index = 0; index < ((const BlWangSet *) sets->pdata[i])->terrains->len; index++)
      if (get_terrain (sets->pdata[i], index)->flags != 0)
        sum = bl_sum_text (sum + get_terrain (sets->pdata[i], index)->flags,
                           get_terrain (sets->pdata[i], index)->name);
  return sum;
}

/* Prefers a terrain in the set of the same name. Returns NULL if no set has one of that name. */
static const BlWangTerrain *
find_namesake (const BlTileset *tileset, const char *set_name, const char *name)
{
  const BlWangTerrain *found = NULL;

  for (guint i = 0; i < tileset->wang_sets->len; i++)
    {
      const BlWangSet *set = tileset->wang_sets->pdata[i];

      for (guint index = 0; index < set->terrains->len; index++)
        if (g_str_equal (get_terrain (set, index)->name, name)
            && (found == NULL || g_str_equal (set->name, set_name)))
          found = get_terrain (set, index);
    }
  return found;
}

/* A terrain that was renamed is known by its place. */
static const BlWangTerrain *
find_counterpart (const BlTileset *from, const BlTileset *to, guint set_index, guint index)
{
  const BlWangSet *set = to->wang_sets->pdata[set_index];
  const BlWangSet *other = set_index < from->wang_sets->len ? from->wang_sets->pdata[set_index] : NULL;
  const BlWangTerrain *namesake = find_namesake (from, set->name, get_terrain (set, index)->name);

  if (namesake != NULL || other == NULL || other->terrains->len != set->terrains->len
      || find_namesake (to, set->name, get_terrain (other, index)->name) != NULL)
    return namesake;
  return get_terrain (other, index);
}

void
bl_tileset_copy_terrain_flags (BlTileset *to, const BlTileset *from)
{
  for (guint i = 0; i < to->wang_sets->len; i++)
    {
      BlWangSet *set = bl_shared_edit (&to->wang_sets->pdata[i]);

      for (guint index = 0; index < set->terrains->len; index++)
        {
          const BlWangTerrain *counterpart = find_counterpart (from, to, i, index);

          if (counterpart != NULL)
            get_terrain (set, index)->flags = counterpart->flags;
        }
    }
}

static void
take_flags (BlReimport *merge, gpointer ours, gconstpointer theirs)
{
  bl_tileset_copy_terrain_flags (ours, theirs);
}

static const BlMemberGroup groups[] = { { N_ ("terrains"), .sum = sum_flags, .take = take_flags }, { 0 } };

void
bl_merge_terrain_flags (BlReimport *merge, const char *tileset_key, BlTileset *ours, const BlTileset *theirs)
{
  g_autofree char *key = bl_merge_key_of ("terrain flags", tileset_key);
  g_autofree char *name = g_strdup_printf (_ ("tileset “%s”"), theirs->name);
  g_autoptr (GArray) none = bl_merge_sum (merge, groups, &(BlTileset){ 0 });
  const GArray *sums = sum_flags (merge, theirs) == 0 ? none : bl_merge_record (merge, groups, key, theirs);

  if (ours == NULL)
    return;

  const GArray *base = bl_import_record_find (merge->base, key);

  bl_merge_part (merge, groups, name, base == NULL ? none : base, sums, ours, theirs);
}
