/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a layer's cells, in the syntax that cells.c describes.
 *
 * A spelling is without the tileset and the count, and its context is the tileset with which it was last
 * written. Copying it takes no branch that depends on whether the cell is empty or repeated, which no
 * processor could guess. */
#include "core/formats/cell-text/cell-text-cache.h"
#include "core/formats/cell-text/decimal.h"
#include "core/formats/project/parts.h"

#define LONGEST_RUN sizeof " 255/65535hvd@-128,-128=ffff*4096"

typedef struct
{
  const BlProject *project;
  const BlLevel *level;
  const BlGrid *grid;
  BlCellTextCache *cache;
  /* The row being written. */
  int row;
  int column;
  guint8 tileset;
  char is_last[BL_MAX_LEVEL_SIDE + BL_TEXT_BLOCK]; /* of a run of one number */
  guint16 lasts[BL_MAX_LEVEL_SIDE + BL_TEXT_BLOCK];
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

/* Returns NULL if the cell is dangling. */
static char *
put_run (char *out, Writer *writer, BlCell cell, int repeats)
{
  guint16 number = writer->cache->numbers[writer->column];
  BlCellText *cached = &g_array_index (writer->cache->texts, BlCellText, number);

  if (cell.tileset != 0 && cell.tileset != writer->tileset)
    {
      writer->tileset = cell.tileset;
      out = bl_put_number (out, cell.tileset);
      *out++ = '/';
    }
  if (cached->length > 0)
    {
      cached->context = writer->tileset;
      out = bl_put_cell_text (out, cached);
    }
  else if (bl_cell_is_dangling (writer->project, writer->level, cell))
    return NULL;
  else
    {
      char *text = out;

      out = put_details (cell.tileset == 0 ? g_stpcpy (out, ".") : bl_put_number (out, cell.tile), cell);
      bl_cell_text_cache_learn (writer->cache, number, text, out, writer->tileset);
    }
  if (repeats > 1)
    {
      *out++ = '*';
      out = bl_put_number (out, repeats);
    }
  *out++ = ' ';
  writer->column += repeats;
  return out;
}

/* Cells that have no number can differ. */
static char *
put_runs_up_to (char *out, Writer *writer, int last)
{
  while (out != NULL && writer->column <= last)
    {
      BlCell cell = bl_grid_get (writer->grid, writer->column, writer->row);
      int end = writer->cache->numbers[last] == BL_UNNUMBERED ? writer->column : last;

      while (end < last && bl_cell_equal (bl_grid_get (writer->grid, end + 1, writer->row), cell))
        end++;
      out = put_run (out, writer, cell, end + 1 - writer->column);
    }
  return out;
}

/* Goes on for as long as the runs are short and their cells known. Returns the first that is not. */
static G_GNUC_NO_INLINE gsize
put_known_runs (char **end, Writer *writer, gsize run, gsize count)
{
  static const struct
  {
    char text[3];
    guint8 length;
  } endings[] = { { " ", 1 },   { "*2 ", 3 }, { "*3 ", 3 }, { "*4 ", 3 }, { "*5 ", 3 },
                  { "*6 ", 3 }, { "*7 ", 3 }, { "*8 ", 3 }, { "*9 ", 3 } };
  const BlCellText *texts = &g_array_index (writer->cache->texts, BlCellText, 0);
  const guint16 *numbers = writer->cache->numbers;
  guint8 tileset = writer->tileset;
  gsize column = writer->column;
  char *out = *end;

  for (; run < count; run++)
    {
      const BlCellText *cached = &texts[numbers[column]];
      gsize last = writer->lasts[run];

      if (BL_UNLIKELY (cached->context != tileset) || BL_UNLIKELY (last - column >= G_N_ELEMENTS (endings)))
        break;
      out = bl_put_cell_text (out, cached);
      memcpy (out, &endings[last - column], sizeof *endings);
      out += endings[last - column].length;
      column = last + 1;
    }
  writer->column = (int) column;
  *end = out;
  return run;
}

/* Of a fixed length, so that the compiler compares many at once. */
static inline void
mark_lasts (char *restrict is_last, const guint16 *restrict numbers)
{
  for (int i = 0; i < BL_TEXT_BLOCK; i++)
    is_last[i] = (char) (numbers[i] != numbers[i + 1]);
}

/* Each run has a space after it, and the empty cells at the end are no run. Returns NULL if a cell is
 * dangling.
 */
static char *
put_row (char *out, Writer *writer)
{
  bl_cell_text_cache_number_row (writer->cache, writer->grid, writer->row);
  for (int column = 0; column < writer->grid->width; column += BL_TEXT_BLOCK)
    mark_lasts (writer->is_last + column, writer->cache->numbers + column);

  gsize count = bl_scan_delimiters (writer->is_last, writer->grid->width, TRUE, writer->lasts);

  writer->column = 0;
  writer->tileset = BL_FIRST_TILESET;
  for (gsize run = 0; out != NULL && (run = put_known_runs (&out, writer, run, count)) < count; run++)
    out = put_runs_up_to (out, writer, writer->lasts[run]);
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
  for (; writer.row < grid->height; writer.row++)
    {
      char *runs = g_stpcpy (bl_put_number (line, writer.row), ": ");
      char *end = put_row (runs, &writer);

      if (end == NULL)
        {
          writer.grid = mended = bl_grid_without_dangling (project, level, grid);
          end = put_row (runs, &writer);
        }
      if (end == runs)
        continue;
      end[-1] = '\n';
      bl_xml_put_raw (out, line, end - line);
    }
  bl_xml_close (out);
}
