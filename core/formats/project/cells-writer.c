/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a layer's cells, in the syntax that cells-reader.c describes. The cached text of a cell has neither
 * the tileset nor the count, and its context is the tileset that was current when it was last written. */
#include "core/formats/cell-text/cell-text.h"
#include "core/formats/project/parts.h"

#define LONGEST_RUN sizeof " 255/65535hvd@-128,-128=ffff*4096"

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  const BlGrid *grid;
  BlCellTextCache *cache;
} Writer;

static char *
put_offset (char *out, char before, int offset)
{
  *out++ = before;
  if (offset < 0)
    *out++ = '-';
  return bl_put_number (out, ABS (offset));
}

static char *
put_flags (char *out, BlCell cell)
{
  *out++ = cell.ignores_defaults ? '=' : '+';
  for (int shift = 12; shift >= 0; shift -= 4)
    if (cell.flags >> shift != 0 || shift == 0)
      *out++ = "0123456789abcdef"[cell.flags >> shift & 0xf];
  return out;
}

static char *
put_details (char *out, BlCell cell)
{
  for (int bit = 0; cell.flips >> bit != 0; bit++)
    if (cell.flips & 1 << bit)
      *out++ = BL_FLIP_LETTERS[bit];
  if (cell.offset_x != 0 || cell.offset_y != 0)
    out = put_offset (put_offset (out, '@', cell.offset_x), ',', cell.offset_y);
  if (cell.flags != 0 || cell.ignores_defaults)
    out = put_flags (out, cell);
  return out;
}

/* Returns FALSE if the cell is dangling. */
static gboolean
put_new_cell (char **out, const Writer *writer, BlCell cell, int column, guint8 tileset)
{
  char *text = *out;

  if (bl_cell_is_dangling (writer->project, writer->level, cell))
    return FALSE;
  *out = put_details (cell.tileset == 0 ? g_stpcpy (text, ".") : bl_put_number (text, cell.tile), cell);
  bl_cell_text_cache_learn (writer->cache, column, text, *out, tileset);
  return TRUE;
}

/* Writes a space after each run, and leaves out the empty cells at the end. Returns NULL if a cell is
 * dangling. */
static char *
put_row (char *out, const Writer *writer, int row)
{
  guint8 tileset = BL_FIRST_TILESET;

  bl_cell_text_cache_start_row (writer->cache, writer->grid, row);
  for (int column = 0, length;
       (length = bl_cell_text_cache_put_runs (writer->cache, &out, &column, tileset)) > 0; column += length)
    {
      BlCell cell = bl_grid_get (writer->grid, column, row);

      if (cell.tileset != 0 && cell.tileset != tileset)
        {
          tileset = cell.tileset;
          out = bl_put_number (out, tileset);
          *out++ = '/';
        }
      if (!bl_cell_text_cache_put_cell (writer->cache, &out, column, tileset)
          && !put_new_cell (&out, writer, cell, column, tileset))
        return NULL;
      if (length > 1)
        {
          *out++ = '*';
          out = bl_put_number (out, length);
        }
      *out++ = ' ';
    }
  return out;
}

void
bl_write_cells (BlXmlWriter *out, const BlProject *project, const BlLevel *level, const BlGrid *grid)
{
  g_autofree char *line = g_malloc_n (grid->width + 1, LONGEST_RUN);
  g_autoptr (BlCellTextCache) cache = bl_cell_text_cache_new (grid);
  g_autoptr (BlGrid) mended = NULL;
  Writer writer = { project, level, grid, cache };

  bl_xml_open (out, "cells");
  bl_xml_put_raw (out, "\n", 1);
  for (int row = 0; row < grid->height; row++)
    {
      char *runs = g_stpcpy (bl_put_number (line, row), ": ");
      char *end = put_row (runs, &writer, row);

      if (end == NULL)
        {
          writer.grid = mended = bl_grid_without_dangling (project, level, grid);
          end = put_row (runs, &writer, row);
        }
      if (end == runs)
        continue;
      end[-1] = '\n';
      bl_xml_put_raw (out, line, end - line);
    }
  bl_xml_close (out);
}
