/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes each tileset as a bank, and each layer as a map with tables of its flips and offsets, for --mode
 * authored. */
#include "core/base/error.h"
#include "exporters/raw/tiles/tile-list.h"

#include <glib/gi18n.h>

#define CLOSE_BIT 0x08
#define MAX_BANK_PIXELS ((gint64) BL_MAX_PICTURE_SIDE * BL_MAX_PICTURE_SIDE)

/* Each palette has a BlTileList, or NULL, for each id that a tileset can have. */
#define LISTS_OF_PALETTE (BL_MAX_TILESETS + 1)

static gboolean
add_bank (BlRaw *raw, BlTileList *list, const BlTileset *tileset, GError **error)
{
  gint64 tile_pixels = (gint64) tileset->tile_width * tileset->tile_height;
  guint shown = bl_tile_list_find_shown (list, raw);
  guint kept = raw->layout.has_used_tiles_only ? shown : list->tiles->len;

  if (kept == 0)
    return TRUE;
  if (tile_pixels * kept > MAX_BANK_PIXELS)
    {
      bl_fail (error, BL_ERROR_LIMIT, _ ("Tileset “%s” is too large with all its tiles at %d×%d"),
               tileset->name, tileset->tile_width, tileset->tile_height);
      return bl_raw_suggest_used_tiles (raw, tile_pixels * shown <= MAX_BANK_PIXELS, error);
    }

  g_autofree char *name = bl_raw_bank_name (raw->banks->len);
  BlRawFile *sizes = bl_raw_add_file (raw, g_strconcat (name, ".siz", NULL));
  const BlTileBank *bank = bl_tile_list_make_bank (list, raw);

  bl_raw_name_tiles (raw);
  bl_constants_add (raw->constants, tileset->offset_x, "%s_X", name);
  bl_constants_add (raw->constants, tileset->offset_y, "%s_Y", name);
  for (guint i = 0; i < bank->ids->len; i++)
    {
      BlRect box = bl_tileset_get_tile (tileset, g_array_index (bank->ids, guint, i))->box;

      bl_raw_file_put_words (sizes, (const guint16[]){ box.width, box.height }, 2);
    }
  return TRUE;
}

/* Returns NULL for a cell that shows nothing. */
static BlListedTile *
find_tile (BlTileList *const *lists, BlCell cell)
{
  const BlTileList *list = lists[cell.tileset];

  return list == NULL || cell.tile >= list->tiles->len ? NULL : bl_tile_list_get (list, cell.tile);
}

static void
count_use (BlCell cell, gpointer lists)
{
  BlListedTile *tile = find_tile (lists, cell);

  if (tile != NULL)
    tile->uses++;
}

static gboolean
has_map (const BlRaw *raw, const BlLayer *layer)
{
  return layer->kind == BL_LAYER_TILES && bl_layer_is_for (layer, raw->machine);
}

/* `takes` says for each of the project's tilesets whether it has tiles to export. */
static gboolean
add_banks (BlRaw *raw, guint palette, const gboolean *takes, BlTileList **lists, GError **error)
{
  const BlProject *project = raw->project;

  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      if (!takes[i])
        continue;
      lists[tileset->id] = bl_tile_list_new (tileset->tile_width, tileset->tile_height, palette);
      bl_tile_list_add_tileset (lists[tileset->id], raw, tileset);
    }
  for (guint number = 1; number <= raw->level_count; number++)
    for (guint i = 0; i < bl_raw_level (raw, number)->layers->len; i++)
      {
        const BlLayer *layer = bl_level_get_layer (bl_raw_level (raw, number), i);

        if (has_map (raw, layer) && bl_raw_find_palette (raw, number, layer->playfield) == palette)
          bl_raw_foreach_painted_cell (layer->grid, count_use, lists);
      }
  for (guint i = 0; i < project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (project, i);

      if (takes[i] && !add_bank (raw, lists[tileset->id], tileset, error))
        return FALSE;
    }
  return TRUE;
}

/* `lists` are those of the layer's palette. */
static gboolean
write_map (BlRaw *raw, BlTileList *const *lists, const BlLevel *level, const BlLayer *layer, const char *name,
           GError **error)
{
  const BlGrid *grid = layer->grid;
  gsize count = (gsize) grid->width * grid->height;
  g_autofree guint16 *tiles = g_new (guint16, count);
  g_autofree guint16 *flips = g_new0 (guint16, count);
  g_autofree guint16 *offsets = g_new0 (guint16, count);
  guint empty = bl_raw_empty_value (raw);
  gboolean ace_draws_it = raw->layout.preset == BL_PRESET_ACE && !layer->is_marker;
  BlRawFile *file;

  for (gsize i = 0; i < count; i++)
    {
      int column = (int) (i % grid->width);
      int row = (int) (i / grid->width);
      BlCell cell = bl_grid_get (grid, column, row);
      const BlListedTile *tile = find_tile (lists, cell);

      tiles[i] = empty;
      if (tile == NULL)
        continue;
      if (!bl_raw_tile_value (raw, tile->number, &tiles[i], error)
          || (ace_draws_it && !bl_ace_check_cell (raw, level, cell, error)))
        {
          g_prefix_error (error, _ ("layer “%s”, cell %d, %d: "), layer->name, column, row);
          return FALSE;
        }
      flips[i] =
          cell.flips | (bl_project_cell_flags (raw->project, layer, cell) & BL_FLAG_CLOSE ? CLOSE_BIT : 0);
      offsets[i] = (guint8) cell.offset_x << 8 | (guint8) cell.offset_y;
    }
  file = bl_raw_add_file (raw, g_strconcat (name, ".map", NULL));
  bl_raw_put_grid (raw, file, tiles, grid->width, grid->height, raw->layout.cell_bytes);
  file = bl_raw_add_file (raw, g_strconcat (name, ".flp", NULL));
  bl_raw_put_grid (raw, file, flips, grid->width, grid->height, 1);
  file = bl_raw_add_file (raw, g_strconcat (name, ".ofs", NULL));
  file->is_big_endian = TRUE; /* x comes first in either byte order */
  bl_raw_put_grid (raw, file, offsets, grid->width, grid->height, 2);
  return TRUE;
}

static gboolean
write_level (BlRaw *raw, BlTileList *const *lists, guint number, GError **error)
{
  const BlLevel *level = bl_raw_level (raw, number);
  guint written = 0;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (!has_map (raw, layer))
        continue;

      g_autofree char *name = g_strdup_printf ("l%u-%u", number, ++written);
      gsize palette = bl_raw_find_palette (raw, number, layer->playfield);

      if (!bl_task_advance (raw->task, i, level->layers->len, error)
          || (raw->layout.preset == BL_PRESET_ACE && !bl_ace_check_level (raw, level, error))
          || !write_map (raw, lists + palette * LISTS_OF_PALETTE, level, layer, name, error))
        {
          g_prefix_error (error, _ ("Level “%s”: "), level->name);
          return FALSE;
        }
      bl_constants_add_named (raw->constants, written, "LEVEL%u_LAYER_%s", number, layer->name);
      bl_constants_add (raw->constants, !layer->is_marker, "%s_VISIBLE", name);
      bl_constants_add (raw->constants, layer->offset_x, "%s_X", name);
      bl_constants_add (raw->constants, layer->offset_y, "%s_Y", name);
      bl_raw_name_playfield (raw, name, bl_plan_playfield (level, layer->playfield));
      bl_raw_name_palette (raw, name, palette);
    }
  bl_constants_add (raw->constants, written, "LEVEL%u_LAYERS", number);
  return TRUE;
}

gboolean
bl_raw_write_authored_maps (BlRaw *raw, GError **error)
{
  g_autoptr (GPtrArray) store = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_tile_list_free);
  gboolean takes[BL_MAX_TILESETS] = { FALSE };

  g_ptr_array_set_size (store, (int) raw->palettes->len * LISTS_OF_PALETTE);

  BlTileList **lists = (BlTileList **) store->pdata;

  for (guint i = 0; i < raw->project->tilesets->len; i++)
    takes[i] = bl_raw_takes_tileset (raw, i);
  for (gsize i = 0; i < raw->palettes->len; i++)
    if (!add_banks (raw, i, takes, lists + i * LISTS_OF_PALETTE, error))
      return FALSE;
  bl_constants_add (raw->constants, bl_raw_empty_value (raw), "EMPTY");
  for (guint number = 1; number <= raw->level_count; number++)
    if (!write_level (raw, lists, number, error))
      return FALSE;
  return TRUE;
}
