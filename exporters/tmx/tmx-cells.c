/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tiled's cells have neither offsets nor flags, so a tile layer can need two object layers over it. */
#include "core/formats/cell-text/cell-text-cache.h"
#include "core/formats/cell-text/decimal.h"
#include "core/model/level/placement.h"
#include "exporters/tmx/tmx-export.h"

/* The tiles that are drawn as objects, in their order, and the cells that each reaches into. */
typedef struct
{
  GArray *tiles;        /* BlPlacement */
  GHashTable *reaching; /* an array of BlRect, by place_key() */
} Loose;

static gpointer
place_key (int column, int row)
{
  return GUINT_TO_POINTER ((guint) column << 16 | (guint16) row);
}

/* With `is_added`, also notes the rectangle in its cells. */
static gboolean
overlaps_loose (const Loose *loose, const BlLevel *level, BlRect bounds, gboolean is_added)
{
  BlRect cells = bl_rect_to_cells (bounds, level->cell_width, level->cell_height);

  for (int i = 0; i < cells.width * cells.height; i++)
    {
      gpointer key = place_key (cells.x + i % cells.width, cells.y + i / cells.width);
      GArray *boxes = g_hash_table_lookup (loose->reaching, key);

      if (is_added && boxes == NULL)
        {
          boxes = g_array_new (FALSE, FALSE, sizeof (BlRect));
          g_hash_table_insert (loose->reaching, key, boxes);
        }
      if (is_added)
        g_array_append_val (boxes, bounds);
      for (guint box = 0; !is_added && boxes != NULL && box < boxes->len; box++)
        if (!bl_rect_is_empty (bl_rect_intersect (g_array_index (boxes, BlRect, box), bounds)))
          return TRUE;
    }
  return FALSE;
}

/* Objects are drawn after all cells, so a tile that lies over one must become one too. */
static guint32
place_cell (const BlTmxExport *export, const BlLayer *layer, BlCell cell, int column, int row,
            const Loose *loose)
{
  BlPlacement tile;

  if (!bl_placement_init (&tile, export->project, export->level, layer, cell, column, row))
    return 0;
  if (cell.offset_x == 0 && cell.offset_y == 0
      && (loose->tiles->len == 0 || !overlaps_loose (loose, export->level, tile.bounds, FALSE)))
    return bl_tmx_gid (export, cell);
  overlaps_loose (loose, export->level, tile.bounds, TRUE);
  g_array_append_val (loose->tiles, tile);
  return 0;
}

/* Goes on for as long as the cells are known. Returns the first that is not. */
static int
put_known_cells (char **end, const BlCellTextCache *cache, int start, int width)
{
  const BlCellText *texts = &g_array_index (cache->texts, BlCellText, 0);
  char *out = *end;
  gssize column = start;

#pragma GCC unroll 4
  for (; column < width; column++)
    {
      const BlCellText *cached = &texts[cache->numbers[column]];

      if (BL_UNLIKELY (cached->length == 0))
        break;
      out = bl_put_cell_text (out, cached);
    }
  *end = out;
  return (int) column;
}

static gboolean
has_own_flags (BlCell cell)
{
  return cell.flags != 0 || cell.ignores_defaults;
}

/* Notes in `has_flags` if a cell has flags of its own. */
static char *
put_row (char *out, const BlTmxExport *export, const BlLayer *layer, int row, const Loose *loose,
         BlCellTextCache *cache, gboolean *has_flags)
{
  const BlGrid *grid = layer->grid;

  /* Once a tile is loose, a cell's place matters too, and spellings are of no more use. */
  if (loose->tiles->len == 0)
    bl_cell_text_cache_number_row (cache, grid, row);
  for (int column = 0; column < grid->width; column++)
    {
      if (loose->tiles->len == 0)
        column = put_known_cells (&out, cache, column, grid->width);
      if (column == grid->width)
        break;

      BlCell cell = bl_grid_get (grid, column, row);
      char *text = out;

      out = bl_put_number (out, place_cell (export, layer, cell, column, row, loose));
      *out++ = ',';
      if (loose->tiles->len == 0)
        bl_cell_text_cache_learn (cache, cache->numbers[column], text, out, 0);
      *has_flags |= has_own_flags (cell);
    }
  return out;
}

/* Returns whether any cell has flags of its own. */
static gboolean
write_data (const BlTmxExport *export, const BlLayer *layer, const Loose *loose)
{
  const BlGrid *grid = layer->grid;
  g_autofree char *line = g_malloc_n (grid->width + 1, sizeof (BlCellText));
  g_autoptr (BlCellTextCache) cache = bl_cell_text_cache_new (grid);
  gboolean has_flags = FALSE;

  bl_xml_open (export->out, "data");
  bl_xml_put_string (export->out, "encoding", "csv");
  line[0] = '\n';
  for (int row = 0; row < grid->height; row++)
    {
      char *end = put_row (line + 1, export, layer, row, loose, cache, &has_flags);

      if (row == grid->height - 1)
        end[-1] = '\n';
      bl_xml_put_raw (export->out, line, end - line);
    }
  bl_xml_close (export->out);
  return has_flags;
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
write_loose_tiles (BlTmxExport *export, const BlLayer *layer, const GArray *tiles)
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

static BlCell
get_flags (const BlGrid *grid, int column, int row)
{
  BlCell cell = bl_grid_get (grid, column, row);

  return (BlCell){ .flags = cell.flags, .ignores_defaults = cell.ignores_defaults };
}

/* How many cells from this one are known to have no flags of their own. */
static int
count_unflagged (const BlGrid *grid, int column, int row)
{
  int length;
  BlSpan span = bl_grid_span (grid, column, row, &length);

  for (int i = 0; span.cells != NULL && i < length; i++)
    if (has_own_flags (bl_span_get (span, i)))
      return i;
  return length;
}

/* A rectangle for each run in a row. */
static void
write_flags (BlTmxExport *export, const BlLayer *layer)
{
  const BlLevel *level = export->level;
  g_autoptr (BlProperties) alone = NULL;
  gboolean is_open = FALSE;

  bl_properties_set (&alone, BL_TILED_OWN_FLAGS, BL_PROPERTY_BOOL, "true");
  for (int row = 0; row < level->height; row++)
    for (int column = 0, length; column < level->width; column += length)
      {
        length = count_unflagged (layer->grid, column, row);
        if (length > 0)
          continue;

        BlCell run = get_flags (layer->grid, column, row);

        while (bl_cell_equal (get_flags (layer->grid, column + length, row), run))
          length++;
        if (!is_open)
          bl_tmx_open_layer (export, layer, BL_TILED_ROLE_FLAGS);
        is_open = TRUE;
        write_object (export,
                      (BlRect){ column * level->cell_width, row * level->cell_height,
                                length * level->cell_width, level->cell_height },
                      0, run.ignores_defaults ? alone : NULL, run.flags);
      }
  if (is_open)
    bl_xml_close (export->out);
}

void
bl_tmx_write_tile_layer (BlTmxExport *export, const BlLayer *layer)
{
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (BlPlacement));
  g_autoptr (GHashTable) reaching = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  bl_tmx_open_layer (export, layer, NULL);

  gboolean has_flags = write_data (export, layer, &(Loose){ tiles, reaching });

  bl_xml_close (export->out);
  if (tiles->len > 0)
    write_loose_tiles (export, layer, tiles);
  if (has_flags)
    write_flags (export, layer);
}
