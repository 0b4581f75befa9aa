/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a tile layer as CSV, followed by an object layer for each kind of its extras. */
#include "core/formats/cell-text/cell-text.h"
#include "core/model/level/tile-placement.h"
#include "exporters/tmx/tmx-export.h"

#define LONGEST_FIELD sizeof "4294967295,"

/* Writes the cells from `column` up to `stop`. */
static char *
put_cells (char *out, const BlTmxExport *export, const BlGrid *grid, BlCellTextCache *cache, int row,
           int column, int stop)
{
  for (; (column = bl_cell_text_cache_put_cells (cache, &out, column, stop)) < stop; column++)
    {
      char *text = out;

      out = bl_put_number (out, bl_tmx_gid (export, bl_grid_get (grid, column, row)));
      *out++ = ',';
      bl_cell_text_cache_learn (cache, column, text, out, 0);
    }
  return out;
}

/* The cells of `tile_objects` are written as empty. */
static void
write_data (const BlTmxExport *export, const BlGrid *grid, const GArray *tile_objects)
{
  g_autofree char *line = g_malloc (grid->width * LONGEST_FIELD + BL_CELL_TEXT_SLACK);
  g_autoptr (BlCellTextCache) cache = bl_cell_text_cache_new (grid);
  guint next = 0;

  bl_xml_open (export->out, "data");
  bl_xml_put_string (export->out, "encoding", "csv");
  line[0] = '\n';
  for (int row = 0; row < grid->height; row++)
    {
      char *end = line + 1;
      int column = 0;

      bl_cell_text_cache_start_row (cache, grid, row);
      for (; next < tile_objects->len && g_array_index (tile_objects, BlPlacement, next).row == row; next++)
        {
          int stop = g_array_index (tile_objects, BlPlacement, next).column;

          end = g_stpcpy (put_cells (end, export, grid, cache, row, column, stop), "0,");
          column = stop + 1;
        }
      end = put_cells (end, export, grid, cache, row, column, grid->width);
      if (row == grid->height - 1)
        end[-1] = '\n';
      bl_xml_put_raw (export->out, line, end - line);
    }
  bl_xml_close (export->out);
}

static void
write_object (BlTmxExport *export, BlRect box, guint32 gid, const BlProperties *properties, guint16 flags)
{
  bl_xml_open (export->out, "object");
  bl_xml_put_int (export->out, "id", ++export->last_object_id);
  bl_tmx_put_box (export->out, box, gid);
  bl_tmx_write_properties (export->out, properties, flags);
  bl_xml_close (export->out);
}

static void
write_tile_objects (BlTmxExport *export, const BlLayer *layer, const GArray *tiles)
{
  bl_tmx_open_layer (export, layer, BL_TILED_ROLE_CELLS);
  for (guint i = 0; i < tiles->len; i++)
    {
      const BlPlacement *placed = &g_array_index (tiles, BlPlacement, i);
      BlRect box = placed->tile->box;
      g_autoptr (BlProperties) properties = NULL;

      box.x = placed->column * export->level->cell_width + placed->cell.offset_x;
      box.y = (placed->row + 1) * export->level->cell_height + placed->cell.offset_y - box.height;
      bl_tmx_set_number (&properties, BL_TILED_OFFSET_X, placed->cell.offset_x);
      bl_tmx_set_number (&properties, BL_TILED_OFFSET_Y, placed->cell.offset_y);
      write_object (export, box, bl_tmx_gid (export, placed->cell), properties, 0);
    }
  bl_xml_close (export->out);
}

static void
write_flag_runs (BlTmxExport *export, const BlLayer *layer, const GArray *runs)
{
  g_autoptr (BlProperties) ignores_defaults = NULL;

  bl_properties_set (&ignores_defaults, BL_TILED_IGNORES_DEFAULTS, BL_PROPERTY_BOOL, "true");
  bl_tmx_open_layer (export, layer, BL_TILED_ROLE_FLAGS);
  for (guint i = 0; i < runs->len; i++)
    {
      const BlTmxFlagRun *run = &g_array_index (runs, BlTmxFlagRun, i);

      write_object (export, run->pixels, 0, run->ignores_defaults ? ignores_defaults : NULL, run->flags);
    }
  bl_xml_close (export->out);
}

void
bl_tmx_write_tile_layer (BlTmxExport *export, const BlLayer *layer, const BlTmxExtras *extras)
{
  bl_tmx_open_layer (export, layer, NULL);
  write_data (export, layer->grid, extras->tile_objects);
  bl_xml_close (export->out);
  if (extras->tile_objects->len > 0)
    write_tile_objects (export, layer, extras->tile_objects);
  if (extras->flag_runs->len > 0)
    write_flag_runs (export, layer, extras->flag_runs);
}
