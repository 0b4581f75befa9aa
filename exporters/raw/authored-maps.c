/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes each tileset as a bank, and each layer as a map with tables of its flips and offsets, for --mode
 * authored. */
#include "core/base/error.h"
#include "exporters/raw/raw.h"

#include <glib/gi18n.h>

#define CLOSE_BIT 0x08
#define MAX_BANK_PIXELS ((gint64) BL_MAX_PICTURE_SIDE * BL_MAX_PICTURE_SIDE)

static gboolean
add_bank (BlRaw *raw, const BlTileset *tileset, GError **error)
{
  if ((gint64) tileset->tile_width * tileset->tile_height * tileset->tiles->len > MAX_BANK_PIXELS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("Tileset “%s” is too large with all its tiles at %d×%d"),
                    tileset->name, tileset->tile_width, tileset->tile_height);

  g_autofree char *name = bl_raw_bank_name (raw->banks->len);
  BlRawFile *sizes = bl_raw_add_file (raw, g_strconcat (name, ".siz", NULL));
  guint first =
      bl_raw_add_tileset (raw, bl_raw_add_bank (raw, tileset->tile_width, tileset->tile_height), tileset);

  bl_constants_add_named (raw->constants, first + raw->layout.first_id, "TILESET_%s", tileset->name);
  bl_constants_add (raw->constants, tileset->offset_x, "%s_X", name);
  bl_constants_add (raw->constants, tileset->offset_y, "%s_Y", name);
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      bl_raw_file_put_words (sizes, (const guint16[]){ box.width, box.height }, 2);
    }
  return TRUE;
}

/* `banks` has the index of each tileset's bank. */
static gboolean
write_map (BlRaw *raw, const guint *banks, const BlLevel *level, const BlLayer *layer, const char *name,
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

      tiles[i] = empty;
      if (bl_project_cell_tile (raw->project, cell) == NULL)
        continue;

      BlTileBank *bank = &g_array_index (raw->banks, BlTileBank,
                                         banks[bl_project_tileset_index (raw->project, cell.tileset)]);

      if (!bl_raw_tile_value (raw, bank->first + cell.tile, &tiles[i], error)
          || (ace_draws_it && !bl_ace_check_cell (raw, level, cell, error)))
        {
          g_prefix_error (error, _ ("layer “%s”, cell %d, %d: "), layer->name, column, row);
          return FALSE;
        }
      g_array_index (bank->uses, guint, cell.tile)++;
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
write_level (BlRaw *raw, const guint *banks, guint number, GError **error)
{
  const BlLevel *level = bl_raw_level (raw, number);
  guint written = 0;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind != BL_LAYER_TILES || !bl_layer_is_for (layer, raw->machine))
        continue;

      g_autofree char *name = g_strdup_printf ("l%u-%u", number, ++written);

      if (!bl_task_advance (raw->task, i, level->layers->len, error)
          || (raw->layout.preset == BL_PRESET_ACE && !bl_ace_check_level (raw, level, error))
          || !write_map (raw, banks, level, layer, name, error))
        {
          g_prefix_error (error, _ ("Level “%s”: "), level->name);
          return FALSE;
        }
      bl_constants_add_named (raw->constants, written, "LEVEL%u_LAYER_%s", number, layer->name);
      bl_constants_add (raw->constants, !layer->is_marker, "%s_VISIBLE", name);
      bl_constants_add (raw->constants, layer->offset_x, "%s_X", name);
      bl_constants_add (raw->constants, layer->offset_y, "%s_Y", name);
      bl_raw_name_playfield (raw, name, bl_plan_playfield (level, layer->playfield));
    }
  bl_constants_add (raw->constants, written, "LEVEL%u_LAYERS", number);
  return TRUE;
}

gboolean
bl_raw_write_authored_maps (BlRaw *raw, GError **error)
{
  guint banks[BL_MAX_TILESETS];

  for (guint i = 0; i < raw->project->tilesets->len; i++)
    {
      banks[i] = raw->banks->len;
      if (bl_raw_takes_tileset (raw, i) && !add_bank (raw, bl_project_get_tileset (raw->project, i), error))
        return FALSE;
    }
  bl_constants_add (raw->constants, bl_raw_empty_value (raw), "EMPTY");
  for (guint number = 1; number <= raw->level_count; number++)
    if (!write_level (raw, banks, number, error))
      return FALSE;
  return TRUE;
}
