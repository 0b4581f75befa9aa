/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/pixels/merge-tiles.h"

#include "core/edit/art/tileset-edits.h"
#include "core/edit/blockout/auto-references.h"
#include "core/edit/pixels/tile-sharing.h"
#include "core/model/art/sheet-edits.h"
#include "core/model/level/tile-use.h"

static void
append_number (GByteArray *key, guint number)
{
  g_byte_array_append (key, (const guint8 *) &number, sizeof number);
}

static GHashTable *
new_key_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, free_value);
}

static GBytes *
describe_picture (const BlTileset *tileset, guint id)
{
  BlRect box = bl_tileset_get_tile (tileset, id)->box;
  gsize count = (gsize) box.width * box.height;
  BlPixel *key = g_new (BlPixel, count + 1);

  for (gsize i = 0; i < count; i++)
    key[i] =
        bl_image_get_visible (tileset->sheet, box.x + (int) (i % box.width), box.y + (int) (i / box.width));
  key[count] = box.width;
  return g_bytes_new_take (key, (count + 1) * sizeof *key);
}

/* Returns, for each tile, a number that it shares with the tiles of the same pixels. */
static guint *
number_pictures (const BlTileset *tileset)
{
  g_autoptr (GHashTable) numbers = new_key_table (NULL);
  guint *pictures = g_new (guint, tileset->tiles->len + 1);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      GBytes *key = describe_picture (tileset, id);
      guint known = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, key));

      pictures[id] = known != 0 ? known : id + 1;
      g_hash_table_insert (numbers, key, GUINT_TO_POINTER (pictures[id]));
    }
  return pictures;
}

static GBytes *
describe_tile (const BlTile *tile, guint id, const guint *pictures)
{
  GByteArray *key = g_byte_array_new ();

  append_number (key, pictures[id]);
  append_number (key, tile->flags);
  for (guint i = 0; tile->frames != NULL && i < tile->frames->len; i++)
    {
      append_number (key, pictures[g_array_index (tile->frames, BlTileFrame, i).tile]);
      append_number (key, g_array_index (tile->frames, BlTileFrame, i).milliseconds);
    }
  return g_byte_array_free_to_bytes (key);
}

static gboolean
have_same_properties (const BlTile *a, const BlTile *b)
{
  for (guint i = 0; i < bl_properties_count (a->properties); i++)
    {
      const BlProperty *one = bl_properties_get (a->properties, i);
      const BlProperty *other = bl_properties_find (b->properties, one->name);

      if (other == NULL || other->type != one->type || other->is_inert != one->is_inert
          || !g_str_equal (other->value, one->value))
        return FALSE;
    }
  return bl_properties_count (a->properties) == bl_properties_count (b->properties);
}

static gboolean
terrains_agree (const BlTileset *tileset, guint a, guint b)
{
  for (guint i = 0; i < tileset->wang_sets->len; i++)
    {
      BlWangId one = bl_wang_set_get_id (tileset->wang_sets->pdata[i], a);
      BlWangId other = bl_wang_set_get_id (tileset->wang_sets->pdata[i], b);

      if (!bl_wang_id_is_empty (one) && !bl_wang_id_is_empty (other)
          && memcmp (&one, &other, sizeof one) != 0)
        return FALSE;
    }
  return TRUE;
}

/* Returns whether the tile had any. */
static gboolean
move_terrains (BlTileset *tileset, guint from, guint to)
{
  gboolean had_any = FALSE;

  for (guint i = 0; i < tileset->wang_sets->len; i++)
    {
      BlWangId marks = bl_wang_set_get_id (tileset->wang_sets->pdata[i], from);

      if (bl_wang_id_is_empty (marks))
        continue;

      BlWangSet *set = bl_shared_edit (&tileset->wang_sets->pdata[i]);
      BlTile *kept = bl_tileset_edit_tile (tileset, to);

      bl_wang_set_put_id (set, to, marks);
      bl_wang_set_put_id (set, from, (BlWangId){ 0 });
      kept->probability = MAX (kept->probability, bl_tileset_get_tile (tileset, from)->probability);
      had_any = TRUE;
    }
  return had_any;
}

/* `kept` lists the earlier tiles that look the same. Returns the one to use, which may be the tile itself. */
static guint
choose_kept_tile (const BlProject *project, const BlTileset *tileset, GArray *kept, guint id)
{
  const BlTile *tile = bl_tileset_get_tile (tileset, id);

  /* With another probability, an auto-tile rule would choose other tiles for its cells. */
  gboolean is_in_rule = kept->len > 0 && bl_project_auto_rules_use_tile (project, tileset->id, id);

  for (guint i = 0; i < kept->len; i++)
    {
      guint other = g_array_index (kept, guint, i);

      if (have_same_properties (tile, bl_tileset_get_tile (tileset, other))
          && terrains_agree (tileset, id, other)
          && (!is_in_rule || tile->probability == bl_tileset_get_tile (tileset, other)->probability))
        return other;
    }
  g_array_append_val (kept, id);
  return id;
}

/* Returns the id that each tile becomes. Terrains move at once, since later tiles must agree with them. */
static guint16 *
pair_tiles (const BlProject *project, BlTileset *tileset, guint *uses)
{
  g_autofree guint *pictures = number_pictures (tileset);
  g_autoptr (GHashTable) groups = new_key_table ((GDestroyNotify) g_array_unref);
  guint16 *ids = g_new (guint16, tileset->tiles->len + 1);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const BlTile *tile = bl_tileset_get_tile (tileset, id);
      g_autoptr (GBytes) key = describe_tile (tile, id, pictures);

      if (!g_hash_table_contains (groups, key))
        g_hash_table_insert (groups, g_bytes_ref (key), g_array_new (FALSE, FALSE, sizeof (guint)));
      ids[id] = bl_rect_is_empty (tile->box)
                    ? id
                    : choose_kept_tile (project, tileset, g_hash_table_lookup (groups, key), id);
      if (ids[id] != id)
        uses[id] +=
            move_terrains (tileset, id, ids[id]) + bl_project_auto_rules_use_tile (project, tileset->id, id);
    }
  return ids;
}

static void
renumber_frames (BlTileset *tileset, const guint16 *ids, guint *uses)
{
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const GArray *old = bl_tileset_get_tile (tileset, id)->frames;

      if (old == NULL)
        continue;

      g_autofree BlTileFrame *frames = g_memdup2 (old->data, old->len * sizeof *frames);

      for (guint i = 0; i < old->len; i++)
        {
          uses[frames[i].tile]++;
          frames[i].tile = ids[frames[i].tile];
        }
      bl_tileset_set_frames (tileset, id, frames, old->len);
    }
}

static void
remove_picture (BlTileset *tileset, guint id)
{
  BlTile *tile = bl_tileset_edit_tile (tileset, id);
  BlImage *sheet = bl_tileset_edit_pixels (tileset, tile->box);

  for (int y = tile->box.y; y < tile->box.y + tile->box.height; y++)
    bl_pixels_fill (bl_image_row (sheet, y) + tile->box.x, tile->box.width, BL_PIXEL_TRANSPARENT);
  bl_tileset_set_frames (tileset, id, NULL, 0);
  bl_shared_unref (tile->properties);
  *tile = (BlTile){ .probability = 1 };
}

/* Removed tiles at the end give their ids back. */
static void
trim_tiles (BlTileset *tileset, const guint16 *ids)
{
  guint count = tileset->tiles->len;

  while (count > 0 && ids[count - 1] != count - 1
         && bl_rect_is_empty (bl_tileset_get_tile (tileset, count - 1)->box))
    count--;
  g_array_set_size (tileset->tiles, count);
  for (guint i = 0; i < tileset->wang_sets->len; i++)
    if (((const BlWangSet *) tileset->wang_sets->pdata[i])->ids->len > count)
      g_array_set_size (((BlWangSet *) bl_shared_edit (&tileset->wang_sets->pdata[i]))->ids, count);
}

guint
bl_project_merge_equal_tiles (BlProject *project, guint index)
{
  g_autofree guint *uses = bl_tileset_count_uses (project, index);
  BlTileset *tileset = bl_project_edit_tileset (project, index);
  g_autofree guint16 *ids = pair_tiles (project, tileset, uses);
  guint merged = 0;

  renumber_frames (tileset, ids, uses);
  bl_project_renumber_tiles (project, index, ids);
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;
      gboolean is_removed = ids[id] != id && bl_tileset_box_is_added (tileset, box)
                            && !bl_project_has_frame_in (project, tileset->id, box);

      if (is_removed)
        remove_picture (tileset, id);
      merged += is_removed || (ids[id] != id && uses[id] > 0);
    }
  trim_tiles (tileset, ids);
  return merged;
}
