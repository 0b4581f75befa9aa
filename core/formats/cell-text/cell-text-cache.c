/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cache for writing: the text of each different cell, found by the cell's number in a dictionary. */
#include "core/base/size-limits.h"
#include "core/formats/cell-text/cell-text.h"
#include "core/formats/cell-text/delimiter-scan.h"

#include <string.h>

#define ROW_CAPACITY (BL_MAX_LEVEL_SIDE + BL_TEXT_BLOCK)

typedef struct
{
  char text[14];
  guint8 length; /* 0 for a cell that is not known yet */
  guint8 context;
} CellText;

G_STATIC_ASSERT (sizeof (CellText) <= BL_CELL_TEXT_SLACK);

struct BlCellTextCache
{
  BlDictionary *dictionary;
  GArray *texts; /* CellText, by number */
  /* The rest describes the current row. */
  const BlGrid *grid;
  int row;
  guint16 numbers[ROW_CAPACITY + 1]; /* 0 beyond the row's end */
  gboolean has_found_runs;
  guint16 run_ends[ROW_CAPACITY]; /* the last column of each run of one number */
  gsize run_count;
  gsize next_run;
};

BlCellTextCache *
bl_cell_text_cache_new (const BlGrid *grid)
{
  BlCellTextCache *cache = g_new0 (BlCellTextCache, 1);

  cache->dictionary = bl_shared_copy (grid->dictionary);
  cache->texts = g_array_new (FALSE, TRUE, sizeof (CellText));
  return cache;
}

void
bl_cell_text_cache_free (BlCellTextCache *cache)
{
  bl_shared_unref (cache->dictionary);
  g_array_unref (cache->texts);
  g_free (cache);
}

void
bl_cell_text_cache_start_row (BlCellTextCache *cache, const BlGrid *grid, int row)
{
  cache->grid = grid;
  cache->row = row;
  cache->has_found_runs = FALSE;
  for (int column = 0, length; column < grid->width; column += length)
    {
      BlSpan span = bl_grid_span (grid, column, row, &length);
      guint16 *numbers = cache->numbers + column;

      if (span.cells == NULL)
        memset (numbers, 0, BL_CHUNK_SIDE * sizeof *numbers);
      else if (span.numbers != NULL)
        {
          /* A row crosses too many chunks for the processor's own prefetching. */
          if (row % BL_CHUNK_SIDE < BL_CHUNK_SIDE - 2)
            __builtin_prefetch (span.numbers + 2 * BL_CHUNK_SIDE);
          memcpy (numbers, span.numbers, BL_CHUNK_SIDE * sizeof *numbers);
        }
      else
        for (int i = 0; i < length; i++)
          numbers[i] = bl_dictionary_number (cache->dictionary, span.cells[i]);
    }
  g_array_set_size (cache->texts, cache->dictionary->count);
}

void
bl_cell_text_cache_learn (BlCellTextCache *cache, int column, const char *text, const char *end,
                          guint8 context)
{
  CellText *cached = &g_array_index (cache->texts, CellText, cache->numbers[column]);

  if (cache->numbers[column] == BL_UNNUMBERED || end - text > (gssize) sizeof cached->text)
    return;
  *cached = (CellText){ .length = end - text, .context = context };
  memcpy (cached->text, text, cached->length);
}

/* Returns the text's end. Copying the whole structure is one move, whatever the text's length. */
static inline char *
put_text (char *out, const CellText *cached)
{
  char *end = out + cached->length;

  memcpy (out, cached, sizeof *cached);
  return end;
}

gboolean
bl_cell_text_cache_put_cell (BlCellTextCache *cache, char **out, int column, guint8 context)
{
  CellText *cached = &g_array_index (cache->texts, CellText, cache->numbers[column]);

  if (cached->length == 0)
    return FALSE;
  cached->context = context;
  *out = put_text (*out, cached);
  return TRUE;
}

int
bl_cell_text_cache_put_cells (const BlCellTextCache *cache, char **out, int column, int stop)
{
  const CellText *texts = &g_array_index (cache->texts, CellText, 0);
  char *end = *out;
  gssize next = column;

#pragma GCC unroll 4
  for (; next < stop; next++)
    {
      const CellText *cached = &texts[cache->numbers[next]];

      if (G_UNLIKELY (cached->length == 0))
        break;
      end = put_text (end, cached);
    }
  *out = end;
  return (int) next;
}

/* The loop has a fixed length, so that the compiler compares many numbers at once. */
static inline void
mark_run_ends (char *restrict is_end, const guint16 *restrict numbers)
{
  for (int i = 0; i < BL_TEXT_BLOCK; i++)
    is_end[i] = (char) (numbers[i] != numbers[i + 1]);
}

/* Empty cells at the end of the row equal the zeros beyond it, so they make no run. */
static G_GNUC_NO_INLINE void
find_runs (BlCellTextCache *cache)
{
  char is_end[ROW_CAPACITY];

  for (int column = 0; column < cache->grid->width; column += BL_TEXT_BLOCK)
    mark_run_ends (is_end + column, cache->numbers + column);
  cache->run_count = bl_scan_delimiters (is_end, cache->grid->width, TRUE, cache->run_ends);
  cache->next_run = 0;
  cache->has_found_runs = TRUE;
}

/* The cells that a full dictionary leaves unnumbered can differ, so one run of that number may be several. */
static G_GNUC_NO_INLINE int
measure_unnumbered_run (BlCellTextCache *cache, int column)
{
  BlCell cell = bl_grid_get (cache->grid, column, cache->row);
  int last = cache->run_ends[cache->next_run];
  int end = column + 1;

  while (end <= last && bl_cell_equal (bl_grid_get (cache->grid, end, cache->row), cell))
    end++;
  cache->next_run += end > last;
  return end - column;
}

/* No branch of the loop depends on whether a cell is empty or repeated, which a processor could not predict.
 */
int
bl_cell_text_cache_put_runs (BlCellTextCache *cache, char **out, int *column, guint8 context)
{
  static const struct
  {
    char text[3];
    guint8 length;
  } endings[] = { { " ", 1 },   { "*2 ", 3 }, { "*3 ", 3 }, { "*4 ", 3 }, { "*5 ", 3 },
                  { "*6 ", 3 }, { "*7 ", 3 }, { "*8 ", 3 }, { "*9 ", 3 } };

  if (!cache->has_found_runs)
    find_runs (cache);

  const CellText *texts = &g_array_index (cache->texts, CellText, 0);
  gsize run = cache->next_run;
  gsize count = cache->run_count;
  gsize first = *column;
  char *end = *out;

  for (; run < count; run++)
    {
      const CellText *cached = &texts[cache->numbers[first]];
      gsize last = cache->run_ends[run];

      if (G_UNLIKELY (cached->context != context) || G_UNLIKELY (last - first >= G_N_ELEMENTS (endings)))
        break;
      end = put_text (end, cached);
      memcpy (end, &endings[last - first], sizeof *endings);
      end += endings[last - first].length;
      first = last + 1;
    }
  cache->next_run = run;
  *column = (int) first;
  *out = end;
  if (run == count)
    return 0;
  if (cache->numbers[first] == BL_UNNUMBERED)
    return measure_unnumbered_run (cache, (int) first);
  return cache->run_ends[cache->next_run++] + 1 - (int) first;
}
