/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Maps share a tileset only while they agree on it. One that changes it alone, as it can where the tileset is
 * embedded, gets a copy, and the others' levels stay as they are. */
#include "core/edit/art/sprite-edits.h"
#include "core/formats/game-import/parts.h"

/* A source whose record has the tileset. */
typedef struct
{
  guint source;
  gboolean is_given; /* its map is among those that are imported now */
  gboolean has_changed;
  BlColouredTileset now; /* what the map has; NULL if it cannot be read or has dropped the tileset */
  BlTilesetSum recorded;
  BlTilesetSum sum; /* of `now` */
  guint copy;       /* the id of the copy that it gets, or 0 */
} Sharer;

typedef struct
{
  BlProject *project;
  const BlImportOptions *options;
  GPtrArray *maps;    /* by source; NULL until it is read */
  gboolean *is_given; /* by source */
} Unsharing;

static const BlProject *
provide_map (const Unsharing *work, guint source)
{
  if (work->maps->pdata[source] != NULL)
    return work->maps->pdata[source];

  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func (g_free);
  BlImportOptions options = { work->options->skipped_layers, work->options->mappings,
                              .art = work->options->art, .found_layers = layers };
  const char *paths[] = { ((const BlImportRecord *) work->project->imports->pdata[source])->source, NULL };
  g_autoptr (GPtrArray) read = bl_import_maps (paths, &options, NULL, NULL);

  return work->maps->pdata[source] = read == NULL ? bl_project_new () : bl_shared_ref (read->pdata[0]);
}

/* Returns the map's tileset of that key or, if it has been renamed, of the same picture. */
static const BlTileset *
find_in_map (const BlProject *map, const char *key, const BlTileset *ours)
{
  g_autoptr (GHashTable) seen = bl_merge_new_seen ();
  const BlTileset *found = NULL;

  for (guint i = 0; i < map->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (map, i);
      g_autofree char *own_key = bl_merge_key (seen, BL_RECORD_TILESET, tileset->name);

      if (g_str_equal (own_key, key))
        return tileset;
      if (ours->source != NULL && g_strcmp0 (ours->source, tileset->source) == 0)
        found = tileset;
    }
  return found;
}

static void
study (const Unsharing *work, Sharer *sharer, const BlTileset *ours)
{
  const BlImportRecord *record = work->project->imports->pdata[sharer->source];
  const char *key = bl_merge_find_key (record, BL_RECORD_TILESET, ours->id);
  const BlProject *map = provide_map (work, sharer->source);

  sharer->now = (BlColouredTileset){ find_in_map (map, key, ours), &map->palette };
  if (sharer->now.tileset == NULL)
    return;
  sharer->recorded = bl_merge_sum_recorded_tileset (record, key);
  sharer->sum = bl_merge_sum_tileset (sharer->now.tileset);
  sharer->has_changed =
      !bl_tileset_sums_equal (sharer->sum, sharer->recorded)
      || !bl_tilesets_have_same_art ((BlColouredTileset){ ours, &work->project->palette }, sharer->now);
}

static gboolean
agree (const Sharer *a, const Sharer *b)
{
  if (a->now.tileset == NULL || b->now.tileset == NULL || (!a->has_changed && !b->has_changed))
    return !a->has_changed && !b->has_changed;
  return bl_tileset_sums_fit (a->sum, b->sum) && bl_tilesets_have_same_art (a->now, b->now);
}

/* Returns the one that the tileset stays with: one that has not changed it, or else one that is not imported
 * now. */
static const Sharer *
choose_keeper (const Sharer *sharers, guint count)
{
  const Sharer *keeper = sharers;

  for (const Sharer *sharer = sharers; sharer < sharers + count && keeper->has_changed; sharer++)
    if (!sharer->has_changed || (keeper->is_given && !sharer->is_given))
      keeper = sharer;
  return keeper;
}

/* Sharers can have equal pictures in files of their own. */
static void
follow_picture_of (BlTileset *tileset, const Sharer *sharer)
{
  const BlTileset *now = sharer->now.tileset;

  if (now != NULL && now->source != NULL && tileset->source != NULL)
    bl_set_string (&tileset->source, now->source);
}

/* The copy has the user's work on the tileset. Returns its id, or 0. */
static guint
copy_tileset (BlProject *project, const BlTileset *ours, const Sharer *sharer, GError **error)
{
  BlTileset *copy = bl_project_append_tileset_copy (project, ours, error);

  if (copy == NULL)
    return 0;
  follow_picture_of (copy, sharer);
  /* The terrains were another map's, and would be in the way of its own. */
  if (sharer->recorded.terrains == 0 && sharer->sum.terrains != 0)
    g_ptr_array_set_size (copy->wang_sets, 0);
  return copy->id;
}

static void
copy_sprites (BlProject *project, const BlImportRecord *record, BlNewIds *ids)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys_with_ids (record, BL_PART_SPRITE);

  for (guint i = 0; i < keys->len; i++)
    {
      const BlSprite *sprite = bl_project_find_sprite (project, bl_merge_get_id (record, keys->pdata[i]));
      g_autoptr (BlSprite) copy = sprite == NULL ? NULL : bl_shared_copy (sprite);

      if (copy != NULL)
        bl_new_ids_apply_to_sprite (ids, copy);
      if (copy != NULL && !bl_sprites_are_equal (sprite, copy))
        g_hash_table_insert (
            ids->sprites, GUINT_TO_POINTER (sprite->id),
            GUINT_TO_POINTER (bl_project_get_sprite (project, bl_project_add_sprite (project, copy))->id));
    }
}

static void
move_to_copy (BlProject *project, const Sharer *sharer, guint id)
{
  g_autoptr (BlImportRecord) record = project->imports->pdata[sharer->source];
  g_autoptr (GArray) levels = bl_merge_find_levels (project, record);
  g_autoptr (GHashTable) sprite_ids = g_hash_table_new (NULL, NULL);
  BlNewIds ids = { .sprites = sprite_ids };

  ids.tilesets[id] = sharer->copy;
  copy_sprites (project, record, &ids);
  for (guint i = 0; i < levels->len; i++)
    bl_new_ids_apply_to_level (&ids, bl_project_edit_level (project, g_array_index (levels, guint, i)));
  project->imports->pdata[sharer->source] = bl_new_ids_apply_to_record (&ids, record);
}

static gboolean
give_copies (BlProject *project, const BlTileset *ours, Sharer *sharers, guint count, GError **error)
{
  const Sharer *keeper = choose_keeper (sharers, count);

  for (Sharer *sharer = sharers; sharer < sharers + count; sharer++)
    {
      if (!sharer->is_given || sharer->now.tileset == NULL || agree (sharer, keeper))
        continue;
      for (const Sharer *earlier = sharers; earlier < sharer && sharer->copy == 0; earlier++)
        if (earlier->copy != 0 && agree (earlier, sharer))
          sharer->copy = earlier->copy;
      if (sharer->copy == 0 && (sharer->copy = copy_tileset (project, ours, sharer, error)) == 0)
        return FALSE;
      move_to_copy (project, sharer, ours->id);
      follow_picture_of (bl_project_edit_tileset (project, bl_project_tileset_index (project, ours->id)),
                         keeper);
    }
  return TRUE;
}

static gboolean
check_sharers (const Unsharing *work, const BlTileset *ours, GError **error)
{
  g_autofree Sharer *sharers = g_new (Sharer, work->maps->len);
  guint count = 0;
  gboolean has_changed = FALSE;

  for (guint i = 0; i < work->maps->len; i++)
    if (bl_merge_find_key (work->project->imports->pdata[i], BL_RECORD_TILESET, ours->id) != NULL)
      sharers[count++] = (Sharer){ i, work->is_given[i] };
  for (guint i = 0; i < count && count > 1; i++)
    if (sharers[i].is_given)
      {
        study (work, &sharers[i], ours);
        has_changed |= sharers[i].has_changed;
      }
  for (guint i = 0; i < count && has_changed; i++)
    if (!sharers[i].is_given)
      study (work, &sharers[i], ours);
  return !has_changed || give_copies (work->project, ours, sharers, count, error);
}

gboolean
bl_project_unshare_tilesets (BlProject *project, const GPtrArray *maps, const int *sources,
                             const BlImportOptions *options, GError **error)
{
  g_autoptr (GPtrArray) tilesets = bl_shared_list_copy (project->tilesets);
  g_autoptr (GPtrArray) by_source = bl_shared_list_new ();
  g_autofree gboolean *is_given = g_new0 (gboolean, project->imports->len + 1);
  Unsharing work = { project, options, by_source, is_given };

  g_ptr_array_set_size (by_source, (int) project->imports->len);
  for (guint i = 0; i < maps->len; i++)
    if (sources[i] >= 0)
      {
        bl_shared_set (&by_source->pdata[sources[i]], maps->pdata[i]);
        is_given[sources[i]] = TRUE;
      }
  for (guint i = 0; i < tilesets->len && project->imports->len > 1; i++)
    if (!check_sharers (&work, tilesets->pdata[i], error))
      return FALSE;
  return TRUE;
}
