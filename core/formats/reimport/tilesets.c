/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges tilesets, and what each tile has beside its picture. A tileset that the source drops stays, since
 * other levels may use it. */
#include "core/edit/art/terrain-flags.h"
#include "core/edit/tools/paste.h"
#include "core/formats/checksum.h"
#include "core/formats/file-io.h"
#include "core/formats/reimport/merge.h"
#include "core/model/level/tile-use.h"

#include <glib/gi18n.h>

#define TILE_FLAGS 0 /* the first of a tile's checksums */

static guint64
sum_wang_sets (const BlReimport *merge, gconstpointer part)
{
  const BlTileset *tileset = part;
  guint64 sum = 0;

  for (guint i = 0; i < tileset->wang_sets->len; i++)
    {
      const BlWangSet *set = tileset->wang_sets->pdata[i];

      sum = bl_sum_text (sum + set->kind, set->name);
      for (guint number = 0; number < set->terrains->len; number++)
        sum = bl_sum_text (sum + g_array_index (set->terrains, BlWangTerrain, number).colour,
                           g_array_index (set->terrains, BlWangTerrain, number).name);
      for (guint id = 0; id < set->ids->len; id++)
        if (!bl_wang_id_is_empty (bl_wang_set_get_id (set, id)))
          sum = bl_checksum (sum + id, &g_array_index (set->ids, BlWangId, id), sizeof (BlWangId));
    }
  return sum;
}

static void
take_wang_sets (BlReimport *merge, gpointer part, gconstpointer theirs)
{
  BlTileset *ours = part;
  g_autoptr (BlTileset) before = bl_shared_copy (ours);

  g_ptr_array_unref (ours->wang_sets);
  ours->wang_sets = bl_shared_list_copy (((const BlTileset *) theirs)->wang_sets);
  bl_tileset_copy_terrain_flags (ours, before);
}

/* The path counts as seen from the map, because the project can be moved to another folder with its art. */
static guint64
sum_source (const BlReimport *merge, gconstpointer part)
{
  const char *source = ((const BlTileset *) part)->source;

  if (source == NULL)
    return 0;

  g_autofree char *folder = bl_file_real_folder (merge->record->source);
  g_autofree char *named = g_path_get_dirname (source);
  g_autofree char *real = bl_file_resolve (named);
  g_autofree char *way = bl_file_relative_path (real, folder);

  return bl_sum_text (bl_sum_text (0, way), strrchr (source, '/'));
}

/* Without its digest, the picture is read again. */
static void
take_source (BlReimport *merge, gpointer part, gconstpointer theirs)
{
  BlTileset *ours = part;

  bl_set_string (&ours->source, ((const BlTileset *) theirs)->source);
  g_clear_pointer (&ours->source_digest, g_free);
}

static const BlMemberGroup picture_groups[] = {
  { N_ ("picture"), { BL_MEMBER (PLAIN, BlTileset, transparency) }, sum_source, take_source },
  { 0 },
};

static const BlMemberGroup tileset_groups[] = {
  { N_ ("offset"), { BL_MEMBER (PLAIN, BlTileset, offset_x), BL_MEMBER (PLAIN, BlTileset, offset_y) } },
  { N_ ("properties"), { BL_MEMBER (PROPERTIES, BlTileset, properties) } },
  [BL_TILESET_TERRAINS] = { N_ ("terrains"), .sum = sum_wang_sets, .take = take_wang_sets },
  { 0 },
};

static const BlMemberGroup tile_groups[] = {
  [TILE_FLAGS] = { N_ ("flags"), { BL_MEMBER (PLAIN, BlTile, flags) } },
  { N_ ("probability"), { BL_MEMBER (PLAIN, BlTile, probability) } },
  { N_ ("animation"), { BL_MEMBER (ARRAY, BlTile, frames) } },
  { N_ ("properties"), { BL_MEMBER (PROPERTIES, BlTile, properties) } },
  { N_ ("properties"), { BL_MEMBER (INERT, BlTile, properties) } },
  { 0 },
};

static guint
translate_id (const BlTilesetMatch *match, guint id)
{
  return match->ids == NULL || id >= match->ids->len ? id : g_array_index (match->ids, guint16, id);
}

guint
bl_merge_translate_tileset (const BlReimport *merge, guint their_id)
{
  if (their_id == 0 || merge->ours == NULL)
    return their_id;

  int index = merge->tilesets[bl_project_tileset_index (merge->theirs, their_id)].index;

  return index < 0 ? 0 : bl_project_get_tileset (merge->ours, index)->id;
}

BlCell
bl_merge_translate_cell (const BlReimport *merge, BlCell cell)
{
  if (cell.tileset == 0)
    return cell;
  cell.tile =
      translate_id (&merge->tilesets[bl_project_tileset_index (merge->theirs, cell.tileset)], cell.tile);
  cell.tileset = bl_merge_translate_tileset (merge, cell.tileset);
  return cell;
}

guint64
bl_merge_sum_cell (const BlReimport *merge, BlCell cell)
{
  guint64 tileset = merge->tileset_sums[cell.tileset];

  if (bl_cell_is_empty (cell))
    return 0;
  cell.tileset = 0;
  return bl_checksum (tileset, &cell, sizeof cell);
}

/* Returns their tileset with our tile ids in its animations and its terrains. */
static BlTileset *
translate_tileset (const BlTileset *theirs, const BlTilesetMatch *match)
{
  BlTileset *tileset = bl_shared_copy (theirs);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, id);
      g_autoptr (GArray) frames = tile->frames;

      tile->frames = frames == NULL ? NULL : g_array_copy (frames);
      for (guint i = 0; frames != NULL && i < frames->len; i++)
        g_array_index (tile->frames, BlTileFrame, i).tile =
            translate_id (match, g_array_index (frames, BlTileFrame, i).tile);
    }
  for (guint i = 0; i < tileset->wang_sets->len; i++)
    {
      BlWangSet *set = bl_shared_edit (&tileset->wang_sets->pdata[i]);
      const BlWangSet *old = theirs->wang_sets->pdata[i];

      g_array_set_size (set->ids, 0);
      for (guint id = 0; id < old->ids->len; id++)
        bl_wang_set_put_id (set, translate_id (match, id), bl_wang_set_get_id (old, id));
    }
  return tileset;
}

static GArray *
sum_plain_tile (const BlReimport *merge)
{
  return bl_merge_sum (merge, tile_groups, &(BlTile){ .probability = 1 });
}

BlTilesetSum
bl_merge_sum_tileset (const BlTileset *tileset)
{
  g_autoptr (GArray) plain = sum_plain_tile (NULL);
  g_autoptr (GArray) whole = bl_merge_sum (NULL, tileset_groups, tileset);
  BlTilesetSum sum = bl_tileset_sum_begin (whole);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      g_autoptr (GArray) sums = bl_merge_sum (NULL, tile_groups, bl_tileset_get_tile (tileset, id));

      if (bl_sum_array (0, sums) != bl_sum_array (0, plain))
        bl_tileset_sum_add_tile (&sum, id, sums);
    }
  return sum;
}

gboolean
bl_merge_can_share (const BlProject *project, const BlTileset *own, const BlTileset *other)
{
  const BlImportRecord *owner = bl_merge_find_owner (project, BL_RECORD_TILESET, own->id);
  g_autoptr (BlTileset) bare = bl_tileset_new ("", other->sheet, other->tile_width, other->tile_height);
  BlTilesetSum wanted = bl_merge_sum_tileset (other);
  BlTilesetSum now = bl_merge_sum_tileset (own);
  BlTilesetSum before =
      owner == NULL
          ? bl_merge_sum_tileset (bare)
          : bl_merge_sum_recorded_tileset (owner, bl_merge_find_key (owner, BL_RECORD_TILESET, own->id));

  /* The terrains may have come from another map than the first. */
  before.terrains = before.terrains == 0 ? now.terrains : before.terrains;
  return bl_tileset_sums_fit (wanted, now) || bl_tileset_sums_fit (wanted, before);
}

static char *
make_tile_key (const BlTilesetMatch *match, guint id)
{
  return g_strdup_printf ("tile %u of %s", id, match->key);
}

guint16
bl_merge_get_users_flags (const BlReimport *merge, const BlTilesetMatch *match, guint id)
{
  const BlTile *tile = bl_tileset_get_tile (bl_project_get_tileset (merge->ours, match->index), id);
  g_autofree char *key = make_tile_key (match, id);
  g_autoptr (GArray) sums = bl_merge_sum (merge, tile_groups, tile);

  return bl_sums_agree (sums, bl_import_record_find (merge->whole_base, key), TILE_FLAGS) ? 0 : tile->flags;
}

gboolean
bl_merge_has_users_work (const BlReimport *merge, const BlTilesetMatch *match, guint id)
{
  const BlTile *tile = bl_tileset_get_tile (bl_project_get_tileset (merge->ours, match->index), id);
  g_autofree char *key = make_tile_key (match, id);
  g_autoptr (GArray) sums = bl_merge_sum (merge, tile_groups, tile);
  g_autoptr (GArray) plain = sum_plain_tile (merge);
  const GArray *base = bl_import_record_find (merge->base, key);

  for (guint i = TILE_FLAGS + 1; i < sums->len; i++)
    if (!bl_sums_agree (sums, base == NULL ? plain : base, i))
      return TRUE;
  return FALSE;
}

/* A tile that has left the source may return to it. */
static void
keep_records_of_absent_tiles (BlReimport *merge, const BlTilesetMatch *match)
{
  for (guint id = 0; match->is_in_source != NULL && id < match->first_new; id++)
    {
      g_autofree char *key = match->is_in_source[id] ? NULL : make_tile_key (match, id);

      if (key != NULL)
        bl_merge_keep_record (merge, key);
    }
}

/* Most tiles have nothing but their picture, and the record leaves those out. `ours` may be NULL. */
static void
merge_tiles (BlReimport *merge, const BlTilesetMatch *match, BlTileset *ours, const BlTileset *theirs)
{
  g_autoptr (GArray) plain = sum_plain_tile (merge);

  for (guint their_id = 0; their_id < theirs->tiles->len; their_id++)
    {
      const BlTile *tile = bl_tileset_get_tile (theirs, their_id);
      gboolean is_plain = bl_merge_is_untouched (merge, tile_groups, plain, tile);
      guint id = translate_id (match, their_id);
      g_autofree char *key = make_tile_key (match, id);
      const GArray *sums = is_plain ? plain : bl_merge_record (merge, tile_groups, key, tile);

      if (ours == NULL)
        continue;

      g_autofree char *name = g_strdup_printf (_ ("tile %u of tileset “%s”"), id, ours->name);
      const GArray *base = bl_import_record_find (merge->base, key);

      bl_merge_part (merge, tile_groups, name, base == NULL ? plain : base, sums,
                     bl_tileset_edit_tile (ours, id), tile);
    }
}

/* Merges groups of members that belong to the whole tileset. `ours` may be NULL. */
static void
merge_whole (BlReimport *merge, const BlMemberGroup *groups, const char *key, BlTileset *ours,
             const BlTileset *theirs)
{
  const GArray *sums = bl_merge_record (merge, groups, key, theirs);
  g_autofree char *name = g_strdup_printf (_ ("tileset “%s”"), theirs->name);

  if (ours != NULL)
    bl_merge_part (merge, groups, name, bl_import_record_find (merge->base, key), sums, ours, theirs);
}

/* A picture that is gone has been moved, or the project has. `ours` may be NULL. */
static void
merge_source (BlReimport *merge, const char *tileset_key, BlTileset *ours, const BlTileset *theirs)
{
  g_autofree char *key = bl_merge_key_of ("source", tileset_key);

  if (ours != NULL && !g_file_test (ours->source, G_FILE_TEST_EXISTS))
    bl_set_string (&ours->source, theirs->source);
  merge_whole (merge, picture_groups, key, ours, theirs);
}

/* `is_new` says that our project has just been given a copy of theirs, or will have none. */
static void
merge_tileset (BlReimport *merge, guint their_index, gboolean is_new)
{
  const BlTileset *theirs = bl_project_get_tileset (merge->theirs, their_index);
  BlTilesetMatch *match = &merge->tilesets[their_index];
  const char *key = match->key;

  if (theirs->source != NULL)
    merge_source (merge, key, is_new ? NULL : bl_project_edit_tileset (merge->ours, match->index), theirs);
  match->first_new = theirs->tiles->len;
  (is_new ? bl_merge_record_tile_pictures : bl_merge_tile_pictures) (merge, their_index, key);
  if (merge->conflict != NULL)
    return;

  g_autoptr (BlTileset) translated = translate_tileset (theirs, match);
  BlTileset *ours = is_new ? NULL : bl_project_edit_tileset (merge->ours, match->index);
  g_autoptr (BlTileset) before = is_new ? NULL : bl_shared_copy (ours);

  merge_whole (merge, tileset_groups, key, ours, translated);
  bl_merge_terrain_flags (merge, key, ours, translated);
  merge_tiles (merge, match, ours, translated);
  if (ours != NULL)
    bl_tileset_follow_terrain_flags (ours, before);
  keep_records_of_absent_tiles (merge, match);
}

/* A match by picture file counts most, since tilesets can swap names in the source. */
int
bl_merge_find_tileset (const BlProject *ours, const BlTileset *theirs, const gboolean *is_taken,
                       guint recorded_id, gboolean goes_by_name)
{
  int best = -1;
  int best_likeness = 0;

  for (guint i = 0; i < ours->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (ours, i);
      gboolean has_name = g_str_equal (tileset->name, theirs->name);
      gboolean has_source = tileset->source != NULL && theirs->source != NULL
                            && bl_file_is_same (tileset->source, theirs->source);
      int likeness =
          4 * has_source + 2 * (tileset->id == recorded_id) + (has_name && (has_source || goes_by_name));

      if (!is_taken[i] && (tileset->source == NULL) == (theirs->source == NULL) && likeness > best_likeness)
        {
          best = (int) i;
          best_likeness = likeness;
        }
    }
  return best;
}

/* A tileset that the source has renamed keeps its key, unless another of the source's now has that name. */
static void
keep_old_key (const BlReimport *merge, BlTilesetMatch *match)
{
  const char *key = bl_merge_find_key (merge->base, BL_RECORD_TILESET,
                                       bl_project_get_tileset (merge->ours, match->index)->id);

  for (guint i = 0; key != NULL && i < merge->theirs->tilesets->len; i++)
    if (g_str_equal (merge->tilesets[i].key, key))
      return;
  if (key != NULL)
    bl_set_string (&match->key, key);
}

/* Whether only another map has our tileset, which theirs would change. */
static gboolean
is_of_other_map (const BlReimport *merge, const BlTileset *ours, const BlTileset *theirs)
{
  return bl_merge_find_key (merge->base, BL_RECORD_TILESET, ours->id) == NULL
         && bl_merge_find_owner (merge->ours, BL_RECORD_TILESET, ours->id) != NULL
         && !bl_merge_can_share (merge->ours, ours, theirs);
}

/* Returns whether our project did not have it. One that the user has removed comes back only if it is used.
 */
static gboolean
match_tileset (BlReimport *merge, guint their_index, gboolean *is_taken)
{
  const BlTileset *theirs = bl_project_get_tileset (merge->theirs, their_index);
  BlTilesetMatch *match = &merge->tilesets[their_index];
  gboolean is_recorded = bl_import_record_find (merge->base, match->key) != NULL;
  gboolean goes_by_name = merge->base == NULL || (is_recorded && !bl_merge_has_id (merge->base, match->key));
  gboolean is_excluded[BL_MAX_TILESETS];

  memcpy (is_excluded, is_taken, sizeof is_excluded);
  while ((match->index = bl_merge_find_tileset (merge->ours, theirs, is_excluded,
                                                bl_merge_get_id (merge->base, match->key), goes_by_name))
             >= 0
         && is_of_other_map (merge, bl_project_get_tileset (merge->ours, match->index), theirs))
    is_excluded[match->index] = TRUE;
  if (match->index >= 0 && !is_recorded)
    keep_old_key (merge, match);
  if (match->index >= 0 || (is_recorded && !bl_tileset_is_used (merge->theirs, their_index)))
    return match->index < 0;

  BlArtTransfer transfer = { merge->ours, merge->theirs, merge->task };

  match->index = bl_project_tileset_index (
      merge->ours, bl_transfer_as_new_tileset (&transfer, theirs->id, &merge->conflict));
  return TRUE;
}

/* A tileset that has left the source may return to it, as when a layer is made translucent again. */
static void
keep_records_of_dropped_tilesets (BlReimport *merge)
{
  static const char *const kinds[] = { "colours of ", BL_RECORD_ID, "pictures of ", "source of ", "tile " };
  g_autoptr (GPtrArray) dropped = bl_merge_list_dropped (merge, BL_RECORD_TILESET);

  for (guint i = 0; i < G_N_ELEMENTS (kinds) && dropped->len > 0; i++)
    {
      g_autoptr (GPtrArray) keys = bl_merge_list_keys (merge->base, kinds[i]);

      for (guint j = 0; j < keys->len; j++)
        {
          const char *of = strstr (keys->pdata[j], " of ");

          if (of != NULL
              && g_ptr_array_find_with_equal_func (dropped, of + strlen (" of "), g_str_equal, NULL))
            bl_merge_keep_record (merge, keys->pdata[j]);
        }
    }
  for (guint i = 0; i < dropped->len; i++)
    bl_merge_keep_record (merge, dropped->pdata[i]);
}

/* A tileset that the source has dropped still counts by its old key, and one of the user's own by its id. */
static void
sum_our_tilesets (BlReimport *merge)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (merge->base, BL_RECORD_TILESET);

  for (guint id = 1; id <= BL_MAX_TILESETS; id++)
    merge->tileset_sums[id] = id;
  for (guint i = 0; i < keys->len; i++)
    {
      guint id = bl_merge_get_id (merge->base, keys->pdata[i]);

      if (id != 0 && id <= BL_MAX_TILESETS)
        merge->tileset_sums[id] = bl_sum_text (0, keys->pdata[i]);
    }
}

void
bl_merge_tilesets (BlReimport *merge)
{
  g_autoptr (GHashTable) seen = bl_merge_new_seen ();
  gboolean is_taken[BL_MAX_TILESETS] = { 0 };

  sum_our_tilesets (merge);
  for (guint i = 0; i < merge->theirs->tilesets->len; i++)
    {
      merge->tilesets[i].index = (int) i;
      merge->tilesets[i].key =
          bl_merge_key (seen, BL_RECORD_TILESET, bl_project_get_tileset (merge->theirs, i)->name);
    }
  for (guint i = 0; i < merge->theirs->tilesets->len && merge->conflict == NULL; i++)
    {
      BlTilesetMatch *match = &merge->tilesets[i];
      gboolean is_new = merge->ours == NULL || match_tileset (merge, i, is_taken);
      guint id = bl_merge_translate_tileset (merge, bl_project_get_tileset (merge->theirs, i)->id);

      if (match->index >= 0)
        {
          is_taken[match->index] = TRUE;
          merge->tileset_sums[id] = bl_sum_text (0, match->key);
        }
      bl_merge_record_id (merge, match->key, id);
      merge_tileset (merge, i, is_new);
    }
  keep_records_of_dropped_tilesets (merge);
}
