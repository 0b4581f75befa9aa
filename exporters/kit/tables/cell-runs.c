/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/kit/tables/cell-runs.h"

#include "core/engine/game/cells/covers.h"

/* Returns the tile layers that line up with the actors, from the top. */
static GPtrArray *
list_layers (const BlRuleSurvey *survey)
{
  GPtrArray *layers = g_ptr_array_new ();

  for (guint i = survey->level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (survey->level, i);

      if (layer->kind == BL_LAYER_TILES && bl_layer_is_for (layer, survey->machine)
          && bl_playfield_follows_camera (bl_level_get_playfield (survey->level, layer->playfield)))
        g_ptr_array_add (layers, (gpointer) layer);
    }
  return layers;
}

/* The tile that kit_tile() knows of is left out, since it can be collected or replaced. */
static guint
find_tile (const GPtrArray *layers, const BlCells *cells, GHashTable *tiles, int column, int row)
{
  guint named = bl_covers_get_tile (cells, bl_covers_read (cells, column, row));

  for (guint i = 0; i < layers->len; i++)
    {
      BlCell cell = bl_grid_get (((const BlLayer *) layers->pdata[i])->grid, column, row);
      guint tile =
          cell.tileset == 0 ? 0 : GPOINTER_TO_UINT (g_hash_table_lookup (tiles, bl_cell_tile_key (cell)));

      if (tile != 0 && tile != named)
        return tile;
    }
  return 0;
}

void
bl_kit_add_cell_runs (BlKitTables *tables, const BlBake *bake, GHashTable *tiles)
{
  const BlRuleSurvey *survey = bl_bake_get_display_plan (bake)->survey;
  const BlPack *pack = bl_bake_get_pack (bake);
  g_autoptr (GPtrArray) layers = list_layers (survey);
  guint first_row = tables->run_start->len;
  guint first_run = tables->run_tile->len;
  BlCollisionMap map;
  BlCells cells = { .layout = pack->header->cells == 0 ? NULL : bl_pack_table (pack, pack->header->cells),
                    .collision = &map,
                    .grids = pack->grids };

  bl_collision_start (&map, pack);
  for (int row = 0; row < survey->level->height && g_hash_table_size (tiles) > 0; row++)
    {
      guint last = 0;

      bl_kit_table_add (tables->run_start, tables->run_tile->len);
      for (int column = 0; column < survey->level->width; column++)
        {
          guint tile = find_tile (layers, &cells, tiles, column, row);

          if (tile == last)
            continue;
          bl_kit_table_add (tables->run_column, column);
          bl_kit_table_add (tables->run_tile, last = tile);
        }
    }
  if (tables->run_tile->len == first_run)
    g_array_set_size (tables->run_start, first_row);
}
