/* SPDX-License-Identifier: GPL-3.0-or-later */
/* On a sheet that the import put together, a repainted tile is a new one. If nothing shows the old one any
 * more, it loses its picture, so that its colours do not fill the palette. It keeps its id. */
#include "core/edit/blockout/auto-references.h"
#include "core/formats/reimport/merge.h"
#include "core/model/art/sheet-edits.h"
#include "core/model/level/tile-use.h"

static gboolean
has_terrain (const BlTileset *tileset, guint id)
{
  for (guint i = 0; i < tileset->wang_sets->len; i++)
    if (!bl_wang_id_is_empty (bl_wang_set_get_id (tileset->wang_sets->pdata[i], id)))
      return TRUE;
  return FALSE;
}

/* Returns a byte for each tile of the merged tileset, which says whether it must keep its picture. */
static guint8 *
find_needed_tiles (const BlReimport *trial, const BlTilesetMatch *match)
{
  const BlTileset *tileset = bl_project_get_tileset (trial->ours, match->index);
  g_autofree guint *uses = bl_tileset_count_uses (trial->ours, match->index);
  guint8 *is_needed = g_malloc0 (tileset->tiles->len + 1);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const GArray *frames = bl_tileset_get_tile (tileset, id)->frames;

      if (uses[id] == 0 && id < match->first_new && (match->is_in_source == NULL || !match->is_in_source[id])
          && !has_terrain (tileset, id) && !bl_tileset_tile_is_painted (tileset, id)
          && !bl_project_auto_rules_use_tile (trial->ours, tileset->id, id)
          && !bl_merge_has_users_work (trial, match, id))
        continue;
      is_needed[id] = TRUE;
      for (guint i = 0; frames != NULL && i < frames->len; i++)
        is_needed[g_array_index (frames, BlTileFrame, i).tile] = TRUE;
    }
  return is_needed;
}

static void
clear_tile (BlTileset *tileset, guint id)
{
  BlImage *sheet = bl_shared_edit (&tileset->sheet);
  BlRect *box = &bl_tileset_edit_tile (tileset, id)->box;

  for (int i = 0; i < box->width * box->height; i++)
    bl_image_row (sheet, box->y + i / box->width)[box->x + i % box->width] = BL_PIXEL_TRANSPARENT;
  *box = (BlRect){ 0 };
}

/* The boxes of a collection's tiles can overlap, and a sprite's frame can lie anywhere on a sheet. */
static gboolean
shares_pixels (const BlProject *project, guint index)
{
  const BlTileset *tileset = bl_project_get_tileset (project, index);
  g_autofree guint8 *is_boxed = g_malloc0 ((gsize) tileset->sheet->width * tileset->sheet->height);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      for (int i = 0; i < box.width * box.height; i++)
        if (is_boxed[(gsize) (box.y + i / box.width) * tileset->sheet->width + box.x + i % box.width]++ > 0)
          return TRUE;
    }
  return bl_tileset_count_sprite_frames (project, index) > 0;
}

static void
clear_tileset (const BlReimport *trial, const BlTilesetMatch *match, BlProject *project)
{
  guint count = bl_project_get_tileset (project, match->index)->tiles->len;
  g_autofree guint8 *is_needed = find_needed_tiles (trial, match);

  if (memchr (is_needed, FALSE, count) == NULL || shares_pixels (project, match->index))
    return;
  for (guint id = 0; id < count; id++)
    if (!is_needed[id])
      clear_tile (bl_project_edit_tileset (project, match->index), id);
}

static const BlTilesetMatch *
find_match (const BlReimport *trial, guint index)
{
  for (guint i = 0; i < trial->theirs->tilesets->len; i++)
    if (trial->tilesets[i].index == (int) index)
      return &trial->tilesets[i];
  return NULL;
}

void
bl_merge_clear_stale_tiles (const BlReimport *trial, BlProject *project)
{
  g_autoptr (GPtrArray) keys = bl_merge_list_keys (trial->record, BL_RECORD_TILESET);

  for (guint i = 0; i < keys->len; i++)
    {
      int index = bl_project_tileset_index (project, bl_merge_get_id (trial->record, keys->pdata[i]));

      if (index < 0 || bl_project_get_tileset (project, index)->source != NULL)
        continue;

      const BlTilesetMatch *match = find_match (trial, index);
      BlTilesetMatch dropped = { .index = index,
                                 .key = keys->pdata[i],
                                 .first_new = bl_project_get_tileset (project, index)->tiles->len };

      clear_tileset (trial, match != NULL ? match : &dropped, project);
    }
}
