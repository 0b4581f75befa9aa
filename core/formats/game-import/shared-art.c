/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells equal art, and makes levels, sprites and records refer to the art that they now share. */
#include "core/edit/palette/palette-edits.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/tools/paste.h"
#include "core/edit/unique-name.h"
#include "core/formats/game-import/parts.h"

#define CYCLING (1u << 24) /* above the bits of a colour */

static void
list_looks (const BlPalette *palette, guint32 *looks)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    looks[i] = palette->colours[i] | (bl_palette_find_cycle (palette, i) >= 0 ? CYCLING : 0);
}

gboolean
bl_tilesets_have_same_pixels (BlColouredTileset a, BlColouredTileset b)
{
  const BlImage *one = a.tileset->sheet;
  const BlImage *other = b.tileset->sheet;
  guint32 looks[2][BL_MAX_COLOURS];

  if (one->width != other->width || one->height != other->height)
    return FALSE;
  list_looks (a.palette, looks[0]);
  list_looks (b.palette, looks[1]);
  for (gsize i = 0; i < (gsize) one->width * one->height; i++)
    if ((one->pixels[i] ^ other->pixels[i]) & BL_PIXEL_TRANSPARENT
        || (!(one->pixels[i] & BL_PIXEL_TRANSPARENT)
            && looks[0][one->pixels[i]] != looks[1][other->pixels[i]]))
      return FALSE;
  return TRUE;
}

static gboolean
is_of_same_kind (const BlTileset *own, const BlTileset *other)
{
  return own->tile_width == other->tile_width && own->tile_height == other->tile_height
         && own->margin == other->margin && own->spacing == other->spacing
         && own->is_blockout == other->is_blockout && (own->source == NULL) == (other->source == NULL);
}

/* The user's work on the pixels and the palette does not make it another picture. */
static gboolean
is_from_same_picture (const BlTileset *own, const BlTileset *other)
{
  return own->source_digest != NULL && g_strcmp0 (own->source_digest, other->source_digest) == 0
         && memcmp (&own->transparency, &other->transparency, sizeof own->transparency) == 0;
}

gboolean
bl_tilesets_have_same_art (BlColouredTileset own, BlColouredTileset other)
{
  return is_of_same_kind (own.tileset, other.tileset) && bl_tileset_has_boxes_of (own.tileset, other.tileset)
         && (is_from_same_picture (own.tileset, other.tileset) || bl_tilesets_have_same_pixels (own, other));
}

BlTileset *
bl_project_append_tileset_copy (BlProject *project, const BlTileset *tileset, GError **error)
{
  if (!bl_project_has_capacity_for_tileset (project, tileset, error))
    return NULL;

  BlTileset *copy = bl_shared_copy (tileset);

  g_free (copy->name);
  copy->name = bl_make_unique_tileset_name (project, tileset->name);
  bl_project_append_tileset (project, copy);
  return copy;
}

static gboolean
are_equal (const BlAnimation *a, const BlAnimation *b)
{
  return a->id == b->id && a->repeat == b->repeat && g_str_equal (a->name, b->name)
         && bl_sum_array (0, a->frames) == bl_sum_array (0, b->frames);
}

gboolean
bl_sprites_are_equal (const BlSprite *a, const BlSprite *b)
{
  gboolean is_equal = a->has_own_masks == b->has_own_masks && a->depth == b->depth
                      && a->animations->len == b->animations->len;

  for (guint i = 0; i < a->animations->len && is_equal; i++)
    is_equal = are_equal (bl_sprite_get_animation (a, i), bl_sprite_get_animation (b, i));
  return is_equal;
}

static guint
get_tileset (const BlNewIds *ids, guint id)
{
  return id > BL_MAX_TILESETS || ids->tilesets[id] == 0 ? id : ids->tilesets[id];
}

static guint
get_sprite (const BlNewIds *ids, guint id)
{
  gpointer new = g_hash_table_lookup (ids->sprites, GUINT_TO_POINTER (id));

  return new == NULL ? id : GPOINTER_TO_UINT (new);
}

void
bl_new_ids_apply_to_sprite (const BlNewIds *ids, BlSprite *sprite)
{
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      GArray *frames = bl_sprite_edit_animation (sprite, i)->frames;

      for (guint j = 0; j < frames->len; j++)
        g_array_index (frames, BlFrame, j).tileset =
            get_tileset (ids, g_array_index (frames, BlFrame, j).tileset);
    }
}

static BlCell
apply_to_cell (BlCell cell, BlPoint at, gconstpointer ids)
{
  cell.tileset = get_tileset (ids, cell.tileset);
  return cell;
}

static gboolean
moves_tilesets (const BlNewIds *ids)
{
  for (guint id = 1; id <= BL_MAX_TILESETS; id++)
    if (get_tileset (ids, id) != id)
      return TRUE;
  return FALSE;
}

void
bl_new_ids_apply_to_level (const BlNewIds *ids, BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);

      for (guint j = 0; layer->objects != NULL && j < layer->objects->len; j++)
        {
          BlObject *object = bl_layer_edit_object (layer, j);

          object->tile.tileset = get_tileset (ids, object->tile.tileset);
          object->sprite = get_sprite (ids, object->sprite);
        }
      /* An auto-tiled layer keeps the tiles that its auto-tiler names. */
      if (layer->grid == NULL || layer->auto_layer != NULL || !moves_tilesets (ids))
        continue;

      g_autoptr (BlSelection) painted = bl_selection_new_painted (layer->grid);

      bl_area_edit (bl_layer_edit_grid (layer), painted, apply_to_cell, ids);
    }
}

BlImportRecord *
bl_new_ids_apply_to_record (const BlNewIds *ids, const BlImportRecord *record)
{
  g_autoptr (GPtrArray) tilesets = bl_merge_list_keys_with_ids (record, BL_RECORD_TILESET);
  g_autoptr (GPtrArray) sprites = bl_merge_list_keys_with_ids (record, BL_PART_SPRITE);
  BlImportRecord *copy = bl_import_record_copy (record);

  for (guint i = 0; i < tilesets->len; i++)
    bl_merge_put_id (copy, tilesets->pdata[i],
                     get_tileset (ids, bl_merge_get_id (record, tilesets->pdata[i])));
  for (guint i = 0; i < sprites->len; i++)
    bl_merge_put_id (copy, sprites->pdata[i], get_sprite (ids, bl_merge_get_id (record, sprites->pdata[i])));
  return copy;
}
