/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Several maps can share a tileset. Their records then all have what the last import of any made of it. */
#include "core/formats/checksum.h"
#include "core/formats/reimport/merge.h"

#define TILE_KIND "tile "

/* Returns the id in a tile's key if that is of the tileset, or else -1. */
static int
read_tile_id (const char *tile_key, const char *tileset_key)
{
  char *end;
  guint64 id = g_ascii_strtoull (tile_key + strlen (TILE_KIND), &end, 10);

  return id <= BL_MAX_TILES && g_str_has_prefix (end, " of ")
                 && g_str_equal (end + strlen (" of "), tileset_key)
             ? (int) id
             : -1;
}

BlTilesetSum
bl_tileset_sum_begin (const GArray *sums)
{
  if (sums == NULL || sums->len <= BL_TILESET_TERRAINS)
    return (BlTilesetSum){ 0 };
  return (BlTilesetSum){ g_array_index (sums, guint32, BL_TILESET_TERRAINS),
                         bl_checksum (0, sums->data, BL_TILESET_TERRAINS * sizeof (guint32)) };
}

void
bl_tileset_sum_add_tile (BlTilesetSum *sum, guint id, const GArray *sums)
{
  sum->rest += bl_sum_array (id + 1, sums);
}

BlTilesetSum
bl_merge_sum_recorded_tileset (const BlImportRecord *record, const char *key)
{
  g_autoptr (GPtrArray) tiles = bl_merge_list_keys (record, TILE_KIND);
  BlTilesetSum sum = bl_tileset_sum_begin (bl_import_record_find (record, key));

  for (guint i = 0; i < tiles->len; i++)
    if (read_tile_id (tiles->pdata[i], key) >= 0)
      bl_tileset_sum_add_tile (&sum, read_tile_id (tiles->pdata[i], key),
                               bl_import_record_find (record, tiles->pdata[i]));
  return sum;
}

const BlImportRecord *
bl_merge_find_owner (const BlProject *project, const char *kind, guint id)
{
  for (guint i = 0; i < project->imports->len; i++)
    if (bl_merge_find_key (project->imports->pdata[i], kind, id) != NULL)
      return project->imports->pdata[i];
  return NULL;
}

/* Returns a copy of `record` that has for one of its tilesets what `from` has for it. */
static BlImportRecord *
take_parts (const BlImportRecord *record, const char *key, const BlImportRecord *from, const char *from_key)
{
  g_autoptr (GPtrArray) old = bl_merge_list_keys (record, TILE_KIND);
  g_autoptr (GPtrArray) new = bl_merge_list_keys (from, TILE_KIND);
  BlImportRecord *copy = bl_import_record_copy (record);

  for (guint i = 0; i < old->len; i++)
    if (read_tile_id (old->pdata[i], key) >= 0)
      g_tree_remove (copy->parts, old->pdata[i]);
  for (guint i = 0; i < new->len; i++)
    {
      int id = read_tile_id (new->pdata[i], from_key);
      g_autofree char *tile_key = g_strdup_printf (TILE_KIND "%d of %s", id, key);

      if (id >= 0)
        bl_import_record_put (copy, tile_key, bl_import_record_find (from, new->pdata[i]));
    }

  GArray *sums = bl_import_record_put (copy, key, bl_import_record_find (from, from_key));

  /* A map without terrains would otherwise seem to have removed them. */
  if (bl_tileset_sum_begin (bl_import_record_find (record, key)).terrains == 0
      && sums->len > BL_TILESET_TERRAINS)
    g_array_index (sums, guint32, BL_TILESET_TERRAINS) = 0;
  return copy;
}

void
bl_merge_tell_sharers (BlProject *project, const BlImportRecord *old, const BlImportRecord *new)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (new, BL_RECORD_TILESET);

  for (guint i = 0; i < keys->len && project->imports->len > 1; i++)
    {
      const char *key = keys->pdata[i];
      guint id = bl_merge_get_id (new, key);

      if (id == 0
          || bl_tileset_sums_equal (bl_merge_sum_recorded_tileset (old, key),
                                    bl_merge_sum_recorded_tileset (new, key)))
        continue;
      for (guint j = 0; j < project->imports->len; j++)
        {
          g_autoptr (BlImportRecord) other = bl_shared_ref (project->imports->pdata[j]);
          const char *own_key = other == new ? NULL : bl_merge_find_key (other, BL_RECORD_TILESET, id);
          g_autoptr (BlImportRecord) told = own_key == NULL ? NULL : take_parts (other, own_key, new, key);

          if (told != NULL)
            bl_shared_set (&project->imports->pdata[j], told);
        }
    }
}
